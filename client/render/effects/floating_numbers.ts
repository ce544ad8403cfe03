import { Vector3 } from "three";
import { addElement, standAt, toScreen } from "../bodies/screen.ts";
import type { Frame } from "../stage.ts";

/** The first three are hits by or on the player; `distant` is between others. */
export type NumberKind = "damage" | "critical" | "suffered" | "heal" | "distant";

const MAX_FLOATERS = 24;
/** Others' numbers may take only this many, so that a crowd can't push out one's own. */
const MAX_DISTANT = 6;
const LIFE_SECONDS = 0.95;
const RISE_PIXELS = 40;
const FAN_PIXELS = [-44, 44, -72, 72, -20, 20];

interface FloatingNumber {
  readonly element: HTMLElement;
  readonly from: Vector3;
  asidePixels: number;
  ageShare: number;
}

const spot = { x: 0, y: 0 };

/** Numbers that spring from whoever was struck or healed. */
export class FloatingNumbers {
  readonly #root: HTMLElement;
  readonly #numbers: FloatingNumber[];
  #shownCount = 0;

  constructor(overlay: HTMLElement) {
    this.#root = addElement(overlay, "over-world");
    this.#root.ariaHidden = "true";
    this.#numbers = Array.from({ length: MAX_FLOATERS }, () => ({
      element: addElement(this.#root, "floater"),
      from: new Vector3(),
      asidePixels: 0,
      ageShare: 1,
    }));
    this.clear();
  }

  show(kind: NumberKind, text: string, from: Vector3): void {
    const aloft = this.#numbers.filter(({ ageShare }) => ageShare < 1);
    if (kind === "distant" && aloft.length >= MAX_DISTANT) return;
    const floater = this.#numbers[this.#shownCount % MAX_FLOATERS];
    floater.from.copy(from);
    floater.asidePixels = FAN_PIXELS[this.#shownCount++ % FAN_PIXELS.length];
    floater.ageShare = 0;
    floater.element.dataset.kind = kind;
    floater.element.textContent = text;
  }

  update(frame: Frame): void {
    for (const floater of this.#numbers) {
      const { element, from, asidePixels, ageShare } = floater;
      const shown = ageShare < 1 && toScreen(from, frame, spot);
      if (element.hidden === shown) element.hidden = !shown;
      floater.ageShare += frame.seconds / LIFE_SECONDS;
      if (!shown) continue;
      const flown = frame.reducedMotion ? 1 : 1 - (1 - ageShare) ** 3;
      const pop = frame.reducedMotion ? 1 : 1 + Math.max(0, 0.6 - ageShare * 4);
      standAt(element, spot.x + asidePixels * flown, spot.y - RISE_PIXELS * flown, pop);
      element.style.opacity = Math.min(1, (1 - ageShare) * 3.5).toFixed(2);
    }
  }

  clear(): void {
    for (const floater of this.#numbers) {
      floater.ageShare = 1;
      floater.element.hidden = true;
    }
  }

  dispose(): void {
    this.#root.remove();
  }
}
