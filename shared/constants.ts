/** Raised only when the wire cannot grow by adding a message. */
export const PROTOCOL_VERSION = 1;

export const TICK_HZ = 30;
export const TICK_SECONDS = 1 / TICK_HZ;

/** A tile is a metre. Positions are in tiles, from 0 to `ISLAND_TILES` on x and z. */
export const BLOCKS_PER_TILE = 2;
export const ISLAND_TILES = 1024;
export const ISLAND_COLUMNS = ISLAND_TILES * BLOCKS_PER_TILE;
/** An islet lies in the corner at 0, 0. */
export const ISLET_TILES = 128;
export const CHUNK_COLUMNS = 32;
export const CHUNK_TILES = CHUNK_COLUMNS / BLOCKS_PER_TILE;
export const ISLAND_CHUNKS = ISLAND_COLUMNS / CHUNK_COLUMNS;

export const WALK_TILES_PER_SECOND = 5;

/** The area of interest: how far a player is told of entities, and of how many. */
export const AOI_RADIUS = 40;
export const AOI_MAX_ENTITIES = 60;

/** The whole number of ticks nearest to a time. */
export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICK_HZ);
}
