import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { JUMP_BLOCKS } from "../../../shared/movement/mod.ts";
import { columnOf, type Land, rowOf } from "../land/mod.ts";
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
    const z = node >> this.rowShift;
    const x = node - (z << this.rowShift);
    const index = this.corner + z * ISLAND_COLUMNS + x;
    const west = x > 0 && this.allows(index, -1);
    const east = x + 1 < this.width && this.allows(index, 1);
    const north = z > 0 && this.allows(index, -ISLAND_COLUMNS);
    const south = z + 1 < this.depth && this.allows(index, ISLAND_COLUMNS);
    if (west && north) this.turn(index, x, z, -1, -1);
    if (east && north) this.turn(index, x, z, 1, -1);
    if (west && south) this.turn(index, x, z, -1, 1);
    if (east && south) this.turn(index, x, z, 1, 1);
    if (west) this.offer(x - 1, z, STRAIGHT_COST);
    if (east) this.offer(x + 1, z, STRAIGHT_COST);
    if (north) this.offer(x, z - 1, STRAIGHT_COST);
    if (south) this.offer(x, z + 1, STRAIGHT_COST);
  }

  private allows(index: number, offset: number): boolean {
    return this.#land.rise(index, index + offset) <= JUMP_BLOCKS;
  }

  private turn(index: number, x: number, z: number, across: number, along: number): void {
    const rowOffset = along * ISLAND_COLUMNS;
    if (this.allows(index + across, rowOffset) && this.allows(index + rowOffset, across)) {
      this.offer(x + across, z + along, DIAGONAL_COST);
    }
  }

  private offer(x: number, z: number, cost: number): void {
    const node = z << this.rowShift | x;
    if (!this.search.improves(node, cost)) return;
    const estimate = octileCost(this.goalX - x, this.goalZ - z);
    this.search.reach(node, cost, estimate, estimate);
  }
}
