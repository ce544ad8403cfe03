/** Mobs' abilities: each marks circles on the ground, and lands on whoever is in them later. */

import { AOI_RADIUS, ticksOf } from "../../../shared/constants.ts";
import type { Ability } from "../../../shared/content/abilities.ts";
import { mobNumber, MOBS } from "../../../shared/content/mod.ts";
import { Action, EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { isInside } from "../../../shared/rules/mod.ts";
import { harm, heal, isHarmful } from "../combat/damage.ts";
import { beginAction } from "../entities/actions.ts";
import { isAlive, setFlag } from "../entities/entities.ts";
import { isInVillage, openSpotNear } from "../land/places.ts";
import { placeBody } from "../motion/mod.ts";
import type { Hazard, World } from "../world.ts";
import { chase, GIVE_UP_TICKS, isPrey } from "./aggression.ts";
import { spawnMob } from "./camps.ts";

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
  for (const id of centresOf(world, mob, ability)) markCircle(world, mob, id, ability);
  ai.nextAbilityAt[mob] = tick + ticksOf(everySeconds);
  // Standing still for this doesn't count towards giving up.
  ai.deadline[mob] = Math.min(ai.deadline[mob] + delayTicks, tick + GIVE_UP_TICKS);
  world.routes.cancel(mob);
  beginAction(world, mob, Action.Cast, delayTicks);
  return true;
}

function centresOf(world: World, mob: number, { at, count }: Ability): number[] {
  if (at !== "players") return [at === "self" ? mob : world.fighters.target[mob]];
  const candidates = world.players.map(({ id }) => id)
    .filter((id) => world.bodies.distance(mob, id) <= AOI_RADIUS / 2 && isPrey(world, mob, id));
  const victims: number[] = [];
  while (victims.length < count && candidates.length > 0) {
    victims.push(...candidates.splice(world.random.between(0, candidates.length - 1), 1));
  }
  return victims;
}

/** Only a circle that harms is shown in red. */
function markCircle(world: World, source: number, under: number, ability: Ability): void {
  const { bodies, hazards } = world;
  const circle = {
    source,
    x: bodies.x[under],
    z: bodies.z[under],
    radiusTiles: ability.radiusTiles,
  };
  const ticks = ticksOf(ability.delaySeconds);
  const landsAt = world.tick + ticks;
  const place = hazards.findLastIndex((other) => other.landsAt <= landsAt) + 1;
  hazards.splice(place, 0, { ...circle, ability, landsAt });
  if (isHarmful(ability)) world.outbox.show(source, { type: "telegraph", ...circle, ticks });
}

export function landHazards(world: World): void {
  while (world.hazards[0]?.landsAt <= world.tick) {
    const hazard = world.hazards.shift()!;
    if (isAlive(world, hazard.source)) land(world, hazard);
  }
}

function land(world: World, hazard: Hazard): void {
  const { bodies } = world;
  const { source, ability, x, z } = hazard;
  if (ability.leap) placeBody(world, source, x, z);
  for (const { id, unseen } of isHarmful(ability) ? world.players : []) {
    if (unseen || !isAlive(world, id) || !isInside(hazard, bodies.x[id], bodies.z[id])) continue;
    if (!isInVillage(world, id)) harm(world, source, id, ability);
  }
  if (ability.heal) healMobs(world, hazard, ability.heal);
  for (let left = ability.summon?.count ?? 0; left > 0; left--) {
    summon(world, hazard, mobNumber(ability.summon!.mob));
  }
}

function healMobs(world: World, { source, x, z, radiusTiles }: Hazard, share: number): void {
  const { bodies, fighters } = world;
  for (const id of nearby.subarray(0, world.grid.near(x, z, radiusTiles, nearby))) {
    if (bodies.kind[id] !== EntityKind.Mob || !isAlive(world, id)) continue;
    if (fighters.hp[id] < fighters.maxHp[id]) heal(world, source, id, share * fighters.maxHp[id]);
  }
}

/** It has its summoner's level, as far as its own levels allow, and joins the fight at once. */
function summon(world: World, hazard: Hazard, species: number): void {
  const { fighters, ai } = world;
  const { source } = hazard;
  const own = [...ai.summoners.values()].filter((summoner) => summoner === source);
  if (own.length >= MAX_SUMMONS.mob || ai.summoners.size >= MAX_SUMMONS.world) return;
  const [lowest, highest] = MOBS[species].levels;
  const level = Math.max(lowest, Math.min(highest, fighters.level[source]));
  const id = spawnMob(world, { home: ai.home[source], species, level });
  if (id === NOBODY) return;
  const { x, z } = openSpotNear(world, hazard, hazard.radiusTiles);
  placeBody(world, id, x, z);
  ai.summoners.set(id, source);
  world.awakeIsStale = true;
  world.outbox.show(id, { type: "flourish", source: id, kind: "arrive" });
  const prey = world.playerById[fighters.target[source]];
  if (prey) chase(world, id, prey);
}
