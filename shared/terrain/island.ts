/** The plan of a whole island, from which any column or chunk can then be computed alone. */

import { placeCamps } from "./camps.ts";
import { type Climate, CLIMATES } from "./climates.ts";
import { buildLandmarks } from "./landmarks.ts";
import { bestPoint, nearestPoint, POINTS, SIDE, spotOf, tilesFrom } from "./lattice.ts";
import { hash } from "./noise.ts";
import { findMainland, openPasses } from "./passes.ts";
import { levelArea, type Relief, shapeRelief } from "./relief.ts";
import { layRoads, type Roads } from "./roads.ts";
import type { Area, Layout, Spot, ZoneKey } from "./types.ts";
import { planVillage } from "./village.ts";

export interface Island {
  readonly zone: ZoneKey;
  /** The seed mixed with the zone. */
  readonly seed: number;
  readonly climate: Climate;
  readonly relief: Relief;
  readonly roads: Roads;
  /** 1 for each lattice point that can be walked to from the village. */
  readonly reached: Uint8Array;
  /** For each lattice point, the camp or lair that is near it. */
  readonly clearings: readonly (Area | undefined)[];
  readonly layout: Layout;
}

const LAIR_RADIUS_TILES = 14;
/** Level ground reaches this far past a place's edge, since columns stray from the lattice. */
const LEVEL_MARGIN_TILES = 13;
const SUMMIT_RADIUS_TILES = 4;
const FAR_ROADS = 9;

export function planIsland(zone: ZoneKey, zoneSeed: number): Island {
  const climate = CLIMATES[zone];
  const seed = hash(zoneSeed, climate.salt, 0) >>> 2;
  const { area: village, gates, structures, ...people } = planVillage(seed);
  const relief = shapeRelief(seed, climate, village);
  const start = nearestPoint(village.x, village.z);
  const mainland = findMainland(relief, start);

  const top = bestPoint(mainland, (point) => relief.elevation[point]);
  relief.elevation[top] -= 12;
  levelArea(relief, top, SUMMIT_RADIUS_TILES + LEVEL_MARGIN_TILES);
  const den = chooseLair(relief, mainland, village);
  levelArea(relief, den, LAIR_RADIUS_TILES + LEVEL_MARGIN_TILES);
  const summit = spotOf(top);
  const lair = { ...spotOf(den), radiusTiles: LAIR_RADIUS_TILES };

  const ends = chooseRoadEnds(relief, mainland, [start, top, den]).slice(1);
  const roads = layRoads(relief, seed, gates, ends);
  const reserved = [lair, { ...summit, radiusTiles: SUMMIT_RADIUS_TILES }];
  const camps = placeCamps(seed + 8, { relief, roads, mainland, spawn: people.spawn, reserved });
  const reached = openPasses(relief, climate.tierBlocks, start);
  const landmarks = buildLandmarks(relief, summit, lair);
  return {
    zone,
    seed,
    climate,
    relief,
    roads,
    reached,
    clearings: markClearings([...camps, ...reserved]),
    layout: { village, summit, lair, camps, structures: [...structures, ...landmarks], ...people },
  };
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

/** Adds places to a list, each as far as can be from those before it. */
function chooseRoadEnds(relief: Relief, mainland: readonly number[], first: number[]): number[] {
  const inland = mainland.filter((point, index) => index % 7 === 0 && relief.elevation[point] > 3);
  const spots = first.map(spotOf);
  const ends = [...first];
  for (let road = 0; road < FAR_ROADS; road++) {
    const end = bestPoint(
      inland,
      (point) => spots.reduce((least, spot) => Math.min(least, tilesFrom(point, spot)), Infinity),
    );
    ends.push(end);
    spots.push(spotOf(end));
  }
  return ends;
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
