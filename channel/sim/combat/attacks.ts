/** Players' auto-attacks, and the landing of every action whose time has come. */

import { ticksOf } from "../../../shared/constants.ts";
import { AUTO_ATTACKS } from "../../../shared/content/mod.ts";
import { Action, Flag } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import { weaponKindOf, WIND_UP_SECONDS } from "../../../shared/rules/mod.ts";
import { beginAction, endAction } from "../entities/actions.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import { landSwing } from "../items/gathering.ts";
import { landMobStrike } from "../mobs/chase.ts";
import { Intent, type Player } from "../players/player.ts";
import { returnToVillage } from "../players/travel.ts";
import type { World } from "../world.ts";
import { harm, harmRefusal, strike } from "./damage.ts";
import { IMPACT_SLACK_TILES, reachRefusal } from "./reach.ts";
import { landSkill, startQueuedSkill, victimsOf } from "./skills.ts";

const SPLASH_TILES = 3;

export function startAttacks(world: World): void {
  const { bodies, fighters } = world;
  for (const player of world.players) {
    const { id } = player;
    if (bodies.action[id] !== Action.Idle) continue;
    if (player.queuedSkill) {
      startQueuedSkill(world, player);
    } else if (player.intent === Intent.Attack && fighters.nextAttackAt[id] <= world.tick) {
      startAttack(world, player, fighters.target[id]);
    }
  }
}

/** Only from a standstill: otherwise a bow would kill everything while walking backwards. */
function startAttack(world: World, player: Player, target: number): void {
  const { id } = player;
  if (world.bodies.walk[id] !== NO_HEADING || hasFlag(world, id, Flag.Stunned)) return;
  if (harmRefusal(world, player, target) ?? reachRefusal(world, player, target)) return;
  const { intervalSeconds } = AUTO_ATTACKS[weaponKindOf(player.equipment)];
  world.fighters.nextAttackAt[id] = world.tick + ticksOf(intervalSeconds);
  beginAction(world, id, Action.Strike, ticksOf(WIND_UP_SECONDS), target);
}

export function landActions(world: World): void {
  const { bodies, fighters } = world;
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    const action: Action = bodies.action[id];
    if (action === Action.Idle || fighters.actionEndsAt[id] > world.tick) continue;
    endAction(world, id);
    const player = world.playerById[id];
    if (player) land(world, player, action, fighters.actionTarget[id]);
    else if (action === Action.Strike) landMobStrike(world, id, fighters.actionTarget[id]);
  }
}

function land(world: World, player: Player, action: Action, target: number): void {
  if (player.skill) return landSkill(world, player, player.skill, target);
  if (action === Action.Recall) return returnToVillage(world, player);
  if (action !== Action.Strike) return landSwing(world, player, player.node!);
  if (
    harmRefusal(world, player, target) ??
      reachRefusal(world, player, target, IMPACT_SLACK_TILES)
  ) return;
  const { power } = AUTO_ATTACKS[weaponKindOf(player.equipment)];
  const { chill: slowSeconds, splash } = player.effects;
  const beside = splash && victimsOf(world, player, target, SPLASH_TILES)[1];
  harm(world, player.id, target, { power, slowSeconds });
  if (beside && isAlive(world, beside)) strike(world, player.id, beside, power * splash);
}
