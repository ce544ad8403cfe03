/** Who may hurt whom, and what a blow does. */

import { ticksOf } from "../../../shared/constants.ts";
import { MOBS } from "../../../shared/content/mod.ts";
import { Action, EntityKind, Flag } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import type { NoticeCode } from "../../../shared/protocol/mod.ts";
import {
  CRITICAL_CHANCE,
  CRITICAL_POWER,
  damageOf,
  deathLoss,
  modifiersOf,
} from "../../../shared/rules/mod.ts";
import { cancelAction, cancelHazards, dropIntent, markDead } from "../entities/actions.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import { rewardFactionKill } from "../factions/kills.ts";
import { isInVillage } from "../land/places.ts";
import { chase, provoke } from "../mobs/aggression.ts";
import { leaveCorpse } from "../mobs/camps.ts";
import { markCircles } from "../mobs/circles.ts";
import { AiState } from "../mobs/state.ts";
import { Intent, type Player } from "../players/player.ts";
import type { World } from "../world.ts";
import type { Harm } from "./harm.ts";
import { rewardKill } from "./rewards.ts";
import { isReady, markFighting, rememberAttacker, startCooldown } from "./timers.ts";

/** What the wire can say of a blow. */
const MAX_DAMAGE = 0xffff;

/** The share of a mob's damage that one who has taunted takes. */
const BRACED_SHARE = 0.5;
/** The share of its health under which an enemy takes more from the effect `execute`. */
const WEAKENED_SHARE = 1 / 3;
const SECOND_WIND = { key: "second.wind", seconds: 180 };

export function harmRefusal(
  world: World,
  player: Player,
  target: number,
): NoticeCode | undefined {
  if (player.unseen) return "whileUnseen";
  if (!isAlive(world, target)) return "invalidTarget";
  if (world.bodies.kind[target] === EntityKind.Mob) {
    return world.ai.state[target] === AiState.Returning ? "invalidTarget" : undefined;
  }
  const rival = world.playerById[target];
  if (!rival || rival.unseen || rival.faction === player.faction) return "invalidTarget";
  if (world.expedition || player.party && rival.party === player.party) return "invalidTarget";
  if (!hasFlag(world, player.id, Flag.Pvp) || !hasFlag(world, target, Flag.Pvp)) return "pvpOff";
  if (isInVillage(world, player.id) || isInVillage(world, target)) return "safeArea";
}

/** The caller has checked that the source may hurt the target. Gives the damage before any shield. */
export function strike(world: World, source: number, target: number, power: number): number {
  const { fighters } = world;
  const effects = world.playerById[source]?.effects;
  const critical = effects !== undefined &&
    world.random.chance(CRITICAL_CHANCE + (effects.critical ?? 0));
  const isWeakened = fighters.hp[target] < WEAKENED_SHARE * fighters.maxHp[target];
  power *= fighters.might[source] * (critical ? CRITICAL_POWER : 1) *
    (isWeakened ? 1 + (effects?.execute ?? 0) : 1);
  const amount = damageOf(fighters.attack[source], fighters.defence[target], power);
  if (effects?.leech) restore(world, source, effects.leech * amount);
  wound(world, source, target, amount, critical ? "critical" : "damage");
  return amount;
}

/** Takes health, after what protects the target. */
export function wound(
  world: World,
  source: number,
  target: number,
  full: number,
  kind: "damage" | "critical" = "damage",
): void {
  const { fighters, playerById } = world;
  const [attacker, victim] = [playerById[source], playerById[target]];
  const crowd = target === world.boss ? world.bossCrowd : 1;
  const taken = victim
    ? afterShield(world, victim, attacker === undefined, full)
    : full / fighters.hardness[target] / crowd;
  const dealt = Math.min(taken, fighters.hp[target]);
  fighters.hp[target] -= dealt;
  if (isAlive(world, source)) markFighting(world, source);
  markFighting(world, target);
  // Shown with the player and not with the mob, or everybody at a boss would get every blow on it.
  const amount = Math.min(MAX_DAMAGE, Math.ceil(taken));
  world.outbox.show(attacker ? source : target, { type: "hit", source, target, amount, kind });

  if (victim) hurtPlayer(world, victim, source);
  // A crowd doesn't lessen anybody's share of the kill.
  else hurtMob(world, target, attacker!, dealt * crowd);
}

function afterShield({ tick }: World, player: Player, isFromMob: boolean, full: number): number {
  const amount = isFromMob && player.bracedUntil > tick ? Math.ceil(full * BRACED_SHARE) : full;
  const absorbed = player.shieldedUntil > tick ? Math.min(amount, player.shield) : 0;
  player.shield -= absorbed;
  return amount - absorbed;
}

