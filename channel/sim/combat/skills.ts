/** A skill takes its mana as it starts and its cooldown as it lands. One that fails costs nothing. */

import { ticksOf } from "../../../shared/constants.ts";
import { AUTO_ATTACKS, type Skill, SKILLS } from "../../../shared/content/mod.ts";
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
import { harm, harmRefusal, heal } from "./damage.ts";
import { dash } from "./dash.ts";
import { isHarmful } from "./harm.ts";
import { alliesOf, canSee, IMPACT_SLACK_TILES, reachRefusal } from "./reach.ts";
import { isReady, startCooldown } from "./timers.ts";

const MAX_AREA_VICTIMS = 8;
const SHIELD_TICKS = ticksOf(10);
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
    : aimRefusal(world, player, skill, target, IMPACT_SLACK_TILES);
  if (refusal) {
    player.mana += skill.mana;
    // No notice is sent if the target has died meanwhile.
    if (isAlive(world, target)) world.outbox.tell(id, notice(refusal));
    return;
  }
  startCooldown(
    world,
    player,
    skill.key,
    skill.cooldownSeconds * (1 - (player.effects.haste ?? 0)),
  );
  const centre = target === NOBODY ? id : target;
  world.outbox.show(id, {
    type: "skill",
    source: id,
    target: centre,
    skill: SKILLS.indexOf(skill),
  });
  if (skill.dashTiles && target !== NOBODY) dash(world, id, target, skill.dashTiles);
  support(world, player, skill);
  if (!isHarmful(skill)) return;
  for (const victim of victimsOf(world, player, centre, skill.radiusTiles)) {
    // An earlier victim's death may have ended this one.
    if (isAlive(world, victim)) harm(world, id, victim, skill);
  }
}

function support(world: World, player: Player, skill: Skill): void {
  const { tick, fighters: { maxHp } } = world;
  if (skill.tauntSeconds) player.bracedUntil = tick + ticksOf(skill.tauntSeconds);
  for (const ally of alliesOf(world, player, skill.radiusTiles ?? 0)) {
    if (skill.heal) heal(world, player.id, ally.id, skill.heal * maxHp[ally.id]);
    if (!skill.shield) continue;
    ally.shield = Math.ceil(skill.shield * maxHp[ally.id]);
    ally.shieldedUntil = tick + SHIELD_TICKS;
  }
}

function skillRefusal(world: World, player: Player, skill: Skill): NoticeCode | undefined {
  if (hasFlag(world, player.id, Flag.Stunned)) return "stunned";
  if (!isReady(world, player, skill.key)) return "coolingDown";
  if (player.mana < skill.mana) return "noMana";
  if (skill.castSeconds !== undefined && player.move !== NO_HEADING) return "interrupted";
  if (skill.aim === "self") return;
  const target = world.fighters.target[player.id];
  return target === NOBODY ? "noTarget" : aimRefusal(world, player, skill, target, 0);
}

function aimRefusal(
  world: World,
  player: Player,
  { weapon, dashTiles = 0 }: Skill,
  target: number,
  slackTiles: number,
): NoticeCode | undefined {
  const beyondTiles = Math.max(0, dashTiles - AUTO_ATTACKS[weapon].rangeTiles);
  return harmRefusal(world, player, target) ??
    reachRefusal(world, player, target, slackTiles + beyondTiles);
}

/** The centre, unless it is the player, and the enemies this near to it. */
export function victimsOf(
  world: World,
  player: Player,
  centre: number,
  radiusTiles?: number,
): number[] {
  const victims = centre === player.id ? [] : [centre];
  if (radiusTiles === undefined) return victims;
  const { bodies, boss } = world;
  const count = world.grid.near(bodies.x[centre], bodies.z[centre], radiusTiles, nearby);
  // The boss is reached by its edge, and however large the crowd around it.
  const bossIsNear = boss !== NOBODY &&
    bodies.distance(centre, boss) <= radiusTiles + bodies.radiusTiles[boss];
  for (const id of [...bossIsNear ? [boss] : [], ...nearby.subarray(0, count)]) {
    if (victims.length === MAX_AREA_VICTIMS) break;
    if (victims.includes(id) || harmRefusal(world, player, id)) continue;
    if (canSee(world, centre, id)) victims.push(id);
  }
  return victims;
}
