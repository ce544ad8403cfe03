import { ISLAND_COLUMNS, ISLAND_TILES } from "../../../shared/constants.ts";
import { sideTilesOf } from "../../../shared/terrain/mod.ts";
import type { Plant, Spot, Terrain } from "../../../shared/terrain/types.ts";
import {
  centreX,
  centreZ,
  columnOf,
  Cover,
  COVER_MASK,
  footprintBlocks,
  HEIGHT_MASK,
  indexAt,
  isInSight,
  rowOf,
} from "./columns.ts";
import { type Island, islandOf } from "./island.ts";
import { CELL_COLUMNS, CELL_SHIFT, indexInCell, ISLAND_CELLS } from "./regions.ts";

export const NO_COLUMN = -1;

/** Finds the open column nearest to another, looking at ever wider rings of cells. */
export class NearestColumn {
  readonly #land: Land;
  /** How many cells the last call looked at. */
  cellsVisited = 0;
  private best = NO_COLUMN;
  private bestSquared = 0;

  constructor(land: Land) {
    this.#land = land;
  }

  /** Considers only the regions that `accepts`. Returns `NO_COLUMN` if none is open. */
  find(target: number, accepts: (region: number) => boolean): number {
    const cellX = columnOf(target) >> CELL_SHIFT;
    const cellZ = rowOf(target) >> CELL_SHIFT;
    this.best = NO_COLUMN;
    this.bestSquared = 1 << 29;
    this.cellsVisited = 0;
    const side = (this.#land.island.regions.firstOfCell.length - 1) / ISLAND_CELLS;
    for (let ring = 0; ring < side; ring++) {
      const nearestInRing = Math.max(0, (ring - 1) * CELL_COLUMNS + 1);
      if (nearestInRing * nearestInRing >= this.bestSquared) break;
      const lastZ = Math.min(side - 1, cellZ + ring);
      for (let z = Math.max(0, cellZ - ring); z <= lastZ; z++) {
        const stride = Math.abs(z - cellZ) === ring ? 1 : 2 * ring;
        for (let x = cellX - ring; x <= cellX + ring; x += stride) {
          if (x >= 0 && x < side) this.visit(z * ISLAND_CELLS + x, target, accepts);
        }
      }
    }
    return this.best;
  }

  private visit(cell: number, target: number, accepts: (region: number) => boolean): void {
    const { regions } = this.#land.island;
    this.cellsVisited++;
    let region = regions.firstOfCell[cell];
    const end = regions.firstOfCell[cell + 1];
    while (region < end && !accepts(region)) region++;
    if (region === end || !this.couldBeNearer(cell, target)) return;

    for (let place = 0; place < CELL_COLUMNS * CELL_COLUMNS; place++) {
      const index = indexInCell(cell, place);
      const across = columnOf(index) - columnOf(target);
      const along = rowOf(index) - rowOf(target);
      const squared = across * across + along * along;
      if (squared >= this.bestSquared || !this.#land.isColumnOpen(index)) continue;
      if (!accepts(regions.at(index))) continue;
      this.best = index;
      this.bestSquared = squared;
    }
  }

  private couldBeNearer(cell: number, target: number): boolean {
    const corner = indexInCell(cell, 0);
    const across = gap(columnOf(corner), columnOf(target));
    const along = gap(rowOf(corner), rowOf(target));
    return across * across + along * along < this.bestSquared;
  }
}

/** How far a line of columns is from the cell that starts at `start`. */
function gap(start: number, line: number): number {
  return Math.max(0, start - line, line - (start + CELL_COLUMNS - 1));
}

/** The floor of a column that is not open: higher than anybody climbs, from anywhere. */
export const BLOCKED = 1000;

/** The column nearest to a finite point, which may lie off the island. */
export function indexNear(x: number, z: number): number {
  const limit = ISLAND_TILES - 0.25;
  return indexAt(Math.max(0, Math.min(limit, x)), Math.max(0, Math.min(limit, z)));
}

/** An island's heights and obstacles. Lands of one `Terrain` share all that is static. */
export class Land {
  readonly #terrain: Terrain;
  readonly #sideTiles: number;
  readonly #island: Island;
  readonly #columns: Uint16Array;
  readonly #nearest = new NearestColumn(this);
  readonly #isHomeland = (region: number): boolean => this.#island.homeland[region] === 1;
  /** A bit for each column, set under the trees and ore that are depleted. */
  private readonly cleared: Uint8Array;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#island = islandOf(terrain);
    this.#columns = this.#island.columns;
    this.#sideTiles = sideTilesOf(terrain);
    this.cleared = new Uint8Array(this.#columns.length / 8);
  }

  get terrain(): Terrain {
    return this.#terrain;
  }

  get island(): Island {
    return this.#island;
  }

  /** The memory that heights, obstacles and navigation take. */
  get bytes(): number {
    return this.#island.bytes + this.cleared.byteLength;
  }

  /** A coordinate, or if that is beyond the land's far edge, the edge. */
  within(tiles: number): number {
    return Math.min(tiles, this.#sideTiles - 0.25);
  }

  /** Whether a body can stand at a point. False off the island. */
  isOpen(x: number, z: number): boolean {
    return this.#holds(x, z) && this.isColumnOpen(indexAt(x, z));
  }

  /** The point itself, or the nearest one, that has a way from the village and back. */
  nearestOpen(x: number, z: number): Spot {
    if (!Number.isFinite(x + z)) return this.#terrain.layout.spawn;
    const wanted = indexNear(this.within(x), this.within(z));
    const found = this.#nearest.find(wanted, this.#isHomeland);
    return found === wanted ? { x, z } : { x: centreX(found), z: centreZ(found) };
  }

  /** Cliffs, hills and walls hide; water, trunks, fences and ledges that can be jumped do not. */
  hasSight(x0: number, z0: number, x1: number, z1: number): boolean {
    return this.#holds(x0, z0) && this.#holds(x1, z1) && isInSight(this.#columns, x0, z0, x1, z1);
  }

  /** The tree or ore with a planting id. Asking the terrain would grow a chunk within the tick. */
  node(id: number): Plant | undefined {
    const { nodes } = this.#island;
    let low = 0;
    for (let high = nodes.length; low < high;) {
      const middle = low + high >> 1;
      if (nodes[middle] >> 8 < id) low = middle + 1;
      else high = middle;
    }
    if (low === nodes.length || nodes[low] >> 8 !== id) return undefined;
    const place = { column: columnOf(id), row: rowOf(id), heightBlocks: this.heightOf(id) };
    return { id, species: nodes[low] & 0xff, ...place, variety: 0 };
  }

  /** A depleted tree or ore stops blocking bodies and routes until it stands again. */
  setStanding(plant: Plant, standing: boolean): void {
    const side = footprintBlocks(plant);
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const index = plant.id + row * ISLAND_COLUMNS + column;
        if (standing) this.cleared[index >> 3] &= ~(1 << (index & 7));
        else this.cleared[index >> 3] |= 1 << (index & 7);
      }
    }
  }

  isColumnOpen(index: number): boolean {
    const cover = this.#columns[index] & COVER_MASK;
    return cover === Cover.None ||
      (cover === Cover.Node && (this.cleared[index >> 3] >> (index & 7) & 1) === 1);
  }

  heightOf(index: number): number {
    return this.#columns[index] & HEIGHT_MASK;
  }

  /** The height of a column that is open, or `BLOCKED`. */
  floorOf(index: number): number {
    return this.isColumnOpen(index) ? this.heightOf(index) : BLOCKED;
  }

  /** How many blocks up it is from one column onto another. */
  rise(from: number, to: number): number {
    return this.floorOf(to) - this.heightOf(from);
  }

  #holds(x: number, z: number): boolean {
    return x >= 0 && x < this.#sideTiles && z >= 0 && z < this.#sideTiles;
  }
}
