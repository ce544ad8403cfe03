/** How a careful bot reads the circles on the ground. */

import type { Entity, GameEvent } from "../../client/net/mod.ts";
import { TICK_SECONDS } from "../../shared/constants.ts";
import { AUTO_ATTACKS, MOBS } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import { HEADING_X, HEADING_Z } from "../../shared/heading.ts";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import { distanceBetween, nearest, weaponKindOf } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import type { Controls } from "./controls.ts";

const MARGIN_TILES = 1;
const SEARCH_TILES = 14;

type Circle = ServerMessageOf<"telegraph"> & { readonly untilMs: number };

export class Dodging {
  #circles: Circle[] = [];

  constructor(private readonly controls: Controls) {}

  onEvent(event: GameEvent): void {
    if (event.type === "telegraph") {
      const seconds = event.ticks * TICK_SECONDS + (event.lingerSeconds ?? 0);
      this.#circles.push({ ...event, untilMs: this.controls.game.nowMs() + seconds * 1000 });
    }
    if (event.type === "broken" || event.type === "welcome") {
      this.#circles = this.#circles.filter(({ source }) =>
        "source" in event && source !== event.source
      );
    }
  }

  /** Whether a circle keeps it from fighting just now. */
  act(enemy?: Entity): boolean {
    const { controls } = this;
    const { self, game } = controls;
    this.#circles = this.#circles.filter(({ untilMs }) => untilMs > game.nowMs());
    if (this.#circles.length === 0) return false;
    const marked = nearest(
      self,
      this.#circles.flatMap(({ follows }) => game.entities.get(follows!) ?? []),
    );
    if (marked && marked !== self) {
      return !controls.walkTo(marked, 2) || !this.#reaches(self, enemy);
    }
    const isSafe = this.#isSafe(self);
    if (isSafe && (!enemy || this.#reaches(self, enemy))) return false;
    const refuges = this.#refuges();
    const inReach = refuges.find((spot) => this.#reaches(spot, enemy));
    // It goes on fighting beside a pool, but waits for anything else to land.
    if (isSafe && !this.#circles.every(({ lingerSeconds }) => lingerSeconds)) return true;
    const [closest] = refuges;
    const isHandy = inReach &&
      (isSafe || distanceBetween(self, inReach) < distanceBetween(self, closest) + 2);
    const spot = isHandy ? inReach : closest;
    if (spot) controls.walkTo(spot, 0);
    return spot !== undefined;
  }

  #reaches(from: Spot, enemy: Entity | undefined): boolean {
    const { rangeTiles } = AUTO_ATTACKS[weaponKindOf(this.controls.game.equipment)];
    return enemy !== undefined && distanceBetween(from, enemy) <= rangeTiles + bulkOf(enemy) - 0.3;
  }

  #isSafe(spot: Spot, marginTiles = MARGIN_TILES / 2): boolean {
    return this.#circles.every((circle) => {
      const tiles = distanceBetween(spot, circle);
      return circle.follows || tiles > circle.radiusTiles + marginTiles ||
        tiles < (circle.safeTiles ?? 0) - marginTiles;
    });
  }

  /** Safe spots, nearest first. */
  #refuges(): Spot[] {
    const { self } = this.controls;
    const spots: Spot[] = [];
    for (let tiles = 1; tiles <= SEARCH_TILES && spots.length < 40; tiles++) {
      for (let heading = 1; heading <= 255; heading += 16) {
        const spot = {
          x: self.x + HEADING_X[heading] * tiles,
          z: self.z + HEADING_Z[heading] * tiles,
        };
        if (this.#isSafe(spot, MARGIN_TILES)) spots.push(spot);
      }
    }
    return spots;
  }
}

/** Whoever struck the bot may be a player, whose species is no mob's. */
export function bulkOf({ kind, species }: Entity): number {
  return kind === EntityKind.Mob ? MOBS[species]?.radiusTiles ?? 0 : 0;
}
