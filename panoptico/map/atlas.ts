/** The island's ground, in sheets that a worker paints as finely as the zoom needs. */

import { ISLAND_TILES } from "../../shared/constants.ts";
import { MAP_SEA_COLOURS, type Terrain } from "../../shared/terrain/mod.ts";
import type { Viewport } from "./camera.ts";
import type { Sheet, SheetRequest } from "./sheet_worker.ts";

const SHEET_PIXELS = 256;
/** In tiles per pixel, from the coarsest down to a pixel for each block. All take 22 MB. */
const LEVELS = [4, 2, 1, 0.5];
/** Small, so that a sheet that scrolls out of view is seldom still queued. */
const MAX_REQUESTS = 4;

export class Atlas {
  readonly #worker = new Worker(new URL("./sheet_worker.ts", import.meta.url), { type: "module" });
  readonly #sheets = new Map<string, ImageBitmap>();
  readonly #requested = new Set<string>();

  /** `onSheet` is called when there is more to draw. */
  constructor(readonly terrain: Terrain, onSheet: () => void) {
    this.#worker.onmessage = ({ data: { key, picture } }: MessageEvent<Sheet>) => {
      this.#requested.delete(key);
      this.#sheets.set(key, picture);
      onSheet();
    };
  }

  /** Coarser sheets show where the right ones are still to come. False while any is. */
  draw(context: CanvasRenderingContext2D, viewport: Viewport): boolean {
    context.fillStyle = `#${MAP_SEA_COLOURS[this.terrain.biome].toString(16).padStart(6, "0")}`;
    context.fillRect(0, 0, viewport.width, viewport.height);
    const stretchOf = (level: number): number => level * viewport.pixelsPerTile * devicePixelRatio;
    const wanted = LEVELS.find((level) => stretchOf(level) <= 1.5) ?? LEVELS.at(-1)!;
    const missing = [LEVELS[0], wanted].flatMap((level) => this.#inView(viewport, level))
      .filter(({ key }) => !this.#sheets.has(key));
    for (const sheet of missing) this.#request(sheet);
    const shown = LEVELS.filter((level) => missing.length > 0 ? level >= wanted : level === wanted);
    for (const level of shown) {
      context.imageSmoothingEnabled = stretchOf(level) < 2;
      for (const { key, x, z } of this.#inView(viewport, level)) {
        const picture = this.#sheets.get(key);
        if (picture) context.drawImage(picture, ...boxOf(viewport, x, z, SHEET_PIXELS * level));
      }
    }
    return missing.length === 0;
  }

  close(): void {
    this.#worker.terminate();
    for (const picture of this.#sheets.values()) picture.close();
  }

  #inView(viewport: Viewport, tilesPerPixel: number): SheetRequest[] {
    const { biome, seed } = this.terrain;
    const sideTiles = SHEET_PIXELS * tilesPerPixel;
    const sheets: SheetRequest[] = [];
    for (let z = 0; z < ISLAND_TILES; z += sideTiles) {
      for (let x = 0; x < ISLAND_TILES; x += sideTiles) {
        const [left, top, width, height] = boxOf(viewport, x, z, sideTiles);
        if (left + width < 0 || top + height < 0) continue;
        if (left > viewport.width || top > viewport.height) continue;
        const key = `${tilesPerPixel} ${x} ${z}`;
        sheets.push({ key, biome, seed, x, z, tilesPerPixel, sidePixels: SHEET_PIXELS });
      }
    }
    return sheets;
  }

  #request(sheet: SheetRequest): void {
    if (this.#requested.has(sheet.key) || this.#requested.size >= MAX_REQUESTS) return;
    this.#requested.add(sheet.key);
    this.#worker.postMessage(sheet);
  }
}

/** In whole pixels, or the sea would show between two sheets. */
function boxOf(
  viewport: Viewport,
  x: number,
  z: number,
  sideTiles: number,
): [left: number, top: number, width: number, height: number] {
  const [left, right] = [x, x + sideTiles].map((tiles) => Math.round(viewport.left(tiles)));
  const [top, bottom] = [z, z + sideTiles].map((tiles) => Math.round(viewport.top(tiles)));
  return [left, top, right - left, bottom - top];
}
