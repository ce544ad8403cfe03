/** The plan of a whole island, from which any column or chunk can then be computed alone. */

import { placeCamps } from "./camps.ts";
import { type Climate, CLIMATES } from "./climates.ts";
import { buildLandmarks } from "./landmarks.ts";
import { AROUND, bestPoint, nearestPoint, POINTS, SIDE, spotOf, tilesFrom } from "./lattice.ts";
import { hash } from "./noise.ts";
import { findMainland, openPasses } from "./passes.ts";
import { levelArea, type Relief, shapeRelief } from "./relief.ts";
import { layRoads, type Roads } from "./roads.ts";
import type { Area, Biome, Layout, Spot } from "./types.ts";
import { planVillage } from "./village.ts";

export interface Island {
  readonly biome: Biome;
  /** The seed mixed with the biome. */
  readonly seed: number;
  readonly climate: Climate;
  readonly relief: Relief;
  readonly roads: Roads;
  /** 1 for each lattice point that can be walked to from the village. */
  readonly reached: Uint8Array;
  /** For each lattice point, the camp or landmark that is near it. */
  readonly clearings: readonly (Area | undefined)[];
  readonly layout: Layout;
  readonly waysides: readonly Area[];
}

const LAIR_RADIUS_TILES = 14;
/** Level ground reaches this far past a place's edge, since columns stray from the lattice. */
const LEVEL_MARGIN_TILES = 14;
const SUMMIT_RADIUS_TILES = 4;
const SUMMIT_LEVEL_TILES = 12;
/** The mountain loses its tip, so that levelling its top takes land away and adds little. */
const SUMMIT_CUT_BLOCKS = 8;
const WAYSIDES = 10;
const WAYSIDE_RADIUS_TILES = 6;

export function planIsland(biome: Biome, islandSeed: number): Island {
  const climate = CLIMATES[biome];
  const seed = hash(islandSeed, climate.salt, 0) >>> 2;
  const { area: village, gates, structures, ...people } = planVillage(seed);
  const relief = shapeRelief(seed, climate, village);
  const start = nearestPoint(village.x, village.z);
  const mainland = findMainland(relief, start);

  const top = bestPoint(mainland, (point) => relief.elevation[point]);
  const den = chooseLair(relief, mainland, village);
  const stops = chooseWaysides(relief, mainland, [start, top, den]);
  const level = (point: number, radiusTiles: number): Area => {
    levelArea(relief, point, radiusTiles + LEVEL_MARGIN_TILES);
    return { ...spotOf(point), radiusTiles };
  };
  const waysides = stops.map((point) => level(point, WAYSIDE_RADIUS_TILES));
  const lair = level(den, LAIR_RADIUS_TILES);
  relief.elevation[top] -= SUMMIT_CUT_BLOCKS;
  levelArea(relief, top, SUMMIT_LEVEL_TILES);
  const summit = spotOf(top);

  const roads = layRoads(relief, seed, gates, [top, den, ...stops]);
  const reserved = [lair, { ...summit, radiusTiles: SUMMIT_RADIUS_TILES }, ...waysides];
  const camps = placeCamps(seed + 8, { relief, roads, mainland, spawn: people.spawn, reserved });
  const reached = openPasses(relief, climate.tierBlocks, start);
  const landmarks = buildLandmarks(relief, summit, lair, waysides);
  return {
    biome,
    seed,
    climate,
    relief,
    roads,
    reached,
    waysides: waysides.toSorted((a, b) => squared(a, village) - squared(b, village)),
    clearings: markClearings([...camps, ...reserved]),
    layout: { village, summit, lair, camps, structures: [...structures, ...landmarks], ...people },
  };
}

function squared(a: Spot, b: Spot): number {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/** The place farthest from the village that has dry, fairly even land all round it. */
function chooseLair({ elevation }: Relief, mainland: readonly number[], village: Spot): number {
  return bestPoint(mainland, (point) => {
    let score = tilesFrom(point, village);
    for (let south = -4; south <= 4; south += 2) {
      for (let east = -4; east <= 4; east += 2) {
        const there = elevation[point + south * SIDE + east];
        if (!(there > 2.5)) return -Infinity;
        score -= Math.abs(there - elevation[point]) / 2;
      }
    }
    return score;
  });
}

/** Places for roads to end at, each as far as can be from those taken before it. */
function chooseWaysides(
  { elevation }: Relief,
  mainland: readonly number[],
  taken: number[],
): number[] {
  const isInland = (point: number): boolean =>
    AROUND.every((way) => elevation[point + way] > 2.5 && elevation[point + 2 * way] > 0);
  const candidates = mainland.filter((point, index) => index % 7 === 0 && isInland(point));
  const spots = taken.map(spotOf);
  return Array.from({ length: WAYSIDES }, () => {
    const stop = bestPoint(
      candidates,
      (point) => spots.reduce((least, spot) => Math.min(least, tilesFrom(point, spot)), Infinity),
    );
    spots.push(spotOf(stop));
    return stop;
  });
}

function markClearings(areas: readonly Area[]): (Area | undefined)[] {
  const clearings = new Array<Area | undefined>(POINTS).fill(undefined);
  for (const area of areas) {
    const centre = nearestPoint(area.x, area.z);
    const reach = area.radiusTiles > 8 ? 2 : 1;
    for (let south = -reach; south <= reach; south++) {
      for (let east = -reach; east <= reach; east++) clearings[centre + south * SIDE + east] = area;
    }
  }
  return clearings;
}
