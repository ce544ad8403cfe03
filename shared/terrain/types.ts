/**
 * What an island is made of. Columns and rows count blocks along x and z, heights count blocks up,
 * and fields named `x`, `z` or `…Tiles` are in tiles.
 */

/** The kind of an island's land. The three built-in islands have their biomes' keys. */
export type Biome = "forest" | "desert" | "ice";

/** An island's key. */
export type ZoneKey = string;

/** One island, computed on demand. The same biome and seed give the same bits on every engine. */
export interface Terrain {
  readonly zone: ZoneKey;
  readonly biome: Biome;
  readonly seed: number;
  /** Set for an expedition's islet. Its camps are its encounters, and its village its landing. */
  readonly islet?: true;
  readonly layout: Layout;
  /** The clearings at which roads end, from the nearest to the village. */
  readonly waysides: readonly Area[];
  /** The top of the ground that feet stand on: sea bed under water, deck on the dock. */
  heightAt(column: number, row: number): number;
  /** What the top block is made of: an index into `SURFACES`. */
  surfaceAt(column: number, row: number): number;
  /** Computes one chunk, and needs no other. */
  chunk(chunkX: number, chunkZ: number): Chunk;
  /** The plant with this planting id, or undefined for any other number. */
  plant(id: number): Plant | undefined;
}

export enum Obstacle {
  None,
  Water,
  /** A wall, a boulder or anything else that never goes away. */
  Fixed,
  /** A tree or ore: it stops blocking while it is depleted. */
  Node,
}

/** 32 x 32 columns, row by row. */
export interface Chunk {
  readonly heights: Uint8Array;
  readonly surfaces: Uint8Array;
  readonly obstacles: Uint8Array;
  /** A plant's footprint lies wholly inside its chunk. */
  readonly plants: readonly Plant[];
}

export interface Plant {
  /** The planting id: `row * ISLAND_COLUMNS + column`. */
  readonly id: number;
  /** An index into `SPECIES`. */
  readonly species: number;
  /** The footprint's corner with the lowest coordinates. */
  readonly column: number;
  readonly row: number;
  /** The height of the ground that it stands on. */
  readonly heightBlocks: number;
  /** Random bits, 0..255, from which the client picks a turn, a shape and a tint. */
  readonly variety: number;
}

/** What gathering yields. Each zone has its own item for each. */
export type Resource = "wood" | "ore" | "gem";

export interface Species {
  readonly key: string;
  readonly zone: Biome;
  /** The side of the square that it blocks; 0 for grass and flowers. */
  readonly footprintBlocks: number;
  /** Set for the plants that can be gathered, which are called nodes. */
  readonly resource?: Resource;
}

/** What a block is made of. Colours are 0xRRGGBB, in sRGB. */
export interface Surface {
  readonly key: string;
  readonly top: number;
  readonly side: number;
}

export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface Area extends Spot {
  readonly radiusTiles: number;
}

/** A villager's key. */
export type VillagerRole = string;

export interface VillagerPost extends Spot {
  readonly role: VillagerRole;
  readonly heading: number;
}

export type StructureKind =
  | "hall"
  | "house"
  | "forge"
  | "stall"
  | "well"
  | "windmill"
  | "lighthouse"
  | "lamp"
  | "banner"
  | "fence"
  | "bench"
  | "planter"
  | "crates"
  | "bollard"
  | "ferry"
  | "beacon"
  | "menhir"
  | "garden"
  | "campfire"
  | "tent"
  | "ruin";

/** Something built. It blocks exactly its rectangle of columns. */
export interface Structure {
  readonly kind: StructureKind;
  readonly column: number;
  readonly row: number;
  readonly widthBlocks: number;
  readonly depthBlocks: number;
  /** The height of the ground that it stands on; sea level for the ferry. */
  readonly heightBlocks: number;
  /** Quarter turns from +z towards +x to the side that is its front. */
  readonly facing: number;
}

export interface Camp extends Area {
  /** 0 for the camps nearest to the village, rising to 1 for the farthest. */
  readonly remoteness: number;
}

/** The places that matter to the game. Each can be reached on foot from `spawn`, and back. */
export interface Layout {
  /** The safe area. */
  readonly village: Area;
  readonly spawn: Spot;
  /** Open ground on the dock, where the ferry's passengers land. */
  readonly dock: Spot;
  readonly summit: Spot;
  /** Exactly one elder, smith (beside the forge), merchant and ferryman, and some others. */
  readonly villagers: readonly VillagerPost[];
  readonly structures: readonly Structure[];
  /** In rising order of remoteness. */
  readonly camps: readonly Camp[];
  /** The boss's flat, open arena. */
  readonly lair: Area;
}
