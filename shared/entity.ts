/** What the bytes that describe an entity mean. The numbers are on the wire: only add. */

/** No entity has this id. */
export const NOBODY = 0;

export enum EntityKind {
  None = 0,
  Player = 1,
  Mob = 2,
  Villager = 3,
  Drop = 4,
}

export enum Flag {
  Jumping = 1,
  Dead = 2,
  Fighting = 4,
  /** Has turned on fights with the other faction. */
  Pvp = 8,
  Slowed = 16,
  Stunned = 32,
  /** A mob in a later phase. */
  Enraged = 64,
  /** Behind a shield, or braced by a taunt. */
  Shielded = 128,
}

/** What an entity is seen doing. Walking is not here: the velocity tells it. */
export enum Action {
  Idle = 0,
  /** The wind-up of a swing, bite or shot. The blow lands as it ends. */
  Strike = 1,
  Cast = 2,
  Chop = 3,
  Mine = 4,
  Recall = 5,
}

export enum Faction {
  None = 0,
  Tide = 1,
  Ember = 2,
}
