import { Vector3 } from "three";
import { addElement, standAt, toScreen } from "../bodies/screen.ts";
import type { Frame } from "../stage.ts";

/** The first four are hits by or on the player; `distant` is between others. */
export type NumberKind = "damage" | "critical" | "suffered" | "absorbed" | "heal" | "distant";
/** What is written over a mob. */
export type WordKind = "warning" | "interrupted";

const MAX_FLOATERS = 24;
/** Others' numbers may take only this many, so that a crowd can't push out one's own. */
const MAX_DISTANT = 6;
/** Words have floaters of their own, so that no number pushes out a warning. */
const MAX_WORDS = 4;
const LIFE_SECONDS = { number: 0.95, word: 1.6 };
/** A word starts above the name plate. */
const WORD_PIXELS = 22;
/** A word replaces one that began this near, as "Interrupted" does its warning. */
const SAME_MOB_TILES = 1;
const RISE_PIXELS = 40;
const FAN_PIXELS = [-44, 44, -72, 72, -20, 20];

interface FloatingNumber {
  readonly element: HTMLElement;
  readonly from: Vector3;
  readonly isWord: boolean;
  asidePixels: number;
  ageShare: number;
}

const spot = { x: 0, y: 0 };

/** Numbers that spring from whoever was struck or healed, and words from mobs. */
export class FloatingNumbers {
  readonly #root: HTMLElement;
  readonly #numbers: FloatingNumber[];
  #shownCount = 0;

  constructor(overlay: HTMLElement) {
    this.#root = addElement(overlay, "over-world");
    this.#root.ariaHidden = "true";
    this.#numbers = Array.from({ length: MAX_FLOATERS + MAX_WORDS }, (_, at) => ({
      element: addElement(this.#root, "floater"),
      from: new Vector3(),
      isWord: at >= MAX_FLOATERS,
      asidePixels: 0,
      ageShare: 1,
    }));
    this.clear();
  }

  show(kind: NumberKind, text: string, from: Vector3): void {
    const aloft = this.#numbers.filter(({ ageShare }) => ageShare < 1);
    if (kind === "distant" && aloft.length >= MAX_DISTANT) return;
    const floater = this.#numbers[this.#shownCount % MAX_FLOATERS];
    floater.asidePixels = FAN_PIXELS[this.#shownCount++ % FAN_PIXELS.length];
    launch(floater, kind, text, from);
  }

  say(kind: WordKind, text: string, from: Vector3): void {
    const words = this.#numbers.slice(MAX_FLOATERS).sort((a, b) => b.ageShare - a.ageShare);
    const earlier = words.findLast((word) => word.from.distanceTo(from) < SAME_MOB_TILES);
    launch(earlier ?? words[0], kind, text, from);
  }

  update(frame: Frame): void {
    for (const floater of this.#numbers) {
      const { element, from, isWord, asidePixels, ageShare } = floater;
      const shown = ageShare < 1 && toScreen(from, frame, spot);
      if (element.hidden === shown) element.hidden = !shown;
      floater.ageShare += frame.seconds / LIFE_SECONDS[isWord ? "word" : "number"];
      if (!shown) continue;
      const flown = frame.reducedMotion ? 1 : 1 - (1 - ageShare) ** 3;
      const pop = frame.reducedMotion ? 1 : 1 + Math.max(0, 0.6 - ageShare * 4);
      const risePixels = isWord ? WORD_PIXELS * (1 + flown) : RISE_PIXELS * flown;
      standAt(element, spot.x + asidePixels * flown, spot.y - risePixels, pop);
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

function launch(floater: FloatingNumber, kind: string, text: string, from: Vector3): void {
  floater.from.copy(from);
  floater.ageShare = 0;
  floater.element.dataset.kind = kind;
  floater.element.textContent = text;
}
