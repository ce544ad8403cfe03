/**
 * The nodes of the navigation graph. The island is cut into cells of 8 x 8 columns, and a region is
 * a part of a cell within which a body can go from anywhere to anywhere. The footprint of a tree or
 * ore is a region of its own, so felling it opens a way without changing the graph.
 */

import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { JUMP_BLOCKS } from "../../../shared/movement/mod.ts";
import { columnOf, Cover, COVER_MASK, HEIGHT_MASK, REGION_SHIFT, rowOf } from "./columns.ts";

export const CELL_SHIFT = 3;
export const CELL_COLUMNS = 1 << CELL_SHIFT;
export const ISLAND_CELLS = ISLAND_COLUMNS / CELL_COLUMNS;
export const NO_REGION = -1;

const CELL_AREA = CELL_COLUMNS * CELL_COLUMNS;
const LAST_LINE = CELL_COLUMNS - 1;

export function cellOf(index: number): number {
  return (rowOf(index) >> CELL_SHIFT) * ISLAND_CELLS + (columnOf(index) >> CELL_SHIFT);
}

/** The column at a place of a cell, counted row by row from 0 to 63. */
export function indexInCell(cell: number, place: number): number {
  const row = ((cell / ISLAND_CELLS) << CELL_SHIFT) + (place >> CELL_SHIFT);
  return row * ISLAND_COLUMNS + ((cell % ISLAND_CELLS) << CELL_SHIFT) + (place & LAST_LINE);
}

function distanceToMiddle(place: number): number {
  const across = (place & LAST_LINE) - LAST_LINE / 2;
  const along = (place >> CELL_SHIFT) - LAST_LINE / 2;
  return across * across + along * along;
}

const PLACES_FROM_MIDDLE = Uint8Array.from({ length: CELL_AREA }, (_, place) => place)
  .sort((a, b) => distanceToMiddle(a) - distanceToMiddle(b) || a - b);

function canEverOpen(bits: number): boolean {
  const cover = bits & COVER_MASK;
  return cover === Cover.None || cover === Cover.Node;
}

/** Floods the regions of one cell at a time. */
class Flood {
  private readonly surveyed = new Uint16Array(CELL_AREA);
  private readonly seen = new Uint8Array(CELL_AREA);
  private readonly stack = new Uint8Array(CELL_AREA);
  private depth = 0;

  constructor(private readonly columns: Uint16Array) {}

  /** Writes the cell's region bits, and appends each region's anchor. */
  label(cell: number, anchors: number[]): void {
    const corner = indexInCell(cell, 0);
    for (let place = 0; place < CELL_AREA; place++) {
      const bits = this.columns[offset(corner, place)];
      this.surveyed[place] = bits;
      this.seen[place] = canEverOpen(bits) ? 0 : 1;
    }
    let region = 0;
    for (let rank = 0; rank < CELL_AREA; rank++) {
      const place = PLACES_FROM_MIDDLE[rank];
      if (this.seen[place]) continue;
      anchors.push(offset(corner, place));
      this.fill(corner, place, region++);
    }
  }

  private fill(corner: number, start: number, region: number): void {
    this.spread(start, this.surveyed[start]);
    while (this.depth > 0) {
      const place = this.stack[--this.depth];
      const bits = this.surveyed[place];
      this.columns[offset(corner, place)] = bits & (HEIGHT_MASK | COVER_MASK) |
        region << REGION_SHIFT;
      if ((place & LAST_LINE) > 0) this.spread(place - 1, bits);
      if ((place & LAST_LINE) < LAST_LINE) this.spread(place + 1, bits);
      if (place >= CELL_COLUMNS) this.spread(place - CELL_COLUMNS, bits);
      if (place < CELL_AREA - CELL_COLUMNS) this.spread(place + CELL_COLUMNS, bits);
    }
  }

  private spread(place: number, fromBits: number): void {
    const bits = this.surveyed[place];
    if (this.seen[place] || (bits ^ fromBits) > HEIGHT_MASK) return;
    if (Math.abs(bits - fromBits) > JUMP_BLOCKS) return;
    this.seen[place] = 1;
    this.stack[this.depth++] = place;
  }
}

function offset(corner: number, place: number): number {
  return corner + (place >> CELL_SHIFT) * ISLAND_COLUMNS + (place & LAST_LINE);
}

/** Every region of an island, numbered cell by cell. */
export class Regions {
  /** The number of each cell's first region, and at the end the count. */
  readonly firstOfCell: Int32Array;
  /** Each region's column nearest to the middle of its cell. */
  readonly anchors: Int32Array;

  /** Takes surveyed columns, and fills in their region bits. */
  constructor(readonly columns: Uint16Array) {
    const anchors: number[] = [];
    const flood = new Flood(columns);
    const cells = columns.length / CELL_AREA;
    this.firstOfCell = new Int32Array(cells + 1);
    for (let cell = 0; cell < cells; cell++) {
      if (cell % ISLAND_CELLS < cells / ISLAND_CELLS) flood.label(cell, anchors);
      this.firstOfCell[cell + 1] = anchors.length;
    }
    this.anchors = Int32Array.from(anchors);
  }

  get count(): number {
    return this.anchors.length;
  }

  /** The region that a column belongs to; `NO_REGION` for water and walls. */
  at(index: number): number {
    const bits = this.columns[index];
    return canEverOpen(bits) ? this.firstOfCell[cellOf(index)] + (bits >> REGION_SHIFT) : NO_REGION;
  }

  /** Whether a region is the footprint of a tree or ore. */
  isFootprint(region: number): boolean {
    return (this.columns[this.anchors[region]] & COVER_MASK) === Cover.Node;
  }
}
