/** Good spots for a picture, found on the land itself so that they follow it when it changes. */

import { BLOCKS_PER_TILE, CHUNK_TILES } from "../../shared/constants.ts";
import { SPECIES } from "../../shared/terrain/mod.ts";
import type { Plant, Spot, Terrain } from "../../shared/terrain/types.ts";

export function beside({ x, z }: Spot, eastTiles: number, southTiles: number): Spot {
  return { x: x + eastTiles, z: z + southTiles };
}

function spotOf({ column, row }: Plant): Spot {
  return { x: column / BLOCKS_PER_TILE, z: row / BLOCKS_PER_TILE };
}

/** The trees within some tiles of a spot, nearest first. */
export function treesNear(terrain: Terrain, spot: Spot, tiles: number): Plant[] {
  const tilesTo = (plant: Plant): number =>
    Math.hypot(spotOf(plant).x - spot.x, spotOf(plant).z - spot.z);
  const plants: Plant[] = [];
  for (let z = spot.z - tiles; z < spot.z + tiles + CHUNK_TILES; z += CHUNK_TILES) {
    for (let x = spot.x - tiles; x < spot.x + tiles + CHUNK_TILES; x += CHUNK_TILES) {
      plants.push(
        ...terrain.chunk(Math.floor(x / CHUNK_TILES), Math.floor(z / CHUNK_TILES)).plants,
      );
    }
  }
  return plants
    .filter((plant) => SPECIES[plant.species].resource === "wood" && tilesTo(plant) < tiles)
    .sort((one, other) => tilesTo(one) - tilesTo(other));
}

/** Among the gentler camps, the one with most trees to its north and fewest in the camera's way. */
export function woodedCamp(terrain: Terrain): Spot {
  const score = (camp: Spot): number =>
    treesNear(terrain, beside(camp, 0, -16), 18).length -
    8 * treesNear(terrain, beside(camp, 0, 11), 9).length;
  return terrain.layout.camps.filter(({ remoteness }) => remoteness < 0.3)
    .map((camp) => ({ camp, score: score(camp) }))
    .sort((one, other) => other.score - one.score)[0].camp;
}
