/** A skill takes its mana as it starts and its cooldown as it lands. One that fails costs nothing. */

import { ticksOf } from "../../../shared/constants.ts";
import { type Skill, SKILLS, skillsOf } from "../../../shared/content/mod.ts";
import { Action, Flag, NOBODY } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import {
  type ClientMessageOf,
  notice,
  type NoticeCode,
  type ServerMessage,
} from "../../../shared/protocol/mod.ts";
import { weaponKindOf, WIND_UP_SECONDS } from "../../../shared/rules/mod.ts";
import { beginAction, beginActivity, cancelAction, dropIntent } from "../entities/actions.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import { Intent, type Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { harmRefusal, heal, strike } from "./damage.ts";
import { canSee, IMPACT_SLACK_TILES, reachRefusal } from "./reach.ts";
import { isReady, startCooldown } from "./timers.ts";

const MAX_AREA_VICTIMS = 8;
/** The bodies that an area skill considers. */
const nearby = new Uint16Array(128);

export function useSkill(
  world: World,
  player: Player,
  { index }: ClientMessageOf<"useSkill">,
): ServerMessage | void {
  const skill: Skill | undefined = skillsOf(weaponKindOf(player.equipment))[index];
  if (!skill) return notice("cannotUse");
  if (skill.level > world.fighters.level[player.id]) {
    return notice("levelTooLow", { number: skill.level });
  }
  if (player.skill === skill || player.queuedSkill) return notice("busy");
  const refusal = skillRefusal(world, player, skill);
  if (refusal) return notice(refusal);
  // It starts this tick, or as soon as the strike or cast under way has landed.
  if (player.intent !== Intent.Attack && !player.skill) dropIntent(world, player);
  player.queuedSkill = skill;
}

export function startQueuedSkill(world: World, player: Player): void {
  const skill = player.queuedSkill!;
  player.queuedSkill = undefined;
  const refusal = skillRefusal(world, player, skill);
  if (refusal) return world.outbox.tell(player.id, notice(refusal));

  const target = skill.aim === "target" ? world.fighters.target[player.id] : NOBODY;
  player.skill = skill;
  player.mana -= skill.mana;
  if (target !== NOBODY) {
    player.intent = Intent.Attack;
    player.node = undefined;
  }
  if (skill.castSeconds === undefined) {
    beginAction(world, player.id, Action.Strike, ticksOf(WIND_UP_SECONDS), target);
  } else {
    const bar = { kind: "cast", key: skill.key, ticks: ticksOf(skill.castSeconds) } as const;
    beginActivity(world, player, Action.Cast, bar, target);
  }
}

export function landSkill(world: World, player: Player, skill: Skill, target: number): void {
  const { id } = player;
  player.skill = undefined;
  const refusal = target === NOBODY
    ? undefined
    : aimRefusal(world, player, target, IMPACT_SLACK_TILES);
  if (refusal) {
    player.mana += skill.mana;
    // No notice is sent if the target has died meanwhile.
    if (isAlive(world, target)) world.outbox.tell(id, notice(refusal));
    return;
  }
  startCooldown(world, player, skill.key, skill.cooldownSeconds);
  const centre = target === NOBODY ? id : target;
  world.outbox.show(id, {
    type: "skill",
    source: id,
    target: centre,
    skill: SKILLS.indexOf(skill),
  });
  if (skill.heal) healParty(world, player, skill.heal, skill.radiusTiles ?? 0);
  if (!skill.power) return;
  for (const victim of victimsOf(world, player, skill, centre)) {
    applySkill(world, id, victim, skill, skill.power);
  }
}

function skillRefusal(world: World, player: Player, skill: Skill): NoticeCode | undefined {
  if (hasFlag(world, player.id, Flag.Stunned)) return "stunned";
  if (!isReady(world, player, skill.key)) return "coolingDown";
  if (player.mana < skill.mana) return "noMana";
  if (skill.castSeconds !== undefined && player.move !== NO_HEADING) return "interrupted";
  if (skill.aim === "self") return;
  const target = world.fighters.target[player.id];
  return target === NOBODY ? "noTarget" : aimRefusal(world, player, target, 0);
}

function aimRefusal(
  world: World,
  player: Player,
  target: number,
  slackTiles: number,
): NoticeCode | undefined {
  return harmRefusal(world, player, target) ??
    reachRefusal(world, player, target, slackTiles);
}

function victimsOf(world: World, player: Player, skill: Skill, centre: number): number[] {
  const victims = centre === player.id ? [] : [centre];
  if (skill.radiusTiles === undefined) return victims;
  const { bodies, boss } = world;
  const count = world.grid.near(bodies.x[centre], bodies.z[centre], skill.radiusTiles, nearby);
  // The boss is reached by its edge, and however large the crowd around it.
  const bossIsNear = boss !== NOBODY &&
    bodies.distance(centre, boss) <= skill.radiusTiles + bodies.radiusTiles[boss];
  for (const id of [...bossIsNear ? [boss] : [], ...nearby.subarray(0, count)]) {
    if (victims.length === MAX_AREA_VICTIMS) break;
    if (victims.includes(id) || harmRefusal(world, player, id)) continue;
    if (canSee(world, centre, id)) victims.push(id);
  }
  return victims;
}

function applySkill(
  world: World,
  source: number,
  victim: number,
  skill: Skill,
  power: number,
): void {
  const { fighters, tick } = world;
  strike(world, source, victim, power);
  if (!isAlive(world, victim) || victim === world.boss) return;
  if (skill.slowSeconds) fighters.slowedUntil[victim] = tick + ticksOf(skill.slowSeconds);
  if (!skill.stunSeconds) return;
  fighters.stunnedUntil[victim] = tick + ticksOf(skill.stunSeconds);
  const rival = world.playerById[victim];
  if (rival) cancelAction(world, rival);
  else world.bodies.action[victim] = Action.Idle;
}

function healParty(world: World, player: Player, share: number, radiusTiles: number): void {
  for (const { id } of player.party?.members ?? [player]) {
    if (!isAlive(world, id) || world.bodies.distance(player.id, id) > radiusTiles) continue;
    heal(world, player.id, id, share * world.fighters.maxHp[id]);
  }
}
