/** Questions about the island's places. */

import { VILLAGER_ROLES } from "../../../shared/content/mod.ts";
import { HEADING_X, HEADING_Z } from "../../../shared/heading.ts";
import { isInside, SERVICE_RANGE_TILES } from "../../../shared/rules/mod.ts";
import type { Spot, VillagerRole } from "../../../shared/terrain/types.ts";
import type { World } from "../world.ts";

const SPAWN_SPREAD_TILES = 1.5;

/** A random point within a distance of a centre. It may be blocked. */
export function pointNear(world: World, centre: Spot, radiusTiles: number): Spot {
  const heading = world.random.between(1, 255);
  const tiles = radiusTiles * Math.sqrt(world.random.fraction());
  return { x: centre.x + HEADING_X[heading] * tiles, z: centre.z + HEADING_Z[heading] * tiles };
}

export function openSpotNear(world: World, centre: Spot, radiusTiles: number): Spot {
  const { x, z } = pointNear(world, centre, radiusTiles);
  return world.land.nearestOpen(x, z);
}

/** The village, or on an islet the last encounter that was cleared. */
export function spawnSpot(world: World): Spot {
  const { spawn, camps, lair } = world.terrain.layout;
  const centre = [spawn, ...camps, lair][world.expedition?.stage ?? 0];
  return openSpotNear(world, centre, SPAWN_SPREAD_TILES);
}

export function isInVillage(world: World, id: number): boolean {
  return isInside(world.terrain.layout.village, world.bodies.x[id], world.bodies.z[id]);
}

/** Whether a player stands near enough to a villager of this role to be served. */
export function isServedBy(world: World, id: number, role: VillagerRole): boolean {
  return world.villagers.some((villager) =>
    VILLAGER_ROLES[world.fighters.species[villager]] === role &&
    world.bodies.distance(id, villager) <= SERVICE_RANGE_TILES
  );
}
