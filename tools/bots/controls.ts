/** What a bot can see and do, which is exactly what a player can. */

import type { Entity, Game } from "../../client/net/mod.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { createIslet, type Spot } from "../../shared/terrain/mod.ts";
import { Surroundings, surroundingsOf } from "./surroundings.ts";

/** The shortest time between two identical clicks. */
const REPEAT_MS = 1500;

export class Controls {
  #islet?: Surroundings;
  #lastClick = { what: "", atMs: -Infinity };

  constructor(
    readonly game: Game,
    readonly send: (message: ClientMessage) => void,
    readonly random: () => number,
  ) {}

  /** Only while it is in the world. */
  get self(): Entity {
    return this.game.self!;
  }

  get surroundings(): Surroundings {
    const { zone, seed, islet } = this.game.place!;
    if (!islet) return surroundingsOf(zone, seed);
    if (this.#islet?.terrain.seed !== seed) this.#islet = new Surroundings(createIslet(seed, zone));
    return this.#islet;
  }

  get isIdle(): boolean {
    const { vx, vz, action } = this.self;
    return vx === 0 && vz === 0 && action === Action.Idle;
  }

  countOf(item: string): number {
    return this.game.countOf({ item, refine: 0 });
  }

  /** The living entities of a kind, within a distance. */
  around(kind: EntityKind, tiles: number): Entity[] {
    return [...this.game.entities.values()].filter((entity) =>
      entity.kind === kind && !(entity.flags & Flag.Dead) &&
      distanceBetween(this.self, entity) <= tiles
    );
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Sends a message, unless it is the last one sent and that is recent or still being obeyed. */
  click(message: ClientMessage): void {
    const what = JSON.stringify(message);
    const atMs = this.game.nowMs();
    const waiting = atMs - this.#lastClick.atMs < REPEAT_MS || !this.isIdle;
    if (what === this.#lastClick.what && waiting) return;
    this.#lastClick = { what, atMs };
    this.send(message);
  }

  /** Whether it is there yet. With `halts`, it goes no nearer than that. */
  walkTo({ x, z }: Spot, withinTiles: number, halts = false): boolean {
    const { self } = this;
    const isThere = distanceBetween(self, { x, z }) <= withinTiles;
    if (!isThere) this.click({ type: "moveTo", x, z });
    else if (halts && !this.isIdle) this.click({ type: "moveTo", x: self.x, z: self.z });
    return isThere;
  }
}
