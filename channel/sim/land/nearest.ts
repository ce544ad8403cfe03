import { columnOf, rowOf } from "./columns.ts";
import type { Island } from "./island.ts";
import { CELL_COLUMNS, CELL_SHIFT, indexInCell, ISLAND_CELLS } from "./regions.ts";

export const NO_COLUMN = -1;

interface OpenColumns {
  readonly island: Island;
  isColumnOpen(index: number): boolean;
}

/** Finds the open column nearest to another, looking at ever wider rings of cells. */
export class NearestColumn {
  readonly #land: OpenColumns;
  /** How many cells the last call looked at. */
  cellsVisited = 0;
  private best = NO_COLUMN;
  private bestSquared = 0;

  constructor(land: OpenColumns) {
    this.#land = land;
  }

  /** Considers only the regions that `accepts`. Returns `NO_COLUMN` if none is open. */
  find(target: number, accepts: (region: number) => boolean): number {
    const cellX = columnOf(target) >> CELL_SHIFT;
    const cellZ = rowOf(target) >> CELL_SHIFT;
    this.best = NO_COLUMN;
    this.bestSquared = 1 << 29;
    this.cellsVisited = 0;
    for (let ring = 0; ring < ISLAND_CELLS; ring++) {
      const nearestInRing = Math.max(0, (ring - 1) * CELL_COLUMNS + 1);
      if (nearestInRing * nearestInRing >= this.bestSquared) break;
      const lastZ = Math.min(ISLAND_CELLS - 1, cellZ + ring);
      for (let z = Math.max(0, cellZ - ring); z <= lastZ; z++) {
        const stride = Math.abs(z - cellZ) === ring ? 1 : 2 * ring;
        for (let x = cellX - ring; x <= cellX + ring; x += stride) {
          if (x >= 0 && x < ISLAND_CELLS) this.visit(z * ISLAND_CELLS + x, target, accepts);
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
