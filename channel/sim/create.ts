import { VILLAGER_ROLES } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import { villagersOf } from "../../shared/rules/mod.ts";
import type { Terrain } from "../../shared/terrain/types.ts";
import { addEntity } from "./entities/entities.ts";
import { populateCamps } from "./mobs/camps.ts";
import { World } from "./world.ts";

export const DEFAULT_MOBS = 1000;
/** The other entity ids are for drops and villagers. */
export const MAX_MOBS_AND_PLAYERS = 5000;

const VILLAGER_RADIUS_TILES = 0.4;

/**
 * An island with its villagers and mobs. The seed decides loot and forge rolls, so a live channel
 * keeps it secret.
 */
export function createWorld(
  terrain: Terrain,
  secretSeed: readonly number[],
  mobs: number = DEFAULT_MOBS,
): World {
  const world = new World(terrain, secretSeed);
  addVillagers(world);
  populateCamps(world, mobs);
  return world;
}

export function addVillagers(world: World): void {
  for (const post of villagersOf(world.terrain)) {
    const at = world.land.isOpen(post.x, post.z) ? post : world.land.nearestOpen(post.x, post.z);
    const id = addEntity(world, EntityKind.Villager, at, VILLAGER_RADIUS_TILES);
    world.villagers.push(id);
    world.fighters.species[id] = VILLAGER_ROLES.indexOf(post.role);
    world.bodies.heading[id] = post.heading;
  }
}
