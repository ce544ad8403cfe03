import { type Signal, signal } from "@preact/signals";
import { GOALS } from "../../../shared/content/mod.ts";
import type { Spot, Terrain } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import { nextStep } from "./next_step.ts";
import type { Step } from "./step.ts";

const LOOK_INTERVAL_MS = 500;

/** Keeps track of where the current goal leads. */
export class Guide {
  readonly step: Signal<Step | undefined> = signal();
  #lookedMs = -Infinity;
  #followed?: Step;
  #unreachable: Spot[] = [];

  constructor(private readonly game: Game, private readonly terrain: () => Terrain | undefined) {
    game.subscribe((event) => {
      // An old goal's step must never be shown under the new one's title.
      if (event.type === "progress") this.#lookedMs = -Infinity;
      if (event.type === "welcome") this.#unreachable = [];
      if (event.type === "notice" && event.code === "unreachable" && this.#followed?.click) {
        this.#unreachable.push(this.#followed.click);
        this.#followed = undefined;
      }
    });
  }

  frame(nowMs: number): void {
    if (nowMs - this.#lookedMs < LOOK_INTERVAL_MS) return;
    this.#lookedMs = nowMs;
    this.#look();
  }

  /** The step to take now. If the server finds no way to it, the next one leads elsewhere. */
  follow(): Step | undefined {
    return this.#followed = this.#look();
  }

  #look(): Step | undefined {
    const goal = GOALS[this.game.progress.goal];
    const terrain = this.terrain();
    return this.step.value = goal && terrain &&
      nextStep(goal, this.game, terrain, this.#unreachable);
  }
}
