import type { Area } from "../../../shared/terrain/types.ts";
import type { Pattern } from "./decal_glsl.ts";
import type { Decals } from "./decals.ts";

export interface Mark extends Area {
  readonly pattern: Pattern;
  readonly colour: number;
  readonly startMs: number;
  readonly endMs: number;
  /** Called as it ends, if that is seen. */
  readonly end?: (mark: Mark) => void;
}

/** An end that is longer ago than this was missed. */
const MISSED_MS = 600;

/** Decals that play once, by the game's clock: a warning must be true at any frame rate. */
export class Marks {
  #marks: Mark[] = [];

  constructor(readonly limit: number) {}

  /** At the limit, the oldest makes way. */
  add(mark: Mark): void {
    if (this.#marks.push(mark) > this.limit) this.#marks.shift();
  }

  lay(decals: Pick<Decals, "lay">, nowMs: number): void {
    if (this.#marks.length === 0) return;
    const marks = this.#marks;
    this.#marks = marks.filter(({ endMs }) => endMs > nowMs);
    for (const mark of marks) {
      const { pattern, colour, startMs, endMs } = mark;
      if (endMs > nowMs) decals.lay(pattern, mark, colour, (nowMs - startMs) / (endMs - startMs));
      else if (nowMs - endMs < MISSED_MS) mark.end?.(mark);
    }
  }
}
