import { type Signal, signal } from "@preact/signals";
import type { Quest } from "../../../shared/content/mod.ts";
import type { Spot, Terrain } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import { nextStep } from "./next_step.ts";
import type { Step } from "./steps.ts";

const UPDATE_INTERVAL_MS = 500;

/** Where the player's choice of a quest to track is kept. */
export interface Choice {
  get(): string;
  set(key: string): void;
}

/** Keeps the next step towards the tracked quest up to date. */
export class Guide {
  readonly step: Signal<Step | undefined> = signal();
  readonly #quest: Signal<Quest | undefined> = signal();
  #chosen: string;
  #updatedMs = -Infinity;
  #followed?: Step;
  #unreachable: Spot[] = [];

  constructor(
    private readonly game: Game,
    private readonly terrain: () => Terrain | undefined,
    private readonly choice?: Choice,
  ) {
    this.#chosen = choice?.get() ?? "";
    this.#choose();
    game.subscribe((event) => {
      if (event.type === "journal") this.#choose();
      if (event.type === "welcome") this.#unreachable = [];
      if (event.type === "notice" && event.code === "unreachable" && this.#followed?.click) {
        this.#unreachable.push(this.#followed.click);
        this.#followed = undefined;
      }
    });
  }

  /** One that is taken, or else one that is on offer. */
  get quest(): Quest | undefined {
    return this.#quest.value;
  }

  track(key: string): void {
    this.#chosen = key;
    this.choice?.set(key);
    this.#choose();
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

  /** When the chosen quest is done, one that follows from it comes next, so that G leads on. */
  #choose(): void {
    const { taken, offered, done } = this.game.journal;
    const all = [...taken.map(({ quest }) => quest), ...offered];
    this.#quest.value = all.find(({ key }) => key === this.#chosen) ??
      all.find(({ after }) => done.includes(this.#chosen) && after.includes(this.#chosen)) ??
      all[0];
    // An old step must never be shown under a new title.
    this.#updatedMs = -Infinity;
  }

  #update(): Step | undefined {
    const [quest, terrain] = [this.#quest.peek(), this.terrain()];
    return this.step.value = terrain && nextStep(quest, this.game, terrain, this.#unreachable);
  }
}
