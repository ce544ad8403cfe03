/** The three records that describe entities, each encoder beside its decoder. */

import type { Action, EntityKind, Faction } from "../entity.ts";
import type { Reader, Writer } from "./bytes.ts";
import { standIn } from "./fields.ts";

/**
 * What seldom changes.
 *
 *     id u16 | kind u8 | species u8 | faction u8 | level u8 | weapon u8 | refine u8 | maxHp u16 | name
 */
export interface EntityMeta {
  id: number;
  kind: EntityKind;
  /** A place in `MOBS`, `VILLAGER_ROLES` or, for a drop, `ITEMS`. For a player, the armour's. */
  species: number;
  faction: Faction;
  level: number;
  /** The place in `ITEMS` of the weapon in hand, or 0, and its refinement. */
  weapon: number;
  refine: number;
  maxHp: number;
  /** Only players have one: the client words the others from their species. */
  name: string;
}

export function writeMeta(to: Writer, meta: EntityMeta): void {
  to.u16(meta.id);
  to.u8(meta.kind);
  to.u8(standIn(meta.species));
  to.u8(meta.faction);
  to.u8(meta.level);
  to.u8(standIn(meta.weapon));
  to.u8(meta.refine);
  to.u16(meta.maxHp);
  to.text(meta.name);
}

export function readMeta(from: Reader): EntityMeta {
  return {
    id: from.u16(),
    kind: from.u8(),
    species: from.u8(),
    faction: from.u8(),
    level: from.u8(),
    weapon: from.u8(),
    refine: from.u8(),
    maxHp: from.u16(),
    name: from.text(),
  };
}

/**
 * What changes often. Positions are in eighths of a tile and velocities in eighths a second.
 *
 *     id u16 | x i16 | z i16 | vx i8 | vz i8 | hp u16 | flags u8 | heading u8 | action u8
 */
export interface EntityState {
  id: number;
  x: number;
  z: number;
  /** The velocity that it walks at, which a wall or a shove doesn't change. */
  vx: number;
  vz: number;
  /** For a drop, its count. */
  hp: number;
  flags: number;
  heading: number;
  action: Action;
}

export const STATE_BYTES = 13;

function saturate(velocity: number): number {
  return Math.max(-128, Math.min(127, velocity));
}

export function writeState(to: Writer, state: EntityState): void {
  to.u16(state.id);
  to.u16(state.x);
  to.u16(state.z);
  to.u8(saturate(state.vx));
  to.u8(saturate(state.vz));
  to.u16(state.hp);
  to.u8(state.flags);
  to.u8(state.heading);
  to.u8(state.action);
}

export function readState(from: Reader): EntityState {
  return {
    id: from.u16(),
    x: from.i16(),
    z: from.i16(),
    vx: from.i8(),
    vz: from.i8(),
    hp: from.u16(),
    flags: from.u8(),
    heading: from.u8(),
    action: from.u8(),
  };
}

/**
 * A change of position alone, in eighths of a tile.
 *
 *     id u16 | dx i8 | dz i8
 */
export const STEP_BYTES = 4;

export function fitsStep(dx: number, dz: number): boolean {
  return saturate(dx) === dx && saturate(dz) === dz;
}

/** The four bytes as one number, for `Writer.u32`. */
export function packStep(id: number, dx: number, dz: number): number {
  return id | (dx & 0xff) << 16 | dz << 24;
}
