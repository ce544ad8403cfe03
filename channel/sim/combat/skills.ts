/** A skill takes its mana as it starts and its cooldown as it lands. One that fails costs nothing. */

import { ticksOf } from "../../../shared/constants.ts";
import { type Skill, SKILLS } from "../../../shared/content/mod.ts";
import { Action, Flag, NOBODY } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import {
  type ClientMessageOf,
  notice,
  type NoticeCode,
  type ServerMessage,
} from "../../../shared/protocol/mod.ts";
import { carriedSkills, weaponKindOf, WIND_UP_SECONDS } from "../../../shared/rules/mod.ts";
import { beginAction, beginActivity, dropIntent } from "../entities/actions.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import { Intent, type Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { harm, harmRefusal, heal, isHarmful } from "./damage.ts";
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
  const skill: Skill | undefined =
    carriedSkills(weaponKindOf(player.equipment), player.loadout)[index];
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

/** A skill that is on the bar already swaps places with the one in that slot. */
export function carrySkill(
  world: World,
  player: Player,
  { key, index }: ClientMessageOf<"carrySkill">,
): ServerMessage | void {
  const skill = SKILLS.find((skill) => skill.key === key);
  const skills = skill ? carriedSkills(skill.weapon, player.loadout).map(({ key }) => key) : [];
  if (!skill || index >= skills.length) return notice("cannotUse");
  if (hasFlag(world, player.id, Flag.Fighting)) return notice("inFight");
  if (skill.level > world.fighters.level[player.id]) {
    return notice("levelTooLow", { number: skill.level });
  }
  if (skills.includes(key)) skills[skills.indexOf(key)] = skills[index];
  skills[index] = key;
  player.loadout = { ...player.loadout, [skill.weapon]: skills };
  world.outbox.tell(player.id, { type: "loadout", weapon: skill.weapon, skills });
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
  if (!isHarmful(skill)) return;
  for (const victim of victimsOf(world, player, skill, centre)) harm(world, id, victim, skill);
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

function healParty(world: World, player: Player, share: number, radiusTiles: number): void {
  for (const { id } of player.party?.members ?? [player]) {
    if (!isAlive(world, id) || world.bodies.distance(player.id, id) > radiusTiles) continue;
    heal(world, player.id, id, share * world.fighters.maxHp[id]);
  }
}
