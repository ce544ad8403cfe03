/** Long grass near the player. It is only decoration: the server knows nothing of it. */

import { MathUtils, type Mesh, Sphere } from "three";
import {
  BLOCKS_PER_TILE,
  CHUNK_COLUMNS,
  CHUNK_TILES,
  ISLAND_CHUNKS,
} from "../../../shared/constants.ts";
import { type Chunk, Obstacle, SURFACES } from "../../../shared/terrain/mod.ts";
import type { Shading } from "../shading/mod.ts";
import type { Frame } from "../stage.ts";
import { meshParts } from "../voxels/mod.ts";
import { Batch, BATCH_DECLARATIONS, BATCH_POSE, type Placement } from "./batch.ts";
import { tuft } from "./plants/herbs.ts";
import { scatter, type Triple } from "./sketch.ts";

/** It is seen to this share of the distance that small plants are. */
const REACH_SHARE = 0.55;
const GROW_IN_SHARE = 0.4;
/** Thick and bare patches alternate about this far apart. */
const PATCH_COLUMNS = 9;

/** For each surface, the share of its columns with a tuft where the grass is thickest. */
const THICKNESS = SURFACES.map(({ key }) => {
  if (/forest_(grass|clover|shaded_grass|moss|bluff)$|oasis/.test(key)) return 0.6;
  return /heath|scrub|tundra/.test(key) ? 0.3 : /trampled/.test(key) ? 0.1 : 0;
});
const TINTS = SURFACES.map(({ top }): Triple => [
  (top >> 16) / 200,
  (top >> 8 & 255) / 214,
  (top & 255) / 214,
]);

type ChunkGround = Pick<Chunk, "heights" | "surfaces" | "obstacles">;

const sphere = new Sphere(undefined, 0.6);

export class Grass {
  readonly #batch: Batch;
  readonly #grounds = new Map<number, ChunkGround>();
  /** Placed when a chunk first comes within reach, and forgotten with the chunk. */
  readonly #tufts = new Map<number, Placement[]>();

  constructor(shading: Shading) {
    this.#batch = new Batch(
      meshParts([{ ...tuft(), grounded: true, occlusion: false }]),
      shading.voxelMaterial({ wind: true, declarations: BATCH_DECLARATIONS, pose: BATCH_POSE }),
    );
  }

  get object(): Mesh {
    return this.#batch.mesh;
  }

  addChunk(chunkX: number, chunkZ: number, { heights, surfaces, obstacles }: Chunk): void {
    this.#grounds.set(chunkZ * ISLAND_CHUNKS + chunkX, { heights, surfaces, obstacles });
  }

  removeChunk(chunkX: number, chunkZ: number): void {
    this.#grounds.delete(chunkZ * ISLAND_CHUNKS + chunkX);
    this.#tufts.delete(chunkZ * ISLAND_CHUNKS + chunkX);
  }

  update({ focus, frustum, quality }: Frame): void {
    const reachTiles = quality.detailTiles * REACH_SHARE;
    const chunkAt = (tiles: number): number => Math.floor(tiles / CHUNK_TILES);
    for (let z = chunkAt(focus.z - reachTiles); z <= chunkAt(focus.z + reachTiles); z++) {
      for (let x = chunkAt(focus.x - reachTiles); x <= chunkAt(focus.x + reachTiles); x++) {
        const tufts = this.#tuftsOf(x, z);
        for (let index = 0; index < tufts.length * quality.plantDensity - 0.5; index++) {
          const place = tufts[index];
          const tiles = Math.sqrt((place.x - focus.x) ** 2 + (place.z - focus.z) ** 2);
          const growth = (1 - tiles / reachTiles) / GROW_IN_SHARE;
          if (growth <= 0) continue;
          sphere.center.set(place.x, place.y, place.z);
          if (frustum.intersectsSphere(sphere)) this.#batch.add(place, Math.min(1, growth));
        }
      }
    }
    this.#batch.flush();
  }

  dispose(): void {
    this.#batch.mesh.geometry.dispose();
    this.#batch.mesh.material.dispose();
  }

  #tuftsOf(chunkX: number, chunkZ: number): readonly Placement[] {
    const key = chunkZ * ISLAND_CHUNKS + chunkX;
    const ground = this.#grounds.get(key);
    if (ground && !this.#tufts.has(key)) this.#tufts.set(key, placeTufts(chunkX, chunkZ, ground));
    return this.#tufts.get(key) ?? [];
  }
}

/** A chunk's tufts in a shuffled order, so that any first part of them is evenly spread. */
function placeTufts(
  chunkX: number,
  chunkZ: number,
  { heights, surfaces, obstacles }: ChunkGround,
): Placement[] {
  const tufts: Placement[] = [];
  for (let turn = 0; turn < heights.length; turn++) {
    const at = turn * 397 % heights.length;
    const column = chunkX * CHUNK_COLUMNS + at % CHUNK_COLUMNS;
    const row = chunkZ * CHUNK_COLUMNS + Math.floor(at / CHUNK_COLUMNS);
    const lushness = densityAt(column / PATCH_COLUMNS, row / PATCH_COLUMNS) ** 2;
    if (obstacles[at] !== Obstacle.None) continue;
    if (scatter(column, row) >= THICKNESS[surfaces[at]] * lushness) continue;
    tufts.push({
      x: (column + 0.35 + scatter(column, row, 1) * 0.3) / BLOCKS_PER_TILE,
      y: heights[at] / BLOCKS_PER_TILE,
      z: (row + 0.35 + scatter(column, row, 2) * 0.3) / BLOCKS_PER_TILE,
      turnRadians: Math.floor(scatter(column, row, 3) * 4) * Math.PI / 2,
      scale: 0.6 + lushness * 0.4 + scatter(column, row, 4) * 0.3,
      tint: TINTS[surfaces[at]],
    });
  }
  return tufts;
}

/** From 0 to 1, changing smoothly between whole coordinates. */
function densityAt(x: number, z: number): number {
  const west = Math.floor(x), north = Math.floor(z);
  const along = (row: number): number =>
    MathUtils.lerp(scatter(west, row, 5), scatter(west + 1, row, 5), x - west);
  return MathUtils.lerp(along(north), along(north + 1), z - north);
}
