/**
 * Plants a chunk. Whatever blocks has a ring of open, even ground round it inside the chunk, so it
 * can always be walked round, and planting never closes a way.
 */

import { BLOCKS_PER_TILE, CHUNK_COLUMNS, ISLAND_COLUMNS } from "../constants.ts";
import { createRandom, hash, length, noise, type Random } from "./noise.ts";
import { Habitat, SPECIES } from "./species.ts";
import { Cover } from "./surfaces.ts";
import { type Biome, Obstacle, type Plant, type Resource, type Spot } from "./types.ts";

/** What planting needs to know of an island. */
export interface Soil {
  readonly biome: Biome;
  readonly seed: number;
  /** What a new player needs first grows round it. */
  readonly village?: Spot;
  /** Multiplies the tries at plants that block. */
  readonly density?: number;
  /** Whether a plant that blocks may grow here by chance. */
  isWild(x: number, z: number, resource?: Resource): boolean;
  /** Whether a column can be walked to. */
  isReachable(column: number, row: number): boolean;
}

/** A chunk that has its ground and structures, but no plants yet. */
export interface BareChunk {
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly heights: Uint8Array;
  readonly covers: Uint8Array;
  readonly obstacles: Uint8Array;
}

const BLOCKING_TRIES = 22;
const SMALL_TRIES = 64;
const RING_BLOCKS = 2;
/** Blocking plants keep this far apart, which leaves room to fight among them. */
const SPACING_BLOCKS = 8;
const GROVE_TILES = 22;
const CROSS = [0, 1, -1, CHUNK_COLUMNS, -CHUNK_COLUMNS];

const HABITATS: Readonly<Partial<Record<Cover, Habitat>>> = {
  [Cover.Beach]: Habitat.Shore,
  [Cover.Meadow]: Habitat.Meadow,
  [Cover.LushMeadow]: Habitat.Meadow,
  [Cover.Bluff]: Habitat.Meadow,
  [Cover.Woods]: Habitat.Woods,
  [Cover.DeepWoods]: Habitat.Woods,
  [Cover.Highland]: Habitat.Highland,
  [Cover.Scree]: Habitat.Highland,
  [Cover.Peak]: Habitat.Peak,
};

/**
 * What a new player needs first grows round the village, in blocks east and south of the well.
 * Each is 4 to 9 past a multiple of 16, which keeps it clear of a chunk's rim wherever the well is.
 */
const STARTERS: readonly (readonly [Resource, east: number, south: number])[] = [
  ["wood", -23, 24],
  ["wood", 20, 24],
  ["wood", -39, -27],
  ["wood", -55, -27],
  ["wood", 54, -26],
  ["wood", 54, 9],
  ["wood", -56, 9],
  ["wood", 41, 24],
  ["wood", 24, -55],
  ["wood", -25, -55],
  ["ore", -55, -11],
  ["ore", -60, 20],
  ["ore", 52, -11],
  ["ore", 56, 21],
  ["ore", 41, -44],
  ["ore", -44, -44],
  ["ore", 9, -56],
  ["ore", -12, -57],
];

const NUDGES = [[0, 0], [4, 0], [-4, 0], [0, 4], [0, -4], [4, 4], [-4, 4], [4, -4], [-4, -4]];

export class Planter {
  readonly #soil: Soil;
  readonly #blocking: number[] = [];
  readonly #small: number[] = [];

