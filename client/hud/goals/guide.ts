import { type Signal, signal } from "@preact/signals";
import { GOALS } from "../../../shared/content/mod.ts";
import type { Spot, Terrain } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import { nextStep } from "./next_step.ts";
import type { Step } from "./steps.ts";

const UPDATE_INTERVAL_MS = 500;

/** Keeps the next step towards the current goal up to date. */
export class Guide {
  readonly step: Signal<Step | undefined> = signal();
  #updatedMs = -Infinity;
  #followed?: Step;
  #unreachable: Spot[] = [];

  constructor(private readonly game: Game, private readonly terrain: () => Terrain | undefined) {
    game.subscribe((event) => {
      // An old goal's step must never be shown under the new one's title.
      if (event.type === "progress") this.#updatedMs = -Infinity;
      if (event.type === "welcome") this.#unreachable = [];
      if (event.type === "notice" && event.code === "unreachable" && this.#followed?.click) {
        this.#unreachable.push(this.#followed.click);
        this.#followed = undefined;
      }
    });
  }

  frame(nowMs: number): void {
    if (nowMs - this.#updatedMs < UPDATE_INTERVAL_MS) return;
    this.#updatedMs = nowMs;
    this.#update();
  }

  /** The step to take now. If the server finds it unreachable, later steps avoid that place. */
  follow(): Step | undefined {
    return this.#followed = this.#update();
  }

  #update(): Step | undefined {
    const goal = GOALS[this.game.progress.goal];
    const terrain = this.terrain();
    return this.step.value = goal && terrain &&
      nextStep(goal, this.game, terrain, this.#unreachable);
  }
}
