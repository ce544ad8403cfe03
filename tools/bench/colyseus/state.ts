/** The same fields as Ilha's entity records, in the same widths. */

import { schema, type SchemaType, t } from "@colyseus/schema";
import { HEADING_X, HEADING_Z } from "../../../shared/heading.ts";
import { POSITION_SCALE, quantise } from "../../../shared/protocol/mod.ts";
import type { World } from "../../../channel/sim/mod.ts";

export const Entity = schema({
  x: t.int16(),
  z: t.int16(),
  vx: t.int8(),
  vz: t.int8(),
  hp: t.uint16(),
  flags: t.uint8(),
  heading: t.uint8(),
  action: t.uint8(),
  kind: t.uint8(),
  species: t.uint8(),
  level: t.uint8(),
  maxHp: t.uint16(),
  name: t.string(),
}, "Entity");
export type Entity = SchemaType<typeof Entity>;

export const IslandState = schema({ entities: t.map(Entity).view() }, "IslandState");
export type IslandState = SchemaType<typeof IslandState>;

export function describe(world: World, id: number): Entity {
  const { bodies, fighters, playerById } = world;
  const entity = new Entity();
  entity.kind = bodies.kind[id];
  entity.species = fighters.species[id];
  entity.level = fighters.level[id];
  entity.maxHp = fighters.maxHp[id];
  entity.name = playerById[id]?.name ?? "";
  mirror(world, id, entity);
  return entity;
}

/** Copies what changes often, and tells whether any of it did. */
export function mirror({ bodies, fighters }: World, id: number, entity: Entity): boolean {
  const speed = bodies.speed[id] * POSITION_SCALE;
  const x = quantise(bodies.x[id]);
  const z = quantise(bodies.z[id]);
  const vx = Math.round(HEADING_X[bodies.walk[id]] * speed) | 0;
  const vz = Math.round(HEADING_Z[bodies.walk[id]] * speed) | 0;
  const hp = Math.ceil(fighters.hp[id]);
  const isSame = x === entity.x && z === entity.z && vx === entity.vx && vz === entity.vz &&
    hp === entity.hp && bodies.flags[id] === entity.flags &&
    bodies.heading[id] === entity.heading && bodies.action[id] === entity.action;
  if (isSame) return false;
  entity.x = x;
  entity.z = z;
  entity.vx = vx;
  entity.vz = vz;
  entity.hp = hp;
  entity.flags = bodies.flags[id];
  entity.heading = bodies.heading[id];
  entity.action = bodies.action[id];
  return true;
}
