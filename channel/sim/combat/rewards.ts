/** Experience and loot go to those who did the damage, and nobody's share shrinks another's. */

import { AOI_RADIUS } from "../../../shared/constants.ts";
import { COIN, type MobKind, MOBS } from "../../../shared/content/mod.ts";
import { killExperience } from "../../../shared/rules/mod.ts";
import { isAlive } from "../entities.ts";
import { dropLoot } from "../items/drops.ts";
import type { Player } from "../player.ts";
import { countDeed, gainExperience } from "../progress.ts";
import type { World } from "../world.ts";

/** This share of the damage, or the first blow, earns a whole kill. Less earns in proportion. */
const FULL_CREDIT_SHARE = 0.1;
/** What those in a helper's party get at least, if they are near, as a share of the helper's. */
const PARTY_SHARE = 0.5;
/** A mob counts as at most this many levels above a player, who can't be carried up by a friend. */
const MAX_LEVEL_LEAD = 5;

export function rewardKill(world: World, mob: number): void {
  const { fighters } = world;
  const kind = MOBS[fighters.species[mob]];
  const credits = new Map<Player, number>();
  let first = true;
  for (const [characterId, damage] of world.minds.damageTo.get(mob) ?? []) {
    const helper = world.playerByCharacter.get(characterId);
    const credit = first ? 1 : Math.min(1, damage / fighters.maxHp[mob] / FULL_CREDIT_SHARE);
    first = false;
    if (!helper) continue;
    rollLoot(world, mob, kind, helper, credit);
    credits.set(helper, Math.max(credit, credits.get(helper) ?? 0));
    for (const member of helper.party?.members ?? []) {
      if (!isAlive(world, member.id) || world.bodies.distance(member.id, mob) > AOI_RADIUS) {
        continue;
      }
      credits.set(member, Math.max(credit * PARTY_SHARE, credits.get(member) ?? 0));
    }
  }
  for (const [player, credit] of credits) {
    const level = fighters.level[player.id];
    const mobLevel = Math.min(fighters.level[mob], level + MAX_LEVEL_LEAD);
    gainExperience(player, credit * killExperience(mobLevel, kind.toughness, level));
    countDeed(player, { kind: "kill", mob: kind.key });
  }
}

function rollLoot(world: World, mob: number, kind: MobKind, owner: Player, credit: number): void {
  const level = world.fighters.level[mob];
  const coins = world.random.between(1 + level, 3 + 2 * level) * kind.toughness * credit;
  dropLoot(world, mob, owner, COIN, Math.ceil(coins));
  for (const { item, chance } of kind.loot) {
    if (world.random.chance(chance * credit)) dropLoot(world, mob, owner, item, 1);
  }
}
