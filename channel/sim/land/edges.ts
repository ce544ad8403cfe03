/** The directed edges between regions. Each is a step, jump or drop that the fine columns allow. */

import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { JUMP_BLOCKS } from "../../../shared/movement/mod.ts";
import { columnOf, HEIGHT_MASK, rowOf } from "./columns.ts";
import {
  CELL_COLUMNS,
  CELL_SHIFT,
  cellOf,
  indexInCell,
  NO_REGION,
  type Regions,
} from "./regions.ts";

/** The edges of region `r` lead to `to[first[r]]` up to, and not including, `to[first[r + 1]]`. */
export interface Edges {
  readonly first: Int32Array;
  readonly to: Int32Array;
}

const SIDES = [-1, 1, -ISLAND_COLUMNS, ISLAND_COLUMNS];

/** Packs lists of neighbours, which `list` appends for one region after another. */
function pack(count: number, list: (region: number, found: number[]) => void): Edges {
  const first = new Int32Array(count + 1);
  const to: number[] = [];
  for (let region = 0; region < count; region++) {
    const found: number[] = [];
    list(region, found);
    to.push(...found);
    first[region + 1] = to.length;
  }
  return { first, to: Int32Array.from(to) };
}

/** Edges between regions that touch. */
export function findBorders(regions: Regions): Edges {
  const { columns, anchors } = regions;
  return pack(regions.count, (region, found) => {
    const corner = indexInCell(cellOf(anchors[region]), 0);
    const label = columns[anchors[region]] & ~HEIGHT_MASK;
    for (let row = 0; row < CELL_COLUMNS; row++) {
      for (let column = 0; column < CELL_COLUMNS; column++) {
        const index = corner + row * ISLAND_COLUMNS + column;
        if ((columns[index] & ~HEIGHT_MASK) !== label) continue;
        const highest = (columns[index] & HEIGHT_MASK) + JUMP_BLOCKS;
        for (let side = 0; side < SIDES.length; side++) {
          const next = index + SIDES[side];
          const other = regions.at(next);
          if (other === region || other === NO_REGION) continue;
          if ((columns[next] & HEIGHT_MASK) <= highest && !found.includes(other)) found.push(other);
        }
      }
    }
  });
}

/** Adds an edge to each region of a diagonal cell that is two borders away over clear ground. */
export function withDiagonals(regions: Regions, { first, to }: Edges): Edges {
  const isDiagonal = (a: number, b: number): boolean =>
    Math.abs((columnOf(a) >> CELL_SHIFT) - (columnOf(b) >> CELL_SHIFT)) === 1 &&
    Math.abs((rowOf(a) >> CELL_SHIFT) - (rowOf(b) >> CELL_SHIFT)) === 1;
  return pack(regions.count, (region, found) => {
    for (let edge = first[region]; edge < first[region + 1]; edge++) {
      const through = to[edge];
      found.push(through);
      if (regions.isFootprint(region) || regions.isFootprint(through)) continue;
      for (let onward = first[through]; onward < first[through + 1]; onward++) {
        const other = to[onward];
        if (regions.isFootprint(other) || found.includes(other)) continue;
        if (isDiagonal(regions.anchors[region], regions.anchors[other])) found.push(other);
      }
    }
  });
}

export function reversed({ first, to }: Edges): Edges {
  const count = first.length - 1;
  const ends = new Int32Array(count + 1);
  for (const other of to) ends[other]++;
  for (let region = 1; region <= count; region++) ends[region] += ends[region - 1];
  const from = new Int32Array(to.length);
  for (let region = 0; region < count; region++) {
    for (let edge = first[region]; edge < first[region + 1]; edge++) {
      from[--ends[to[edge]]] = region;
    }
  }
  // Filling each list from its end has left `ends` pointing at the starts.
  return { first: ends, to: from };
}

/** Marks with 1 the regions that edges lead to from `start`, entering only those that `allows`. */
export function reachedFrom(
  { first, to }: Edges,
  start: number,
  allows: (region: number) => boolean,
): Uint8Array {
  const reached = new Uint8Array(first.length - 1);
  const stack = [start];
  reached[start] = 1;
  for (let region = stack.pop(); region !== undefined; region = stack.pop()) {
    for (let edge = first[region]; edge < first[region + 1]; edge++) {
      if (reached[to[edge]] || !allows(to[edge])) continue;
      reached[to[edge]] = 1;
      stack.push(to[edge]);
    }
  }
  return reached;
}
