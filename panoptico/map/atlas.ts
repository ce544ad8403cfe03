/** Paints the island from the shared terrain, a sheet at a time, as finely as the zoom needs. */

import { ISLAND_TILES } from "../../shared/constants.ts";
import { MAP_SEA_COLOURS, paintMap, type Terrain } from "../../shared/terrain/mod.ts";
import type { Frame } from "./camera.ts";

const SHEET_PIXELS = 128;
/** In tiles per pixel, from a first glimpse down to a pixel for each block. All take 22 MB. */
const LEVELS = [4, 2, 1, 0.5];
/** What one frame may spend on new sheets. Coarser ones show meanwhile. */
const PAINTING_BUDGET_MS = 12;

export class Atlas {
  readonly #sheets = new Map<string, OffscreenCanvas>();

  constructor(readonly terrain: Terrain) {}

  /** False if it ran out of time, and should be drawn again. */
  draw(context: CanvasRenderingContext2D, frame: Frame): boolean {
    const deadlineMs = performance.now() + PAINTING_BUDGET_MS;
    context.fillStyle = `#${MAP_SEA_COLOURS[this.terrain.zone].toString(16).padStart(6, "0")}`;
    context.fillRect(0, 0, frame.width, frame.height);
    let isWhole = true;
    for (const level of LEVELS) {
      const stretch = level * frame.pixelsPerTile * devicePixelRatio;
      context.imageSmoothingEnabled = stretch < 2;
      isWhole = this.#drawLevel(context, frame, level, deadlineMs);
      if (stretch <= 1) break;
    }
    return isWhole;
  }

  #drawLevel(
    context: CanvasRenderingContext2D,
    frame: Frame,
    level: number,
    deadlineMs: number,
  ): boolean {
    const sheetTiles = SHEET_PIXELS * level;
    let isWhole = true;
    for (let z = 0; z < ISLAND_TILES; z += sheetTiles) {
      for (let x = 0; x < ISLAND_TILES; x += sheetTiles) {
        // Whole pixels, or the sea would show between two sheets.
        const [left, right] = [x, x + sheetTiles].map((tiles) => Math.round(frame.left(tiles)));
        const [top, bottom] = [z, z + sheetTiles].map((tiles) => Math.round(frame.top(tiles)));
        if (right < 0 || bottom < 0 || left > frame.width || top > frame.height) continue;
        const key = `${level} ${x} ${z}`;
        if (!this.#sheets.has(key) && performance.now() < deadlineMs) {
          this.#sheets.set(key, this.#paint(x, z, level));
        }
        const sheet = this.#sheets.get(key);
        if (sheet) context.drawImage(sheet, left, top, right - left, bottom - top);
        else isWhole = false;
      }
    }
    return isWhole;
  }

  #paint(x: number, z: number, tilesPerPixel: number): OffscreenCanvas {
    const view = { x, z, tilesPerPixel, widthPixels: SHEET_PIXELS, heightPixels: SHEET_PIXELS };
    const sheet = new OffscreenCanvas(SHEET_PIXELS, SHEET_PIXELS);
    sheet.getContext("2d")!.putImageData(
      new ImageData(paintMap(this.terrain, view), SHEET_PIXELS),
      0,
      0,
    );
    return sheet;
  }
}