/** A boss is never slowed or stunned. */
export function harm(world: World, source: number, victim: number, effects: Harm): void {
  const { fighters, tick } = world;
  const { power = 0, slowSeconds, stunSeconds, tauntSeconds, interrupt } = effects;
  strike(world, source, victim, power);
  if (!isAlive(world, victim)) return;
  const player = world.playerById[victim];
  if (tauntSeconds && !player) chase(world, victim, world.playerById[source]!);
  const share = victim === world.boss ? 0 : 1 - (player?.effects.steadfast ?? 0);
  if (slowSeconds && share > 0) fighters.slowedUntil[victim] = tick + ticksOf(slowSeconds * share);
  if (stunSeconds && share > 0) {
    fighters.stunnedUntil[victim] = tick + ticksOf(stunSeconds * share);
    breakAction(world, victim);
  } else if (interrupt && canBeInterrupted(world, victim)) breakAction(world, victim);
}

function canBeInterrupted(world: World, id: number): boolean {
  return world.bodies.action[id] === Action.Cast && (id !== world.boss ||
    world.hazards.some(({ source, ability }) => source === id && ability.interruptible));
}

function breakAction(world: World, id: number): void {
  const player = world.playerById[id];
  if (player) return cancelAction(world, player);
  world.bodies.action[id] = Action.Idle;
  cancelHazards(world, id);
}

export function heal(world: World, source: number, target: number, hp: number): void {
  const amount = Math.min(MAX_DAMAGE, Math.round(restore(world, target, hp)));
  world.outbox.show(target, { type: "hit", source, target, amount, kind: "heal" });
}

/** Gives how much came back. */
function restore({ fighters, playerById, expedition }: World, id: number, hp: number): number {
  const modifiers = expedition && playerById[id]
    ? modifiersOf(expedition.tier, expedition.day)
    : [];
  const offered = modifiers.reduce((sum, { healing = 1 }) => sum * healing, hp);
  const healed = Math.min(offered, fighters.maxHp[id] - fighters.hp[id]);
  fighters.hp[id] += healed;
  return healed;
}

function hurtMob(world: World, mob: number, attacker: Player, dealt: number): void {
  provoke(world, mob, attacker, dealt);
  if (world.fighters.hp[mob] > 0) return;
  rewardKill(world, mob);
  markDead(world, mob);
  leaveCorpse(world, mob);
  burst(world, mob);
}

function burst(world: World, mob: number): void {
  const { expedition, ai, tick } = world;
  const modifiers = expedition && mob !== world.boss
    ? modifiersOf(expedition.tier, expedition.day)
    : [];
  const ability = [MOBS[world.fighters.species[mob]], ...modifiers].find((it) => it.burst)?.burst;
  if (!ability) return;
  markCircles(world, mob, ability, "burst");
  // The corpse is the source of the blow, so it stays until the last.
  const seconds = ability.delaySeconds + (ability.lingerSeconds ?? 0);
  ai.deadline[mob] = Math.max(ai.deadline[mob], tick + ticksOf(seconds) + 1);
}

function hurtPlayer(world: World, player: Player, source: number): void {
  const { fighters } = world;
  const { id } = player;
  rememberAttacker(player, source);
  if (fighters.hp[id] <= 0) {
    const { secondWind } = player.effects;
    if (!secondWind || !isReady(world, player, SECOND_WIND.key)) return die(world, player, source);
    startCooldown(world, player, SECOND_WIND.key, SECOND_WIND.seconds);
    heal(world, id, id, secondWind * fighters.maxHp[id]);
  }
  if (world.bodies.action[id] === Action.Recall) cancelAction(world, player);
  // An idle player fights back, without moving.
  const idle = player.intent === Intent.None && !world.routes.isActive(id) &&
    player.move === NO_HEADING;
  if (idle && player.leavesAt === undefined && isAlive(world, source)) {
    fighters.target[id] = source;
    player.intent = Intent.Attack;
  }
}

function die(world: World, player: Player, killer: number): void {
  const experienceLost = deathLoss(player.experience);
  player.experience -= experienceLost;
  player.move = NO_HEADING;
  cancelAction(world, player);
  dropIntent(world, player);
  markDead(world, player.id);
  world.outbox.tell(player.id, { type: "died", killer, experienceLost });
  world.expedition?.fallen.add(player.characterId);
  const rival = world.playerById[killer];
  if (rival) rewardFactionKill(world, rival, player);
}