  constructor(soil: Soil) {
    this.#soil = soil;
    SPECIES.forEach(({ zone, footprintBlocks }, species) => {
      if (zone === soil.biome) (footprintBlocks > 0 ? this.#blocking : this.#small).push(species);
    });
  }

  /** Returns the chunk's plants, having marked their footprints among its obstacles. */
  plant(bare: BareChunk): Plant[] {
    const random = createRandom(hash(this.#soil.seed + 12, bare.firstColumn, bare.firstRow));
    const plants: Plant[] = [];
    if (!bare.obstacles.includes(Obstacle.None)) return plants;
    this.#plantStarters(bare, plants);
    for (let tries = 0; tries < BLOCKING_TRIES * (this.#soil.density ?? 1); tries++) {
      const x = RING_BLOCKS + Math.floor(random() * (CHUNK_COLUMNS - 2 * RING_BLOCKS - 1));
      const z = RING_BLOCKS + Math.floor(random() * (CHUNK_COLUMNS - 2 * RING_BLOCKS - 1));
      const species = this.#choose(this.#blocking, bare, x, z, random);
      if (species === undefined || !this.#isWild(bare, x, z, species)) continue;
      this.#tryBlocking(bare, plants, x, z, species);
    }
    // One try in each square of 4 x 4 columns, so that no two small plants share a column.
    for (let square = 0; square < SMALL_TRIES; square++) {
      const x = square % 8 * 4 + Math.floor(random() * 4);
      const z = Math.floor(square / 8) * 4 + Math.floor(random() * 4);

      const species = this.#choose(this.#small, bare, x, z, random);
      if (species === undefined || !isBed(bare, x, z)) continue;
      plants.push(this.#describe(bare, x, z, species));
    }
    return plants;
  }

  #plantStarters(bare: BareChunk, plants: Plant[]): void {
    const { village } = this.#soil;
    if (!village) return;
    for (const [resource, east, south] of STARTERS) {
      const x = village.x * BLOCKS_PER_TILE + east - bare.firstColumn;
      const z = village.z * BLOCKS_PER_TILE + south - bare.firstRow;
      if (x < 0 || z < 0 || x >= CHUNK_COLUMNS || z >= CHUNK_COLUMNS) continue;
      const kinds = this.#blocking.filter((species) =>
        SPECIES[species].resource === resource && SPECIES[species].percents[Habitat.Woods] > 0
      );
      const species = kinds[hash(this.#soil.seed, east, south) % kinds.length];
      // A road or a step may be in the way. Once one try succeeds, spacing rejects the others.
      for (const [aside, along] of NUDGES) {
        this.#tryBlocking(bare, plants, x + aside, z + along, species);
      }
    }
  }

  #choose(
    among: number[],
    bare: BareChunk,
    x: number,
    z: number,
    random: Random,
  ): number | undefined {
    const habitat = HABITATS[bare.covers[z * CHUNK_COLUMNS + x] as Cover];
    if (habitat === undefined) return undefined;
    const groveX = (bare.firstColumn + x) / BLOCKS_PER_TILE / GROVE_TILES;
    const groveZ = (bare.firstRow + z) / BLOCKS_PER_TILE / GROVE_TILES;
    let roll = random() * 100;
    for (const species of among) {
      const percent = SPECIES[species].percents[habitat];
      if (percent === 0) continue;
      // Each species thrives in patches of its own, which gives groves and drifts of flowers.
      const vigour = 1 + 2 * noise(this.#soil.seed + 100 + species, groveX, groveZ);
      roll -= percent * Math.max(0, vigour);
      if (roll < 0) return species;
    }
    return undefined;
  }

  #isWild(bare: BareChunk, x: number, z: number, species: number): boolean {
    const tileX = (bare.firstColumn + x + 1) / BLOCKS_PER_TILE;
    const tileZ = (bare.firstRow + z + 1) / BLOCKS_PER_TILE;
    return this.#soil.isWild(tileX, tileZ, SPECIES[species].resource);
  }

  #tryBlocking(bare: BareChunk, plants: Plant[], x: number, z: number, species: number): void {
    const { footprintBlocks, resource } = SPECIES[species];
    const column = bare.firstColumn + x;
    const row = bare.firstRow + z;
    if (plants.some((other) => length(other.column - column, other.row - row) < SPACING_BLOCKS)) {
      return;
    }
    if (!hasRoom(bare, x, z, footprintBlocks)) return;
    if (resource !== undefined && !this.#soil.isReachable(column, row)) return;
    for (let south = 0; south < footprintBlocks; south++) {
      const first = (z + south) * CHUNK_COLUMNS + x;
      bare.obstacles.fill(
        resource ? Obstacle.Node : Obstacle.Fixed,
        first,
        first + footprintBlocks,
      );
    }
    plants.push(this.#describe(bare, x, z, species));
  }

  #describe(bare: BareChunk, x: number, z: number, species: number): Plant {
    const column = bare.firstColumn + x;
    const row = bare.firstRow + z;
    return {
      id: row * ISLAND_COLUMNS + column,
      species,
      column,
      row,
      heightBlocks: bare.heights[z * CHUNK_COLUMNS + x],
      variety: hash(this.#soil.seed + 13, column, row) & 255,
    };
  }
}

/** Whether a footprint is level, and the ring round it is open, off the road and within a step. */
function hasRoom(bare: BareChunk, x: number, z: number, sideBlocks: number): boolean {
  const end = sideBlocks + RING_BLOCKS;
  if (Math.min(x, z) < RING_BLOCKS || Math.max(x, z) + end > CHUNK_COLUMNS) return false;
  const level = bare.heights[z * CHUNK_COLUMNS + x];
  for (let south = -RING_BLOCKS; south < end; south++) {
    for (let east = -RING_BLOCKS; east < end; east++) {
      const index = (z + south) * CHUNK_COLUMNS + x + east;
      const isUnder = Math.min(east, south) >= 0 && Math.max(east, south) < sideBlocks;
      if (bare.obstacles[index] !== Obstacle.None || !(bare.covers[index] in HABITATS)) {
        return false;
      }
      if (Math.abs(bare.heights[index] - level) > (isUnder ? 0 : 1)) return false;
    }
  }
  return true;
}

/** Whether a column and the four beside it are open and level, so that no leaf hangs in the air. */
function isBed({ heights, obstacles }: BareChunk, x: number, z: number): boolean {
  if (Math.min(x, z) === 0 || Math.max(x, z) === CHUNK_COLUMNS - 1) return false;
  const index = z * CHUNK_COLUMNS + x;
  return CROSS.every((offset) =>
    obstacles[index + offset] === Obstacle.None && heights[index + offset] === heights[index]
  );
}
