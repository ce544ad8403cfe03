import { CELL_SHIFT, columnOf, type Land, rowOf } from "../land/mod.ts";
import { type Graph, octileCost, Search, STRAIGHT_COST } from "./search.ts";

/** Crossing to another region of the same cell. */
const WITHIN_CELL_COST = STRAIGHT_COST >> 2;

/** The search over the island's regions. Costs run between cells, so open ground is all ties. */
export class RegionGraph implements Graph {
  readonly #land: Land;
  readonly search: Search;
  private goalX = 0;
  private goalZ = 0;
  /** From the start to the goal, in cells, and scaled to a length of `STRAIGHT_COST`. */
  private bearingX = 0;
  private bearingZ = 0;

  constructor(land: Land) {
    this.#land = land;
    this.search = new Search(land.island.regions.count);
  }

  /** Starts a search between two columns, each of which lies in a region. */
  begin(start: number, goal: number): void {
    const { regions } = this.#land.island;
    this.goalX = columnOf(goal) >> CELL_SHIFT;
    this.goalZ = rowOf(goal) >> CELL_SHIFT;
    const across = this.goalX - (columnOf(start) >> CELL_SHIFT);
    const along = this.goalZ - (rowOf(start) >> CELL_SHIFT);
    const scale = STRAIGHT_COST / Math.max(1, Math.sqrt(across * across + along * along));
    this.bearingX = across * scale | 0;
    this.bearingZ = along * scale | 0;
    this.search.begin(regions.at(start), regions.at(goal));
  }

  expand(region: number, search: Search): void {
    const { edges: { first, to }, regions: { anchors } } = this.#land.island;
    const fromX = columnOf(anchors[region]) >> CELL_SHIFT;
    const fromZ = rowOf(anchors[region]) >> CELL_SHIFT;
    for (let edge = first[region]; edge < first[region + 1]; edge++) {
      const anchor = anchors[to[edge]];
      const x = columnOf(anchor) >> CELL_SHIFT;
      const z = rowOf(anchor) >> CELL_SHIFT;
      const cost = octileCost(x - fromX, z - fromZ) || WITHIN_CELL_COST;
      if (!search.improves(to[edge], cost) || !this.#land.isColumnOpen(anchor)) continue;
      const across = this.goalX - x;
      const along = this.goalZ - z;
      const estimate = octileCost(across, along);
      // Of the many equally short ways, take the one that hugs the straight line.
      const astray = Math.abs(across * this.bearingZ - along * this.bearingX);
      search.reach(to[edge], cost, estimate, estimate + astray);
    }
  }
}
