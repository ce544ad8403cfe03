/** How a bot fights: it picks an enemy, uses its skills, drinks in time and steps out of circles. */

import type { Entity, GameEvent } from "../../client/net/mod.ts";
import { TICK_SECONDS } from "../../shared/constants.ts";
import { AUTO_ATTACKS, ITEMS, MOBS, type Skill } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import { HEADING_X, HEADING_Z } from "../../shared/heading.ts";
import {
  carriedSkills,
  distanceBetween,
  isInside,
  nearest,
  weaponKindOf,
} from "../../shared/rules/mod.ts";
import type { Area, Spot } from "../../shared/terrain/types.ts";
import type { Controls } from "./controls.ts";

const DRINK_BELOW = 0.45;
const HEAL_BELOW = 0.65;
/** How long it remembers who struck it. */
const ATTACKER_MEMORY_MS = 4000;
/** An enemy that it hasn't hurt for this long is out of reach, and is left alone. */
const UNREACHABLE_MS = 15_000;
const DODGE_MARGIN_TILES = 1;

export class Fighting {
  readonly #controls: Controls;
  readonly #careful: boolean;
  readonly #struckAtMs = new WeakMap<Entity, number>();
  readonly #unreachable = new WeakSet<Entity>();
  #circles: (Area & { untilMs: number })[] = [];
  #enemy?: Entity;
  #progressMs = 0;

  /** A careless bot stands in a boss's circles. */
  constructor(controls: Controls, careful: boolean) {
    this.#controls = controls;
    this.#careful = careful;
  }

  onEvent(event: GameEvent): void {
    const { game } = this.#controls;
    if (event.type === "hit" && event.kind !== "heal") {
      const source = game.entities.get(event.source);
      if (event.source === game.selfId) this.#progressMs = game.nowMs();
      else if (source && event.target === game.selfId) this.#struckAtMs.set(source, game.nowMs());
    }
    if (event.type === "telegraph" && this.#careful) {
      const untilMs = game.nowMs() + event.ticks * TICK_SECONDS * 1000;
      this.#circles.push({
        ...event,
        radiusTiles: event.radiusTiles + DODGE_MARGIN_TILES,
        untilMs,
      });
    }
  }

  /** Starts a fight with the nearest of these, if it can get at any. */
  attack(candidates: Entity[]): boolean {
    this.#enemy = nearest(
      this.#controls.self,
      candidates.filter((mob) => !this.#unreachable.has(mob)),
    );
    this.#progressMs = this.#controls.game.nowMs();
    return this.#enemy !== undefined;
  }

  /** Whether there is a fight to go on with. */
  act(): boolean {
    const { game } = this.#controls;
    const isStanding = (entity: Entity): boolean =>
      game.entities.get(entity.id) === entity && !(entity.flags & Flag.Dead);
    if (this.#enemy && game.nowMs() - this.#progressMs > UNREACHABLE_MS) {
      this.#unreachable.add(this.#enemy);
    }
    if (!this.#enemy || !isStanding(this.#enemy) || this.#unreachable.has(this.#enemy)) {
      const attackers = [...game.entities.values()]
        .filter((entity) =>
          game.nowMs() - (this.#struckAtMs.get(entity) ?? -Infinity) < ATTACKER_MEMORY_MS
        );
      if (!this.attack(attackers.filter(isStanding))) return false;
    }
    this.#drink();
    if (!this.#dodge(this.#enemy!)) this.#strike(this.#enemy!);
    return true;
  }

  #strike(enemy: Entity): void {
    const controls = this.#controls;
    const { game } = controls;
    controls.click({ type: "target", id: enemy.id });
    if (game.targetId !== enemy.id || game.activity) return;
    const index = carriedSkills(weaponKindOf(game.equipment), game.loadout).findLastIndex((skill) =>
      skill.level <= game.progress.level && skill.mana <= game.mana &&
      !game.isCoolingDown(skill.key) && this.#suits(skill, enemy)
    );
    if (index >= 0) controls.send({ type: "useSkill", index });
  }

  #suits(skill: Skill, enemy: Entity): boolean {
    const { self, game } = this.#controls;
    if (skill.heal) {
      return [self, ...game.party].some(({ hp, maxHp }) => hp > 0 && hp < HEAL_BELOW * maxHp);
    }
    // Whoever struck the bot may be a player, whose species is no mob's.
    const bulkTiles = enemy.kind === EntityKind.Mob ? MOBS[enemy.species]?.radiusTiles ?? 0 : 0;
    const rangeTiles = skill.aim === "self"
      ? skill.radiusTiles!
      : AUTO_ATTACKS[skill.weapon].rangeTiles + bulkTiles;
    return distanceBetween(self, enemy) <= rangeTiles;
  }

  #drink(): void {
    const controls = this.#controls;
    if (
      controls.self.hp > DRINK_BELOW * controls.self.maxHp || controls.game.isCoolingDown("potion")
    ) {
      return;
    }
    const potion = ITEMS.findLast((item) =>
      item.kind === "potion" && item.hp > 0 && controls.countOf(item.key) > 0
    );
    if (potion) controls.send({ type: "useItem", item: potion.key });
  }

  /** Whether a circle keeps it from fighting just now. */
  #dodge(enemy: Entity): boolean {
    const controls = this.#controls;
    const { self, game } = controls;
    this.#circles = this.#circles.filter(({ untilMs }) => untilMs > game.nowMs());
    const isSafe = ({ x, z }: Spot): boolean =>
      !this.#circles.some((circle) => isInside(circle, x, z));
    if (isSafe(self)) {
      const rangeTiles = AUTO_ATTACKS[weaponKindOf(game.equipment)].rangeTiles;
      return this.#circles.length > 0 && distanceBetween(self, enemy) > rangeTiles;
    }
    for (let tiles = 1; tiles <= 10; tiles++) {
      for (let heading = 1; heading <= 255; heading += 16) {
        const safeSpot = {
          x: self.x + HEADING_X[heading] * tiles,
          z: self.z + HEADING_Z[heading] * tiles,
        };
        if (isSafe(safeSpot)) return !controls.walkTo(safeSpot, 0);
      }
    }
    return false;
  }
}
