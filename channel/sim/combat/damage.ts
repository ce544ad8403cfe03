/** Who may hurt whom, and what a blow does. */

import { ticksOf } from "../../../shared/constants.ts";
import { Action, EntityKind, Flag } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import type { NoticeCode } from "../../../shared/protocol/mod.ts";
import { CRITICAL_CHANCE, CRITICAL_POWER, damageOf, deathLoss } from "../../../shared/rules/mod.ts";
import { cancelAction, cancelHazards, dropIntent, markDead } from "../entities/actions.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import { isInVillage } from "../land/places.ts";
import { provoke } from "../mobs/aggression.ts";
import { leaveCorpse } from "../mobs/camps.ts";
import { AiState } from "../mobs/state.ts";
import { Intent, type Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { rewardKill } from "./rewards.ts";
import { markFighting, rememberAttacker } from "./timers.ts";

/** What the wire can say of a blow. */
const MAX_DAMAGE = 0xffff;

/** What a skill or a mob's ability does to each enemy that it reaches. */
export interface Harm {
  readonly power?: number;
  readonly slowSeconds?: number;
  readonly stunSeconds?: number;
}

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
  if (player.party && rival.party === player.party) return "invalidTarget";
  if (!hasFlag(world, player.id, Flag.Pvp) || !hasFlag(world, target, Flag.Pvp)) return "pvpOff";
  if (isInVillage(world, player.id) || isInVillage(world, target)) return "safeArea";
}

/** The caller has checked that the source may hurt the target. */
export function strike(world: World, source: number, target: number, power: number): void {
  const { fighters, playerById } = world;
  const attacker = playerById[source];
  const critical = attacker !== undefined && world.random.chance(CRITICAL_CHANCE);
  const amount = Math.min(
    MAX_DAMAGE,
    damageOf(
      fighters.attack[source],
      fighters.defence[target],
      critical ? power * CRITICAL_POWER : power,
    ),
  );
  const dealt = Math.min(amount, fighters.hp[target]);
  fighters.hp[target] -= dealt;
  markFighting(world, source);
  markFighting(world, target);
  // Shown with the player and not with the mob, or everybody at a boss would get every blow on it.
  const kind = critical ? "critical" : "damage";
  world.outbox.show(attacker ? source : target, { type: "hit", source, target, amount, kind });

  const victim = playerById[target];
  if (victim) hurtPlayer(world, victim, source);
  else hurtMob(world, target, attacker!, dealt);
}

export function isHarmful({ power, slowSeconds, stunSeconds }: Harm): boolean {
  return Boolean(power || slowSeconds || stunSeconds);
}

/** A boss is never slowed or stunned. */
export function harm(world: World, source: number, victim: number, effects: Harm): void {
  const { fighters, tick } = world;
  const { power = 0, slowSeconds, stunSeconds } = effects;
  strike(world, source, victim, power);
  if (!isAlive(world, victim) || victim === world.boss) return;
  if (slowSeconds) fighters.slowedUntil[victim] = tick + ticksOf(slowSeconds);
  if (!stunSeconds) return;
  fighters.stunnedUntil[victim] = tick + ticksOf(stunSeconds);
  const player = world.playerById[victim];
  if (player) return cancelAction(world, player);
  world.bodies.action[victim] = Action.Idle;
  cancelHazards(world, victim);
}

export function heal(world: World, source: number, target: number, hp: number): void {
  const { fighters } = world;
  const healed = Math.min(hp, fighters.maxHp[target] - fighters.hp[target]);
  fighters.hp[target] += healed;
  const amount = Math.round(healed);
  world.outbox.show(target, { type: "hit", source, target, amount, kind: "heal" });
}

function hurtMob(world: World, mob: number, attacker: Player, dealt: number): void {
  provoke(world, mob, attacker, dealt);
  if (world.fighters.hp[mob] > 0) return;
  rewardKill(world, mob);
  markDead(world, mob);
  leaveCorpse(world, mob);
}

function hurtPlayer(world: World, player: Player, source: number): void {
  const { fighters } = world;
  const { id } = player;
  rememberAttacker(player, source);
  if (fighters.hp[id] <= 0) return die(world, player, source);
  if (world.bodies.action[id] === Action.Recall) cancelAction(world, player);
  // An idle player fights back, without moving.
  const idle = player.intent === Intent.None && !world.routes.isActive(id) &&
    player.move === NO_HEADING;
  if (idle && player.leavesAt === undefined) {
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
}
