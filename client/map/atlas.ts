/** The painted land behind the maps, in squares at several scales, made a little at a time. */

import { ISLAND_TILES } from "../../shared/constants.ts";
import { paintMap, type Terrain } from "../../shared/terrain/mod.ts";

export const SHEET_PIXELS = 128;
/** Level 0 has a pixel for each column. Each level above is half as fine, and the last is one sheet. */
export const COARSEST_LEVEL = 4;
/** At 64 KB each. It is more than the largest map shows at once. */
const MAX_SHEETS = 320;
/** Painted between two looks at the clock. */
const BAND_PIXELS = 8;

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
export function sheetsIn({ west, north, east, south }: Bounds, level: number): SheetId[] {
  const side = sheetTiles(level);
  const ids: SheetId[] = [];
  for (
    let z = Math.max(0, Math.floor(north / side));
    z * side < Math.min(south, ISLAND_TILES);
    z++
  ) {
    for (
      let x = Math.max(0, Math.floor(west / side));
      x * side < Math.min(east, ISLAND_TILES);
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
  paintedRows: number;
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

  /** Paints the sheets in order until the time is up. Returns whether all are now whole. */
  paint(ids: readonly SheetId[], budgetMs: number): boolean {
    const untilMs = performance.now() + budgetMs;
    for (const id of ids) {
      const sheet = this.#use(id);
      while (sheet.paintedRows < SHEET_PIXELS) {
        this.#paintBand(id, sheet);
        if (performance.now() >= untilMs) return false;
      }
    }
    return true;
  }

  #use(id: SheetId): Sheet {
    const key = keyOf(id);
    const sheet = this.#sheets.get(key) ?? blankSheet();
    this.#sheets.delete(key);
    this.#sheets.set(key, sheet);
    if (this.#sheets.size > MAX_SHEETS) this.#sheets.delete(this.#sheets.keys().next().value!);
    return sheet;
  }

  #paintBand({ level, east, south }: SheetId, sheet: Sheet): void {
    const side = sheetTiles(level);
    const tilesPerPixel = side / SHEET_PIXELS;
    const pixels = paintMap(this.terrain, {
      x: east * side,
      z: south * side + sheet.paintedRows * tilesPerPixel,
      widthPixels: SHEET_PIXELS,
      heightPixels: BAND_PIXELS,
      tilesPerPixel,
    });
    sheet.context.putImageData(new ImageData(pixels, SHEET_PIXELS), 0, sheet.paintedRows);
    sheet.paintedRows += BAND_PIXELS;
  }
}

function keyOf({ level, east, south }: SheetId): number {
  return level << 16 | south << 8 | east;
}

function blankSheet(): Sheet {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SHEET_PIXELS;
  return { context: canvas.getContext("2d")!, paintedRows: 0 };
}
