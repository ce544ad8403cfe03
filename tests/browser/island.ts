/** What a test knows of the land: the same as the server, from the same seed. */

import { BLOCKS_PER_TILE, CHUNK_COLUMNS } from "../../shared/constants.ts";
import {
  type Chunk,
  createTerrain,
  Obstacle,
  type Spot,
  type Terrain,
} from "../../shared/terrain/mod.ts";
import type { Player } from "./player.ts";

export class Island {
  readonly #chunks = new Map<string, Chunk>();

  private constructor(readonly terrain: Terrain) {}

  static async of(player: Player): Promise<Island> {
    const { zone, seed } = (await player.state()).place!;
    return new Island(createTerrain(zone, seed));
  }

  chunkAt({ x, z }: Spot): Chunk {
    const [chunkX, chunkZ] = [x, z].map((tiles) =>
      Math.floor(tiles * BLOCKS_PER_TILE / CHUNK_COLUMNS)
    );
    const key = `${chunkX},${chunkZ}`;
    if (!this.#chunks.has(key)) this.#chunks.set(key, this.terrain.chunk(chunkX, chunkZ));
    return this.#chunks.get(key)!;
  }

  blocks(spot: Spot): boolean {
    const within = (tiles: number): number => Math.floor(tiles * BLOCKS_PER_TILE) % CHUNK_COLUMNS;
    return this.chunkAt(spot).obstacles[within(spot.z) * CHUNK_COLUMNS + within(spot.x)] !==
      Obstacle.None;
  }

  /** How much of the straight line between two places lies in obstacles. */
  blockedTiles(from: Spot, to: Spot): number {
    const steps = 100;
    let blocked = 0;
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      if (
        this.blocks({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share })
      ) blocked++;
    }
    return Math.hypot(to.x - from.x, to.z - from.z) * blocked / steps;
  }

  /** Open ground in rings about a place, nearest first. */
  groundAround(centre: Spot, fromTiles: number, toTiles: number): (Spot & { kind: "ground" })[] {
    const spots = [];
    for (let tiles = fromTiles; tiles <= toTiles; tiles++) {
      for (let radians = 0; radians < 2 * Math.PI; radians += 0.1) {
        const x = centre.x + tiles * Math.sin(radians);
        const z = centre.z + tiles * Math.cos(radians);
        const open = [-0.6, 0, 0.6].every((dx) =>
          [-0.6, 0, 0.6].every((dz) => !this.blocks({ x: x + dx, z: z + dz }))
        );
        if (open) spots.push({ kind: "ground" as const, x, z });
      }
    }
    return spots;
  }
}
