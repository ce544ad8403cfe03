/** Experience and loot go to those who did the damage, and nobody's share shrinks another's. */

import { AOI_RADIUS, ticksOf } from "../../../shared/constants.ts";
import { COIN, MOBS } from "../../../shared/content/mod.ts";
import {
  isQuestItem,
  killExperience,
  maxMana,
  type Stack,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import { isAlive } from "../entities/entities.ts";
import { beaconBonus } from "../factions/beacon.ts";
import { deliverLoot, dropLoot } from "../items/drops.ts";
import type { Player } from "../players/player.ts";
import { gainExperience } from "../players/progress.ts";
import { countDeed, isWanted } from "../quests/journal.ts";
import type { Kill, World } from "../world.ts";

/** This share of the damage, or the first blow, earns a whole kill. Less earns in proportion. */
const FULL_CREDIT_SHARE = 0.1;
/** What those in a helper's party get at least, if they are near, as a share of the helper's. */
const PARTY_SHARE = 0.5;
/** A mob counts as at most this many levels above a player, to limit levelling by a friend. */
const MAX_LEVEL_LEAD = 5;
/** How long credit waits for one who was out of the channel at the kill. */
const HELD_TICKS = ticksOf(120);

export function rewardKill(world: World, mob: number): void {
  const { fighters } = world;
  const kill = { species: fighters.species[mob], level: fighters.level[mob] };
  // A summoned mob counts for quests and gives nothing, or its summoner would be a farm.
  const worth = world.ai.summoners.has(mob) ? 0 : 1;
  const isNear = ({ id, unseen }: Player): boolean =>
    !unseen && isAlive(world, id) && world.bodies.distance(id, mob) <= AOI_RADIUS;
  const credits = new Map<Player, number>();
  let first = true;
  for (const [characterId, damage] of world.ai.damageTo.get(mob) ?? []) {
    const helper = world.playerByCharacter.get(characterId);
    const earned = Math.min(1, damage / fighters.maxHp[mob] / FULL_CREDIT_SHARE);
    // An absent player gets nothing for a first blow, or it could claim every channel's boss.
    const credit = worth * (first && helper ? 1 : earned);
    first = false;
    if (!helper) {
      world.heldCredits.push({ ...kill, characterId, credit, expiresAt: world.tick + HELD_TICKS });
      continue;
    }
    for (const stack of rollLoot(world, helper, kill, credit)) {
      // The dead and the distant would not get to a drop in time, and an islet goes away.
      if (isNear(helper) && !world.expedition) {
        dropLoot(world, mob, helper, stack.item, stack.count);
      } else deliverLoot(world, helper, stack);
    }
    credits.set(helper, Math.max(credit, credits.get(helper) ?? 0));
    for (const member of helper.party?.members.filter(isNear) ?? []) {
      credits.set(member, Math.max(credit * PARTY_SHARE, credits.get(member) ?? 0));
    }
  }
  for (const [player, credit] of credits) countKill(world, player, kill, credit);
}

/** Rewards a player who has just joined for mobs that died while it was away. */
export function claimHeldCredit(world: World, player: Player): void {
  const { heldCredits } = world;
  for (const held of heldCredits.filter(({ characterId }) => characterId === player.characterId)) {
    heldCredits.splice(heldCredits.indexOf(held), 1);
    for (const stack of rollLoot(world, player, held, held.credit)) {
      deliverLoot(world, player, stack);
    }
    countKill(world, player, held, held.credit);
  }
}

export function expireHeldCredits({ heldCredits, tick }: World): void {
  while (heldCredits.length > 0 && heldCredits[0].expiresAt <= tick) heldCredits.shift();
}

function countKill(world: World, player: Player, kill: Kill, credit: number): void {
  const kind = MOBS[kill.species];
  const level = world.fighters.level[player.id];
  const mobLevel = Math.min(kill.level, level + MAX_LEVEL_LEAD);
  const share = credit * world.rates.xpRate * beaconBonus(world, player);
  gainExperience(player, share * killExperience(mobLevel, kind.toughness, level));
  countDeed(world, player, { kind: "kill", mob: kind.key });
  if (kind.appears === "elite") countDeed(world, player, { kind: "elite" });
  const fullMana = maxMana(level) - (player.skill?.mana ?? 0);
  player.mana = Math.min(fullMana, player.mana + fullMana * (player.effects.harvest ?? 0));
}

function rollLoot(world: World, player: Player, { species, level }: Kill, credit: number): Stack[] {
  const { random, rates } = world;
  const { toughness, style } = MOBS[species];
  // An islet's mobs are of any level, so their own materials would be out of place.
  const loot = world.expedition && style !== "boss" ? [] : MOBS[species].loot;
  const coins = Math.ceil(
    random.between(1 + level, 3 + 2 * level) * toughness * credit * rates.coinRate *
      beaconBonus(world, player),
  );
  const found = loot.filter(({ item }) => !isQuestItem(item) || isWanted(player, item)).map(
    ({ item, chance }) => {
      // A chance of 2.5 is two for sure, and half a chance of a third.
      const expected = chance * credit * rates.dropRate;
      return [item, Math.floor(expected) + Number(random.chance(expected % 1))] as const;
    },
  );
  return stacksOf({ [COIN]: coins, ...Object.fromEntries(found) }).filter(({ count }) => count > 0);
}
