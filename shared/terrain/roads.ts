/** Roads run from the village's gates to the island's far places, by the easiest way. */

import { AROUND, BESIDE, CELL_TILES, nearestPoint, POINTS, SIDE, xOf, zOf } from "./lattice.ts";
import { clamp, hash, length } from "./noise.ts";
import type { Relief } from "./relief.ts";
import type { Spot } from "./types.ts";

export interface Stretch {
  readonly from: Spot;
  readonly to: Spot;
}

/** For each lattice cell, the stretches of road that pass near it. */
export type Roads = readonly (readonly Stretch[] | undefined)[];

/** `tilesToRoad` is exact up to this distance. */
const NEAR_TILES = 4;

/** Lays a road from the nearest gate to each end, and smooths away the cliffs that it crosses. */
export function layRoads(
  relief: Relief,
  seed: number,
  gates: readonly number[],
  ends: readonly number[],
): Roads {
  const previous = findEasiestWays(relief, seed, gates);
  const roads = new Array<Stretch[] | undefined>(POINTS).fill(undefined);
  const laid = new Uint8Array(POINTS);
  // A bend is rounded by looking back only, so that roads which share a way share its shape.
  const bendAt = (point: number): Spot => {
    const back = previous[point];
    const further = previous[back];
    return {
      x: (xOf(point) + xOf(back) + xOf(further)) / 3,
      z: (zOf(point) + zOf(back) + zOf(further)) / 3,
    };
  };
  for (const end of ends) {
    for (let point = end; !laid[point]; point = previous[point]) {
      laid[point] = 1;
      if (previous[point] === point) break;
      addStretch(roads, relief, { from: bendAt(previous[point]), to: bendAt(point) });
    }
  }
  return roads;
}

function addStretch(roads: (Stretch[] | undefined)[], relief: Relief, stretch: Stretch): void {
  const { from, to } = stretch;
  const cellOf = (tiles: number): number => Math.floor(tiles / CELL_TILES);
  const west = cellOf(Math.min(from.x, to.x) - NEAR_TILES);
  const east = cellOf(Math.max(from.x, to.x) + NEAR_TILES);
  const south = cellOf(Math.max(from.z, to.z) + NEAR_TILES);
  for (let z = cellOf(Math.min(from.z, to.z) - NEAR_TILES); z <= south; z++) {
    for (let x = west; x <= east; x++) (roads[z * SIDE + x] ??= []).push(stretch);
  }
  const middle = nearestPoint((from.x + to.x) / 2, (from.z + to.z) / 2);
  for (const offset of [0, ...AROUND]) {
    const point = middle + offset;
    if (tilesToStretch(stretch, xOf(point), zOf(point)) < CELL_TILES) relief.cliffs[point] = 0;
  }
}

/** Dijkstra's search with a bucket for each whole cost. Gives each point's predecessor. */
function findEasiestWays(relief: Relief, seed: number, gates: readonly number[]): Int32Array {
  const { elevation, cliffs } = relief;
  const previous = Int32Array.from({ length: POINTS }, (_, point) => point);
  const costs = new Int32Array(POINTS).fill(0x7fffffff);
  const buckets: number[][] = [[...gates]];
  for (const gate of gates) costs[gate] = 0;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const point of buckets[cost] ?? []) {
      if (costs[point] !== cost) continue;
      for (let way = 0; way < AROUND.length; way++) {
        const next = point + AROUND[way];
        if (elevation[next] < 0 || costs[next] <= cost) continue;
        const climb = elevation[next] - elevation[point];
        const shore = elevation[next] < 2.4 ? 30 : 0;
        const total = cost + (way < BESIDE.length ? 5 : 7) + shore + hash(seed, next, 0) % 6 +
          Math.floor(climb * climb * 0.6 + cliffs[next] * 5);
        if (total >= costs[next]) continue;
        costs[next] = total;
        previous[next] = point;
        (buckets[total] ??= []).push(next);
      }
    }
  }
  return previous;
}

export function tilesToStretch({ from, to }: Stretch, x: number, z: number): number {
  const alongX = to.x - from.x;
  const alongZ = to.z - from.z;
  const reach = (x - from.x) * alongX + (z - from.z) * alongZ;
  const share = clamp(reach / (alongX * alongX + alongZ * alongZ), 0, 1);
  return length(x - from.x - alongX * share, z - from.z - alongZ * share);
}

/** The distance from a place in `cell` to the middle of the nearest road, up to a few tiles. */
export function tilesToRoad(roads: Roads, cell: number, x: number, z: number): number {
  const stretches = roads[cell];
  let nearest = NEAR_TILES;
  if (stretches === undefined) return nearest;
  for (const stretch of stretches) nearest = Math.min(nearest, tilesToStretch(stretch, x, z));
  return nearest;
}
