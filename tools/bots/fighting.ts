/** How a bot fights: it picks an enemy, uses its skills, drinks in time and steps out of circles. */

import type { Entity, GameEvent } from "../../client/net/mod.ts";
import { AUTO_ATTACKS, ITEMS, MOBS, type Skill } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import { carriedSkills, distanceBetween, nearest, weaponKindOf } from "../../shared/rules/mod.ts";
import type { Controls } from "./controls.ts";
import { bulkOf, Dodging } from "./dodging.ts";

const DRINK_BELOW = 0.45;
const HEAL_BELOW = 0.7;
const SHIELD_BELOW = 0.92;
/** How long it remembers who struck it. */
const ATTACKER_MEMORY_MS = 4000;
/** An enemy that it hasn't hurt for this long is out of reach, and is left alone. */
const UNREACHABLE_MS = 15_000;
/** For how long after its warning a mob may still be casting. */
const CAST_MS = 2500;

function isSupport({ heal, shield, tauntSeconds }: Skill): boolean {
  return Boolean(heal || shield || tauntSeconds);
}

function hasSupport({ kind, species }: Entity): boolean {
  return kind === EntityKind.Mob &&
    MOBS[species]?.phases.some(({ abilities }) => abilities.some((it) => it.heal || it.summon));
}

export class Fighting {
  readonly #controls: Controls;
  readonly #dodging?: Dodging;
  readonly #castAtMs = new WeakMap<object, number>();
  readonly #struckAtMs = new WeakMap<Entity, number>();
  readonly #unreachable = new WeakSet<Entity>();
  #enemy?: Entity;
  #progressMs = 0;

  /** A careless bot stands in circles. */
  constructor(controls: Controls, careful: boolean) {
    this.#controls = controls;
    if (careful) this.#dodging = new Dodging(controls);
  }

  onEvent(event: GameEvent): void {
    const { game } = this.#controls;
    if (event.type === "hit" && event.kind !== "heal") {
      const source = game.entities.get(event.source);
      if (event.source === game.selfId) this.#progressMs = game.nowMs();
      else if (source && event.target === game.selfId) this.#struckAtMs.set(source, game.nowMs());
    }
    if (event.type === "casting") {
      this.#castAtMs.set(game.entities.get(event.source) ?? {}, game.nowMs());
    }
    this.#dodging?.onEvent(event);
  }

  /** Makes this its enemy, whoever was. */
  turnTo(enemy: Entity): void {
    if (enemy !== this.#enemy) this.attack([enemy]);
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
      if (!this.attack(attackers.filter(isStanding))) return this.#dodging?.act() ?? false;
    }
    this.#drink();
    if (!this.#dodging?.act(this.#enemy)) this.#strike(this.#enemy!);
    return true;
  }

  #strike(enemy: Entity): void {
    const controls = this.#controls;
    const { game } = controls;
    controls.click({ type: "target", id: enemy.id });
    if (game.targetId !== enemy.id || game.activity) return;
    const skills = carriedSkills(weaponKindOf(game.equipment), game.loadout);
    // It keeps the mana for what its party needs of it.
    const kept = game.party.length > 0
      ? Math.max(0, ...skills.filter(isSupport).map(({ mana }) => mana))
      : 0;
    const usable = skills.filter((skill) =>
      skill.level <= game.progress.level &&
      skill.mana + (isSupport(skill) ? 0 : kept) <= game.mana &&
      !game.isCoolingDown(skill.key) && this.#suits(skill, enemy)
    );
    const skill = usable.find(isSupport) ?? usable.at(-1);
    if (skill) controls.send({ type: "useSkill", index: skills.indexOf(skill) });
  }

  #suits(skill: Skill, enemy: Entity): boolean {
    const { self, game } = this.#controls;
    const isHurt = (share: number): boolean =>
      [self, ...game.party].some(({ hp, maxHp }) => hp > 0 && hp < share * maxHp);
    if (skill.heal) return isHurt(HEAL_BELOW);
    if (skill.shield) return isHurt(SHIELD_BELOW);
    // In a party, it keeps an interrupt for what is worth breaking.
    const isCasting = game.nowMs() - (this.#castAtMs.get(enemy) ?? -Infinity) < CAST_MS;
    if (skill.interrupt && game.party.length > 0 && !isCasting && hasSupport(enemy)) return false;
    const rangeTiles = skill.aim === "self"
      ? skill.radiusTiles!
      : Math.max(AUTO_ATTACKS[skill.weapon].rangeTiles, skill.dashTiles ?? 0) + bulkOf(enemy);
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
}
