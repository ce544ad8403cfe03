import type { Point } from "./projection.ts";
import type { Viewport } from "./viewport.ts";

/** A press that moves less than this is a tap. */
const TAP_PIXELS = 8;

/** Turns presses on the big map into drags, pinches and taps. */
export class Gestures {
  readonly #pressed = new Map<number, Point>();
  #movedPixels = 0;

  constructor(readonly viewport: Viewport) {}

  press(pointerId: number, point: Point): void {
    this.#movedPixels = this.#pressed.size === 0 ? 0 : Infinity;
    this.#pressed.set(pointerId, point);
  }

  move(pointerId: number, to: Point): void {
    const from = this.#pressed.get(pointerId);
    if (!from) return;
    this.#pressed.set(pointerId, to);
    this.#movedPixels += pixelsBetween(from, to);
    const other = [...this.#pressed].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      this.viewport.zoom(pixelsBetween(to, other) / Math.max(1, pixelsBetween(from, other)), other);
    } else this.viewport.pan(to.x - from.x, to.y - from.y);
  }

  /** Returns whether the press was a tap. */
  release(pointerId: number): boolean {
    return this.#pressed.delete(pointerId) && this.#movedPixels < TAP_PIXELS;
  }
}

function pixelsBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
