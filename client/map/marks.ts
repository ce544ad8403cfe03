/** The signs that both maps draw. Each is outlined in ink, so that it shows on snow and on sea. */

import type { Point } from "./projection.ts";

type Pen = CanvasRenderingContext2D;

export const COLOURS = {
  ink: "#0a2027",
  parchment: "#f7ecd2",
  gold: "#f6c453",
  tide: "#4bb8f0",
  ember: "#ff8551",
  party: "#86dd76",
  mob: "#f0504a",
  easy: "#b5c4bb",
  fair: "#86dd76",
  hard: "#ffb547",
  deadly: "#ff8577",
  elite: "#e0a8ff",
} as const;

/** SVG outlines about the origin, within 10 of it. The legend shows the same ones. */
export const SIGNS = {
  arrow: "M0-9 7 8 0 4-7 8Z",
  dot: "M0-8A8 8 0 1 0 0 8 8 8 0 1 0 0-8Z",
  star: "M0-10 3-4 10-3 5 2 6 9 0 5-6 9-5 2-10-3-3-4Z",
  house: "M0-9 10 0H7V8H2V2H-2V8H-7V0H-10Z",
  skull: "M-8-2A8 7 0 0 1 8-2V4H4V9H-4V4H-8ZM-5-2V1H-2V-2ZM2-2V1H5V-2Z",
  peak: "M-10 7-3-8 2 1 5-3 10 7Z",
  anvil: "M-10-6H9V-2L3 1V3L7 7H-5L-1 3V1L-6-1Z",
  coin: "M0-8A8 8 0 1 0 0 8 8 8 0 1 0 0-8ZM-2-2V2H2V-2Z",
  chest: "M-9-2C-9-10 9-10 9-2V7H-9ZM-2-2V3H2V-2Z",
  boat: "M-10 3H10L6 9H-6ZM-2-10 7 0H-2Z",
  offer: "M-3-10H3L2 3H-2ZM-2.5 5.5H2.5V10H-2.5Z",
  due: "M-7-4C-7-12 7-12 7-4 7 0 2 0 2 3H-2C-2-2 3-2 3-4.5 3-7-3-7-3-4ZM-2 5.5H2V10H-2Z",
  elite: "M0-10 3-3 10 0 3 3 0 10-3 3-10 0-3-3Z",
  flame: "M1-10C2-4 8-2 7 4 6 11-6 11-7 4-7 1-5-2-4-4L-2-1C-2-4-2-7 1-10Z",
  tick: "M-9 1-6-2-3 2 6-8 9-5-3 8Z",
  swords:
    "M-9-9-5-8 0-3 5-8 9-9 8-5 3 0 5 2 7 0 9 2 7 4 10 7 7 10 0 3-7 10-10 7-7 4-9 2-7 0-5 2-3 0-8-5Z",
  cross: "M-8-5-5-8 0-3 5-8 8-5 3 0 8 5 5 8 0 3-5 8-8 5-3 0Z",
} as const;

export type Sign = keyof typeof SIGNS;

const paths = new Map<Sign, Path2D>();

export function drawSign(
  pen: Pen,
  sign: Sign,
  at: Point,
  colour: string,
  radiusPixels: number,
  turnRadians = 0,
): void {
  const path = paths.get(sign) ?? new Path2D(SIGNS[sign]);
  paths.set(sign, path);
  const scale = radiusPixels / 10;
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(turnRadians);
  pen.scale(scale, scale);
  pen.lineJoin = "round";
  pen.lineWidth = 2.6 / scale;
  pen.strokeStyle = COLOURS.ink;
  pen.stroke(path);
  pen.fillStyle = colour;
  pen.fill(path, "evenodd");
  pen.restore();
}

export function drawRing(pen: Pen, at: Point, colour: string, radiusPixels: number): void {
  pen.beginPath();
  pen.arc(at.x, at.y, radiusPixels, 0, 2 * Math.PI);
  for (const [style, width] of [[COLOURS.ink, 4], [colour, 2]] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.stroke();
  }
}

/** The space that a sign or a label takes: its middle and its size, in pixels. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

const SIGN_PIXELS = 18;
const OUTLINE_PIXELS = 3.5;

function labelFont(sizePixels: number): string {
  return `700 ${sizePixels}px system-ui, sans-serif`;
}

export function signBox(at: Point): Box {
  return { ...at, width: SIGN_PIXELS, height: SIGN_PIXELS };
}

export function labelBox(pen: Pen, text: string, at: Point, sizePixels: number): Box {
  pen.font = labelFont(sizePixels);
  const width = pen.measureText(text).width + OUTLINE_PIXELS;
  return { ...at, width, height: sizePixels + OUTLINE_PIXELS };
}

export function drawLabel(
  pen: Pen,
  text: string,
  at: Point,
  colour: string,
  sizePixels = 12,
): void {
  pen.font = labelFont(sizePixels);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = OUTLINE_PIXELS;
  pen.strokeStyle = COLOURS.ink;
  pen.strokeText(text, at.x, at.y);
  pen.fillStyle = colour;
  pen.fillText(text, at.x, at.y);
}
