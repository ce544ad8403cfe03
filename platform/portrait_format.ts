/**
 * What a channel shows the panoptico of its world, as JSON. There may be thousands of entities
 * five times a second, so each is a tuple. Positions are whole numbers of `PORTRAIT_UNITS_PER_TILE`.
 */

export const PORTRAIT_INTERVAL_MS = 200;
export const PORTRAIT_UNITS_PER_TILE = 8;

export type PortraitPlayer = [
  id: number,
  x: number,
  z: number,
  hpPercent: number,
  level: number,
  faction: number,
  name: string,
];

export enum MobState {
  Asleep,
  Awake,
  Boss,
}

export type PortraitMob = [id: number, x: number, z: number, state: MobState];

/** An entity and the target that it chases. Both are alive, and in the same portrait. */
export type PortraitChase = [chaserId: number, targetId: number];

/** A player's id, then x and z of each corner still ahead. */
export type PortraitRoute = [id: number, ...corners: number[]];

export interface Portrait {
  readonly tick: number;
  readonly players: readonly PortraitPlayer[];
  /** The living ones. */
  readonly mobs: readonly PortraitMob[];
  readonly chases: readonly PortraitChase[];
  readonly routes: readonly PortraitRoute[];
}
