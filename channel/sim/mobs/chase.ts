/** A mob in a fight: closing in, striking, and giving up. */

import { ticksOf } from "../../../shared/constants.ts";
import { MOBS } from "../../../shared/content/mod.ts";
import { Action, Flag, NOBODY } from "../../../shared/entity.ts";
import { headingOf, NO_HEADING } from "../../../shared/heading.ts";
import { strike, wound } from "../combat/damage.ts";
import { canSee, IMPACT_SLACK_TILES } from "../combat/reach.ts";
import { beginAction } from "../entities/actions.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { useAbility } from "./abilities.ts";
import { chase, GIVE_UP_TICKS, isPrey } from "./aggression.ts";
import { endFight } from "./camps.ts";
import { AiState } from "./state.ts";

const WIND_UP_TICKS = ticksOf(0.5);
const PURSUIT_PERIOD_TICKS = ticksOf(0.4);
const RETURN_TILES_PER_SECOND = 7;
/** One that isn't home by then is put there. */
const RETURN_TICKS = ticksOf(10);

export function pursue(world: World, mob: number): void {
  const { bodies, fighters, ai, routes, tick } = world;
  // Time spent stunned doesn't count towards giving up.
  if (hasFlag(world, mob, Flag.Stunned)) return void ai.deadline[mob]++;
  if (bodies.action[mob] !== Action.Idle) return;
  const prey = fighters.target[mob];
  if (!isPrey(world, mob, prey)) return retarget(world, mob);
  if (ai.deadline[mob] <= tick) return giveUpOn(world, mob, prey);
  if (useAbility(world, mob)) return;

  if (!canReach(world, mob, prey, 0)) {
    if (routes.isActive(mob) ? world.isTurnOf(mob, PURSUIT_PERIOD_TICKS) : world.isTurnOf(mob, 3)) {
      routes.request(mob, bodies.x[prey], bodies.z[prey], bodies.radiusTiles[mob] + 0.5);
    }
    return;
  }
  routes.cancel(mob);
  if (fighters.nextAttackAt[mob] > tick) return;
  const { style, attackSeconds } = MOBS[fighters.species[mob]];
  ai.lunge[mob] = style !== "ranged"
    ? headingOf(bodies.x[prey] - bodies.x[mob], bodies.z[prey] - bodies.z[mob])
    : NO_HEADING;
  ai.deadline[mob] = tick + GIVE_UP_TICKS;
  ai.outOfReach.delete(mob);
  fighters.nextAttackAt[mob] = tick + ticksOf(attackSeconds);
  beginAction(world, mob, Action.Strike, WIND_UP_TICKS, prey);
}

export function landMobStrike(world: World, mob: number, prey: number): void {
  if (!isPrey(world, mob, prey) || !canReach(world, mob, prey, IMPACT_SLACK_TILES)) return;
  const returned = strike(world, mob, prey, 1) * (world.playerById[prey]!.effects.thorns ?? 0);
  if (returned > 0 && isAlive(world, prey)) wound(world, prey, mob, returned);
}

function canReach(world: World, mob: number, prey: number, slackTiles: number): boolean {
  const { bodies } = world;
  const rangeTiles = MOBS[world.fighters.species[mob]].rangeTiles + bodies.radiusTiles[mob];
  return bodies.distance(mob, prey) <= rangeTiles + slackTiles && canSee(world, mob, prey);
}

/** A mob that gives up on all its attackers goes home, so nobody earns a kill from a ledge. */
function giveUpOn(world: World, mob: number, prey: number): void {
  const { outOfReach } = world.ai;
  const { characterId } = world.playerById[prey]!;
  outOfReach.set(mob, (outOfReach.get(mob) ?? new Set<number>()).add(characterId));
  retarget(world, mob);
}

/** Chases the reachable attacker who has done the most damage, or goes home if there is none. */
function retarget(world: World, mob: number): void {
  const { damageTo, outOfReach } = world.ai;
  let worst: Player | undefined;
  let most = 0;
  for (const [characterId, damage] of damageTo.get(mob) ?? []) {
    const player = world.playerByCharacter.get(characterId);
    if (!player || damage <= most || !isPrey(world, mob, player.id)) continue;
    if (outOfReach.get(mob)?.has(characterId) && !canReach(world, mob, player.id, 0)) continue;
    [worst, most] = [player, damage];
  }
  if (worst) chase(world, mob, worst);
  else goHome(world, mob);
}

function goHome(world: World, mob: number): void {
  const { fighters, ai } = world;
  const home = ai.home[mob];
  ai.state[mob] = AiState.Returning;
  ai.deadline[mob] = world.tick + RETURN_TICKS;
  endFight(world, mob);
  fighters.target[mob] = NOBODY;
  fighters.pace[mob] = RETURN_TILES_PER_SECOND;
  fighters.slowedUntil[mob] = 0;
  world.routes.request(mob, home.x, home.z, home.radiusTiles / 2);
}
