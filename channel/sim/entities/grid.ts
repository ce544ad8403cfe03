import { ISLAND_TILES } from "../../../shared/constants.ts";
import { NOBODY } from "../../../shared/entity.ts";
import { type Bodies, MAX_ENTITIES } from "./components.ts";

const FINE_CELL_TILES = 2;
const COARSE_CELL_TILES = 16;

/** Up to this radius the fine cells are fewer to visit than the bodies in a coarse one. */
const FINE_RADIUS_TILES = 7;

const NO_CELL = -1;

/** Square cells, each with a doubly linked list of the ids in it. */
class Cells {
  readonly side: number;
  readonly cellsPerTile: number;
  readonly first: Uint16Array;
  readonly next: Uint16Array;
  readonly previous: Uint16Array;
  readonly cellOf: Int32Array;

  constructor(cellTiles: number, sideTiles: number, capacity: number) {
    this.next = new Uint16Array(capacity);
    this.previous = new Uint16Array(capacity);
    this.cellOf = new Int32Array(capacity).fill(NO_CELL);
    this.side = sideTiles / cellTiles;
    this.cellsPerTile = 1 / cellTiles;
    this.first = new Uint16Array(this.side * this.side);
  }

  /** The column or row of cells that a coordinate falls in, or the nearest one. */
  lineOf(tiles: number): number {
    return Math.max(0, Math.min(this.side - 1, (tiles * this.cellsPerTile) | 0));
  }

  cellAt(x: number, z: number): number {
    return this.lineOf(z) * this.side + this.lineOf(x);
  }

  /** Moves an id to a cell, or out of them all. Tells whether anything changed. */
  file(id: number, cell: number): boolean {
    const { first, next, previous } = this;
    const old = this.cellOf[id];
    if (old === cell) return false;
    if (old !== NO_CELL) {
      if (previous[id] === NOBODY) first[old] = next[id];
      else next[previous[id]] = next[id];
      if (next[id] !== NOBODY) previous[next[id]] = previous[id];
    }
    this.cellOf[id] = cell;
    if (cell !== NO_CELL) {
      previous[id] = NOBODY;
      next[id] = first[cell];
      if (next[id] !== NOBODY) previous[next[id]] = id;
      first[cell] = id;
    }
    return true;
  }
}

/** Finds the bodies near a point. It has two cell sizes: one for collisions, and one for views. */
export class Grid {
  readonly #bodies: Bodies;
  readonly #circle = new Float64Array(3);
  private readonly fine: Cells;
  private readonly coarse: Cells;

  constructor(bodies: Bodies, sideTiles: number = ISLAND_TILES) {
    this.fine = new Cells(FINE_CELL_TILES, sideTiles, bodies.capacity);
    this.coarse = new Cells(COARSE_CELL_TILES, sideTiles, bodies.capacity);
    this.#bodies = bodies;
  }

  /** Puts a body in the cell of its position, whether or not it was in the grid. */
  insert(id: number): void {
    const x = this.#bodies.x[id];
    const z = this.#bodies.z[id];
    if (this.fine.file(id, this.fine.cellAt(x, z))) this.coarse.file(id, this.coarse.cellAt(x, z));
  }

  remove(id: number): void {
    this.fine.file(id, NO_CELL);
    this.coarse.file(id, NO_CELL);
  }

  /** Follows a change of position. A body that is not in the grid stays out. */
  update(id: number): void {
    if (this.fine.cellOf[id] !== NO_CELL) this.insert(id);
  }

  /**
   * Writes the ids within a radius to `out`, in no useful order, and returns how many. It stops
   * when `out` is full, or when it has looked at `maxVisits` bodies.
   */
  near(
    x: number,
    z: number,
    radiusTiles: number,
    out: Uint16Array,
    maxVisits: number = MAX_ENTITIES,
  ): number {
    // This part is small enough to be inlined, which keeps the caller's numbers off the heap.
    this.#circle[0] = x;
    this.#circle[1] = z;
    this.#circle[2] = radiusTiles;
    return this.#collect(out, maxVisits);
  }

  #collect(out: Uint16Array, maxVisits: number): number {
    const x = this.#circle[0];
    const z = this.#circle[1];
    const radiusTiles = this.#circle[2];
    const cells = radiusTiles <= FINE_RADIUS_TILES ? this.fine : this.coarse;
    const { first, next, side } = cells;
    const { x: xs, z: zs } = this.#bodies;
    const left = cells.lineOf(x - radiusTiles);
    const right = cells.lineOf(x + radiusTiles);
    const lastRow = cells.lineOf(z + radiusTiles);
    const radiusSquared = radiusTiles * radiusTiles;
    let count = 0;
    let visits = 0;
    for (let row = cells.lineOf(z - radiusTiles); row <= lastRow; row++) {
      for (let cell = row * side + left; cell <= row * side + right; cell++) {
        for (let id = first[cell]; id !== NOBODY; id = next[id]) {
          if (count === out.length || visits++ === maxVisits) return count;
          const dx = xs[id] - x;
          const dz = zs[id] - z;
          // Written either way and kept by the count, to avoid an unpredictable branch.
          out[count] = id;
          count += Number(dx * dx + dz * dz <= radiusSquared);
        }
      }
    }
    return count;
  }
}
