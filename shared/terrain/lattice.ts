/**
 * The island is planned on a coarse square lattice, small enough to search whole in milliseconds.
 * A point is an index into a field, and columns are interpolated between the four points round them.
 */

import { BLOCKS_PER_TILE, ISLAND_COLUMNS } from "../constants.ts";
import { length, mix } from "./noise.ts";
import type { Spot } from "./types.ts";

export const CELL_COLUMNS = 16;
export const CELL_TILES = CELL_COLUMNS / BLOCKS_PER_TILE;
export const SIDE = ISLAND_COLUMNS / CELL_COLUMNS + 1;
export const POINTS = SIDE * SIDE;

/** Offsets to a point's neighbours. The lattice's rim is always sea, so land has all of them. */
export const BESIDE: readonly number[] = [1, -1, SIDE, -SIDE];
export const AROUND: readonly number[] = [...BESIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE];

export function xOf(point: number): number {
  return point % SIDE * CELL_TILES;
}

export function zOf(point: number): number {
  return Math.floor(point / SIDE) * CELL_TILES;
}

export function spotOf(point: number): Spot {
  return { x: xOf(point), z: zOf(point) };
}

export function nearestPoint(x: number, z: number): number {
  return Math.floor(z / CELL_TILES + 0.5) * SIDE + Math.floor(x / CELL_TILES + 0.5);
}

export function tilesFrom(point: number, spot: Spot): number {
  return length(xOf(point) - spot.x, zOf(point) - spot.z);
}

/** A field's value at shares `u` and `v` across the cell whose north-west point is `cell`. */
export function interpolate(field: Float32Array, cell: number, u: number, v: number): number {
  return mix(
    mix(field[cell], field[cell + 1], u),
    mix(field[cell + SIDE], field[cell + SIDE + 1], u),
    v,
  );
}

/** The first of the points with the highest score. */
export function bestPoint(points: readonly number[], score: (point: number) => number): number {
  let best = points[0];
  let bestScore = -Infinity;
  for (const point of points) {
    const value = score(point);
    if (value <= bestScore) continue;
    best = point;
    bestScore = value;
  }
  return best;
}
