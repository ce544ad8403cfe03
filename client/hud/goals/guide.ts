import { type Signal, signal } from "@preact/signals";
import { GOALS } from "../../../shared/content/mod.ts";
import type { Terrain } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import { nextStep, type Step } from "./next_step.ts";

const LOOK_INTERVAL_MS = 500;

/** Keeps track of where the current goal leads. */
export class Guide {
  readonly step: Signal<Step | undefined> = signal();
  #lookedMs = -Infinity;

  constructor(private readonly game: Game, private readonly terrain: () => Terrain | undefined) {
    // An old goal's step must never be shown under the new one's title.
    game.subscribe((event) => event.type === "progress" && (this.#lookedMs = -Infinity));
  }

  frame(nowMs: number): void {
    if (nowMs - this.#lookedMs < LOOK_INTERVAL_MS) return;
    this.#lookedMs = nowMs;
    this.look();
  }

  /** Works out the step afresh. */
  look(): Step | undefined {
    const goal = GOALS[this.game.progress.goal];
    const terrain = this.terrain();
    return this.step.value = goal && terrain && nextStep(goal, this.game, terrain);
  }
}
