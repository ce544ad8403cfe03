/** The painted land behind the maps, in squares at several scales, made a little at a time. */

import { CHUNK_TILES, ISLAND_TILES } from "../../shared/constants.ts";
import { paintMap, type Terrain } from "../../shared/terrain/mod.ts";
import { drawPlants } from "./plants.ts";

export const SHEET_PIXELS = 128;
/** Level 0 has a pixel for each column. Each level above is half as fine, and the last is one sheet. */
export const COARSEST_LEVEL = 4;
/** At 64 KB each. It is more than the largest map shows at once. */
const MAX_SHEETS = 320;
/** Rows that are painted between two checks of the time budget. */
const BAND_PIXELS = 8;
/** Above this level a tree is under a pixel. */
const LAST_PLANTED_LEVEL = 2;

export interface SheetId {
  readonly level: number;
  readonly east: number;
  readonly south: number;
}

export interface Bounds {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

export function sheetTiles(level: number): number {
  return ISLAND_TILES / 2 ** (COARSEST_LEVEL - level);
}

/** The coarsest level whose pixels are shown at under twice their size. */
export function levelFor(pixelsPerTile: number): number {
  const level = Math.floor(Math.log2(2 / pixelsPerTile) + 0.75);
  return Math.min(COARSEST_LEVEL, Math.max(0, level));
}

/** The island's sheets that touch a rectangle of tiles, from its middle outwards. */
export function sheetsIn(
  { west, north, east, south }: Bounds,
  level: number,
  landTiles: number = ISLAND_TILES,
): SheetId[] {
  const side = sheetTiles(level);
  const ids: SheetId[] = [];
  for (
    let z = Math.max(0, Math.floor(north / side));
    z * side < Math.min(south, landTiles);
    z++
  ) {
    for (
      let x = Math.max(0, Math.floor(west / side));
      x * side < Math.min(east, landTiles);
      x++
    ) {
      ids.push({ level, east: x, south: z });
    }
  }
  const fromMiddle = (id: SheetId): number =>
    Math.hypot(
      (id.east + 0.5) * side - (west + east) / 2,
      (id.south + 0.5) * side - (north + south) / 2,
    );
  return ids.sort((a, b) => fromMiddle(a) - fromMiddle(b));
}

interface Sheet {
  readonly context: CanvasRenderingContext2D;
  /** Each step of these paints a little more. */
  readonly ground: Iterator<void>;
  readonly plants: Iterator<void>;
}

const atlases = new WeakMap<Terrain, Atlas>();

export class Atlas {
  /** From the least recently used to the most. */
  readonly #sheets = new Map<number, Sheet>();

  /** The maps of one island share what is painted. */
  static of(terrain: Terrain): Atlas {
    const atlas = atlases.get(terrain) ?? new Atlas(terrain);
    atlases.set(terrain, atlas);
    return atlas;
  }

  private constructor(readonly terrain: Terrain) {}

  /** Whatever is painted of a sheet so far. */
  picture(id: SheetId): HTMLCanvasElement | undefined {
    return this.#sheets.get(keyOf(id))?.context.canvas;
  }

  /** Paints all the ground and then the fine sheets' plants, until the time is up. True if done. */
  paint(rough: readonly SheetId[], fine: readonly SheetId[], budgetMs: number): boolean {
    const untilMs = performance.now() + budgetMs;
    const layers = [
      ...[...rough, ...fine].map((id) => this.#use(id).ground),
      ...fine.map((id) => this.#use(id).plants),
    ];
    for (const layer of layers) {
      while (!layer.next().done) if (performance.now() >= untilMs) return false;
    }
    return true;
  }

  #use(id: SheetId): Sheet {
    const key = keyOf(id);
    const sheet = this.#sheets.get(key) ?? beginSheet(this.terrain, id);
    this.#sheets.delete(key);
    this.#sheets.set(key, sheet);
    if (this.#sheets.size > MAX_SHEETS) this.#sheets.delete(this.#sheets.keys().next().value!);
    return sheet;
  }
}

function keyOf({ level, east, south }: SheetId): number {
  return level << 16 | south << 8 | east;
}

function beginSheet(terrain: Terrain, id: SheetId): Sheet {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SHEET_PIXELS;
  // This keeps it off the graphics card, where it would be wiped if the card were reset.
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  return {
    context,
    ground: paintGround(context, terrain, id),
    plants: paintPlants(context, terrain, id),
  };
}

function* paintGround(
  pen: CanvasRenderingContext2D,
  terrain: Terrain,
  id: SheetId,
): Iterator<void> {
  const side = sheetTiles(id.level);
  const [x, z, tilesPerPixel] = [id.east * side, id.south * side, side / SHEET_PIXELS];
  for (let row = 0; row < SHEET_PIXELS; row += BAND_PIXELS) {
    const pixels = paintMap(terrain, {
      x,
      z: z + row * tilesPerPixel,
      widthPixels: SHEET_PIXELS,
      heightPixels: BAND_PIXELS,
      tilesPerPixel,
    });
    yield pen.putImageData(new ImageData(pixels, SHEET_PIXELS), 0, row);
  }
}

function* paintPlants(
  pen: CanvasRenderingContext2D,
  terrain: Terrain,
  id: SheetId,
): Iterator<void> {
  if (id.level > LAST_PLANTED_LEVEL) return;
  const side = sheetTiles(id.level);
  const [x, z] = [id.east * side, id.south * side];
  pen.scale(SHEET_PIXELS / side, SHEET_PIXELS / side);
  pen.translate(-x, -z);
  // The chunks all round it too, whose crowns may hang over the sheet's edge.
  for (let chunkZ = z / CHUNK_TILES - 1; chunkZ <= (z + side) / CHUNK_TILES; chunkZ++) {
    for (let chunkX = x / CHUNK_TILES - 1; chunkX <= (x + side) / CHUNK_TILES; chunkX++) {
      yield drawPlants(pen, terrain.chunk(chunkX, chunkZ).plants);
    }
  }
}
