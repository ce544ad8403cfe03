import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { JUMP_BLOCKS } from "../../../shared/movement/mod.ts";
import { BLOCKED, columnOf, type Land, rowOf } from "../land/mod.ts";
import { DIAGONAL_COST, type Graph, octileCost, Search, STRAIGHT_COST } from "./search.ts";

/**
 * The search over single columns, inside a rectangle. A diagonal is allowed only where both ways
 * round its corner are. Nodes are numbered row by row within the rectangle.
 */
export class ColumnGraph implements Graph {
  readonly #land: Land;
  readonly search: Search;
  private readonly rowShift: number;
  private corner = 0;
  private width = 0;
  private depth = 0;
  private goalX = 0;
  private goalZ = 0;

  /** @param maxSide The longest side of any rectangle that will be searched. */
  constructor(land: Land, maxSide: number) {
    this.#land = land;
    this.rowShift = 32 - Math.clz32(maxSide - 1);
    this.search = new Search(maxSide << this.rowShift);
  }

  /** Keeps the following searches to these columns and rows, ends included. */
  confine(left: number, top: number, right: number, bottom: number): void {
    this.corner = top * ISLAND_COLUMNS + left;
    this.width = right - left + 1;
    this.depth = bottom - top + 1;
  }

  contains(index: number): boolean {
    const x = columnOf(index) - columnOf(this.corner);
    const z = rowOf(index) - rowOf(this.corner);
    return x >= 0 && x < this.width && z >= 0 && z < this.depth;
  }

  /** Starts a search between two columns of the rectangle. */
  begin(start: number, goal: number): void {
    this.goalX = columnOf(goal - this.corner);
    this.goalZ = rowOf(goal - this.corner);
    this.search.begin(this.nodeOf(start), this.nodeOf(goal));
  }

  nodeOf(index: number): number {
    return rowOf(index - this.corner) << this.rowShift | columnOf(index - this.corner);
  }

  indexOf(node: number): number {
    const z = node >> this.rowShift;
    return this.corner + z * ISLAND_COLUMNS + node - (z << this.rowShift);
  }

  expand(node: number): void {
    const land = this.#land;
    const z = node >> this.rowShift;
    const x = node - (z << this.rowShift);
    const index = this.corner + z * ISLAND_COLUMNS + x;
    const highest = land.heightOf(index) + JUMP_BLOCKS;
    const west = x > 0 ? land.floorOf(index - 1) : BLOCKED;
    const east = x + 1 < this.width ? land.floorOf(index + 1) : BLOCKED;
    for (let along = -1; along <= 1; along++) {
      if (z + along < 0 || z + along >= this.depth) continue;
      const middleIndex = index + along * ISLAND_COLUMNS;
      const middle = along === 0 ? highest : land.floorOf(middleIndex);
      if (middle > highest) continue;
      for (let across = -1; across <= 1; across++) {
        const side = across === 0 ? highest : across < 0 ? west : east;
        const next = node + (along << this.rowShift) + across;
        const isDiagonal = across !== 0 && along !== 0;
        const cost = isDiagonal ? DIAGONAL_COST : STRAIGHT_COST;
        if (side > highest || !this.search.improves(next, cost)) continue;
        if (
          isDiagonal && land.floorOf(middleIndex + across) > Math.min(side, middle) + JUMP_BLOCKS
        ) continue;
        const estimate = octileCost(this.goalX - x - across, this.goalZ - z - along);
        this.search.reach(next, cost, estimate, estimate);
      }
    }
  }
}
