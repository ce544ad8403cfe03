/** Putting entities into the world and taking them out. */

import { Action, EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import type { World } from "../world.ts";

/** Returns the id of a new entity with zeroed stats, or `NOBODY` if no id is free. */
export function addEntity(world: World, kind: EntityKind, at: Spot, radiusTiles: number): number {
  const { bodies, fighters } = world;
  const id = world.ids.take(world.tick);
  if (id === NOBODY) return NOBODY;
  bodies.kind[id] = kind;
  bodies.x[id] = at.x;
  bodies.z[id] = at.z;
  bodies.radiusTiles[id] = radiusTiles;
  bodies.speed[id] = bodies.jumpTicks[id] = bodies.flags[id] = 0;
  bodies.action[id] = Action.Idle;
  bodies.heading[id] = NO_HEADING;
  fighters.species[id] = fighters.level[id] = 0;
  fighters.hp[id] = fighters.maxHp[id] = 0;
  fighters.might[id] = fighters.haste[id] = fighters.hardness[id] = 1;
  fighters.target[id] = NOBODY;
  fighters.nextAttackAt[id] = fighters.fightingUntil[id] = 0;
  fighters.slowedUntil[id] = fighters.stunnedUntil[id] = 0;
  fighters.metaVersion[id]++;
  world.grid.insert(id);
  world.awakeIsStale ||= kind === EntityKind.Player;
  return id;
}

/** The id may stay in `bodies.awake` until the next tick begins. */
export function removeEntity(world: World, id: number): void {
  world.awakeIsStale ||= world.bodies.kind[id] !== EntityKind.Drop;
  world.routes.cancel(id);
  world.grid.remove(id);
  world.reservedFor[id] = 0;
  world.bodies.kind[id] = EntityKind.None;
  world.bodies.action[id] = Action.Idle;
  world.ids.free(id, world.tick);
}

export function hasFlag(world: World, id: number, flag: Flag): boolean {
  return (world.bodies.flags[id] & flag) !== 0;
}

export function setFlag(world: World, id: number, flag: Flag, on: boolean): void {
  if (on) world.bodies.flags[id] |= flag;
  else world.bodies.flags[id] &= ~flag;
}

export function isAlive(world: World, id: number): boolean {
  return world.bodies.exists(id) && !hasFlag(world, id, Flag.Dead);
}
