/** Where the mobs live: open ground, close together near the village and sparser far from it. */

import { AROUND, bestPoint, SIDE, spotOf, tilesFrom, xOf, zOf } from "./lattice.ts";
import { createRandom, length } from "./noise.ts";
import type { Relief } from "./relief.ts";
import { type Roads, tilesToRoad } from "./roads.ts";
import type { Area, Camp, Spot } from "./types.ts";

export const CAMPS = 140;
const RADIUS_TILES = 6;
const MIN_SPACING_TILES = 24;
const MAX_TRIES = 20_000;

/** The first camps lie round the village's landward side, in tiles east and south of the spawn. */
const FIRST_CAMPS = [[-24, -36], [24, -36], [-40, -12], [40, -12]];

export interface CampSite {
  readonly relief: Relief;
  readonly roads: Roads;
  readonly mainland: readonly number[];
  readonly spawn: Spot;
  /** Areas that no camp may touch. */
  readonly reserved: readonly Area[];
}

/** Chooses the camps, and smooths away any cliff inside one. */
export function placeCamps(seed: number, site: CampSite): Camp[] {
  const { relief, mainland, spawn } = site;
  const random = createRandom(seed);
  const points = FIRST_CAMPS.map(([east, south]) => {
    const wanted = { x: spawn.x + east, z: spawn.z + south };
    return bestPoint(mainland, (point) => -tilesFrom(point, wanted));
  });
  const spots = points.map(spotOf);
  for (let tries = 0; tries < MAX_TRIES && points.length < CAMPS; tries++) {
    // The mainland is listed nearest first, so this favours the land near the village.
    const share = random();
    const point = mainland[Math.floor(share * (share + 1) / 2 * mainland.length)];
    if (!isOpenGround(site, point)) continue;
    const fromSpawn = tilesFrom(point, spawn);
    const wantedTiles = Math.min(22 + fromSpawn / 9, 50) - tries / 250;
    const spacingTiles = Math.max(MIN_SPACING_TILES, wantedTiles);
    const { x, z } = spotOf(point);
    if (fromSpawn < 50 || spots.some((at) => length(at.x - x, at.z - z) < spacingTiles)) continue;
    points.push(point);
    spots.push({ x, z });
  }
  for (const point of points) {
    for (const offset of [0, ...AROUND]) relief.cliffs[point + offset] = 0;
  }
  points.sort((a, b) => tilesFrom(a, spawn) - tilesFrom(b, spawn) || a - b);
  return points.map((point, rank) => ({
    ...spotOf(point),
    radiusTiles: RADIUS_TILES,
    remoteness: rank / (points.length - 1),
  }));
}

function isOpenGround(
  { relief: { elevation }, roads, reserved }: CampSite,
  point: number,
): boolean {
  const isEven = AROUND.every((offset) =>
    elevation[point + offset] > 1.5 && Math.abs(elevation[point + offset] - elevation[point]) < 4
  );
  if (!isEven) return false;
  // Travellers who keep to the road pass outside the camps.
  const isOffRoad = [0, -1, -SIDE, -1 - SIDE].every((offset) =>
    tilesToRoad(roads, point + offset, xOf(point + offset) + 4, zOf(point + offset) + 4) >= 4
  );
  return isOffRoad && reserved.every((area) => tilesFrom(point, area) > area.radiusTiles + 20);
}
