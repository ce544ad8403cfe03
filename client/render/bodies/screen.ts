import { Vector3 } from "three";
import type { Frame } from "../stage.ts";

/** In CSS pixels from the canvas's top left corner. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** What is centred this far outside the canvas, as a share of half its side, may still show. */
const EDGE = 1.08;

const clip = new Vector3();

/** Writes where a point of the world is on the canvas. False if it is off it. */
export function toScreen(point: Vector3, frame: Frame, out: ScreenPoint): boolean {
  clip.copy(point).project(frame.camera);
  out.x = (clip.x + 1) / 2 * frame.widthPixels;
  out.y = (1 - clip.y) / 2 * frame.heightPixels;
  return Math.abs(clip.z) < 1 && Math.abs(clip.x) < EDGE && Math.abs(clip.y) < EDGE;
}

/** Stands an element, by the middle of its lower edge, on a point. */
export function standAt(element: HTMLElement, x: number, y: number, scale = 1): void {
  element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) ` +
    `translate(-50%, -100%) scale(${scale.toFixed(2)})`;
}

export function addElement(parent: HTMLElement, className: string, tag = "div"): HTMLElement {
  const element = parent.appendChild(parent.ownerDocument.createElement(tag));
  element.className = className;
  return element;
}
