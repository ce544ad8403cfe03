/** Mobs' abilities: each marks circles on the ground, and lands on whoever is in them later. */

import { TICK_HZ, ticksOf } from "../../../shared/constants.ts";
import { mobNumber, MOBS } from "../../../shared/content/mod.ts";
import { Action, EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { harm, heal } from "../combat/damage.ts";
import { isHarmful } from "../combat/harm.ts";
import { beginAction } from "../entities/actions.ts";
import { isAlive, setFlag } from "../entities/entities.ts";
import { isInVillage, openSpotNear } from "../land/places.ts";
import { placeBody } from "../motion/mod.ts";
import type { Player } from "../players/player.ts";
import type { Hazard, World } from "../world.ts";
import { chase, GIVE_UP_TICKS } from "./aggression.ts";
import { spawnMob } from "./camps.ts";
import { markCircles, queueHazard } from "./circles.ts";

/** How many summoned mobs one mob may have, and one world. Any more don't come. */
const MAX_SUMMONS = { mob: 12, world: 100 };

const nearby = new Uint16Array(64);

/** Returns whether it began one, in which case it does nothing else this tick. */
export function useAbility(world: World, mob: number): boolean {
  const { fighters, ai, tick } = world;
  const { phases } = MOBS[fighters.species[mob]];
  const share = fighters.hp[mob] / fighters.maxHp[mob];
  // `phase` counts those that have begun, so that healing doesn't take a mob back to an earlier one.
  for (; phases[ai.phase[mob]]?.health >= share; ai.phase[mob]++) {
    if (phases[ai.phase[mob]].health === 1) continue;
    setFlag(world, mob, Flag.Enraged, true);
    world.outbox.show(mob, { type: "flourish", source: mob, kind: "enrage" });
  }
  if (ai.phase[mob] === 0 || ai.nextAbilityAt[mob] > tick) return false;

  const { abilities, everySeconds } = phases[ai.phase[mob] - 1];
  const ability = abilities[ai.abilityTurn[mob]++ % abilities.length];
  const delayTicks = ticksOf(ability.delaySeconds);
  markCircles(world, mob, ability);
  ai.nextAbilityAt[mob] = tick + ticksOf(everySeconds);
  // Standing still for this doesn't count towards giving up.
  ai.deadline[mob] = Math.min(ai.deadline[mob] + delayTicks, tick + GIVE_UP_TICKS);
  world.routes.cancel(mob);
  beginAction(world, mob, Action.Cast, delayTicks);
  return true;
}

export function landHazards(world: World): void {
  while (world.hazards[0]?.landsAt <= world.tick) {
    const hazard = world.hazards.shift()!;
    const { landsAt, repeats, follows } = hazard;
    if (repeats > 0) {
      queueHazard(world, { ...hazard, landsAt: landsAt + TICK_HZ, repeats: repeats - 1 });
    }
    const { x, z } = world.bodies;
    land(world, world.playerById[follows] ? { ...hazard, x: x[follows], z: z[follows] } : hazard);
  }
}

function land(world: World, hazard: Hazard): void {
  const { source, ability, x, z } = hazard;
  if (ability.leap) placeBody(world, source, x, z);
  const victims = isHarmful(ability)
    ? world.players.filter((it) => isCaught(world, hazard, it))
    : [];
  const power = (ability.power ?? 0) / (ability.shared ? victims.length : 1);
  for (const { id } of victims) harm(world, source, id, { ...ability, power });
  if (ability.heal) healMobs(world, hazard, ability.heal);
  for (let left = ability.summon?.count ?? 0; left > 0; left--) {
    summon(world, hazard, mobNumber(ability.summon!.mob));
  }
}

function isCaught(world: World, hazard: Hazard, { id, unseen }: Player): boolean {
  const tiles = world.bodies.distanceTo(id, hazard.x, hazard.z);
  return tiles <= hazard.radiusTiles && tiles >= (hazard.ability.safeTiles ?? 0) && !unseen &&
    isAlive(world, id) && !isInVillage(world, id);
}

function healMobs(world: World, { source, x, z, radiusTiles }: Hazard, share: number): void {
  const { bodies, fighters } = world;
  for (const id of nearby.subarray(0, world.grid.near(x, z, radiusTiles, nearby))) {
    if (bodies.kind[id] !== EntityKind.Mob || !isAlive(world, id)) continue;
    // Only a boss heals a boss: a share of its health is too much for any other.
    if (id === world.boss && id !== source) continue;
    if (fighters.hp[id] < fighters.maxHp[id]) heal(world, source, id, share * fighters.maxHp[id]);
  }
}

/** It has its summoner's scale and, as far as its own allow, level. It joins the fight at once. */
function summon(world: World, hazard: Hazard, species: number): void {
  const { fighters, ai } = world;
  const { source } = hazard;
  const own = [...ai.summoners.values()].filter((summoner) => summoner === source);
  if (own.length >= MAX_SUMMONS.mob || ai.summoners.size >= MAX_SUMMONS.world) return;
  const [lowest, highest] = MOBS[species].levels;
  const level = Math.max(lowest, Math.min(highest, fighters.level[source]));
  const scale = { toughness: 1, strength: fighters.might[source], speed: fighters.haste[source] };
  const id = spawnMob(world, { home: ai.home[source], species, level }, scale);
  if (id === NOBODY) return;
  const { x, z } = openSpotNear(world, hazard, hazard.radiusTiles);
  placeBody(world, id, x, z);
  ai.summoners.set(id, source);
  world.awakeIsStale = true;
  world.outbox.show(id, { type: "flourish", source: id, kind: "arrive" });
  const prey = world.playerById[fighters.target[source]];
  if (prey) chase(world, id, prey);
}
