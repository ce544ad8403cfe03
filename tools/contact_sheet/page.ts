/** The page that draws the sheets. */

import type { SheetName } from "./names.ts";
import { SHEETS } from "./sheets.ts";
import { PreviewScene } from "./preview_scene.ts";

const CELL_PIXELS = 200;

function canvasOf(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

const scene = new PreviewScene(canvasOf(CELL_PIXELS, CELL_PIXELS), document.createElement("div"));

/** Gives a PNG in base 64. */
function drawSheet(name: SheetName): string {
  const { columns, cells } = SHEETS[name];
  const sheet = canvasOf(columns * CELL_PIXELS, Math.ceil(cells.length / columns) * CELL_PIXELS);
  const pen = sheet.getContext("2d", { willReadFrequently: true })!;
  pen.font = "bold 13px sans-serif";
  cells.forEach((cell, at) => {
    const left = at % columns * CELL_PIXELS, top = Math.floor(at / columns) * CELL_PIXELS;
    cell.prepare(scene);
    pen.drawImage(scene.draw(), left, top);
    pen.strokeRect(left, top, CELL_PIXELS, CELL_PIXELS);
    pen.fillText(cell.caption, left + 5, top + CELL_PIXELS - 6);
  });
  return sheet.toDataURL().split(",")[1];
}

Object.assign(globalThis, { drawSheet });
