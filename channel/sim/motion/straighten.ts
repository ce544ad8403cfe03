/** Turns a chain of regions into a few straight legs over the fine columns. */

import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { CELL_COLUMNS, columnOf, type Land, rowOf } from "../land/mod.ts";
import { ColumnGraph } from "./column_graph.ts";
import { isLaneClear } from "./line.ts";
import { SearchResult } from "./search.ts";

export const MAX_WAYPOINTS = 32;

/** The most regions straightened at once. The rest of a longer route is planned on the way. */
export const MAX_CHAIN = 64;

/** The ground is searched this many regions ahead, with a margin of a cell all round. */
const HOP_REGIONS = 4;
const WINDOW_COLUMNS = (HOP_REGIONS + 3) * CELL_COLUMNS;
const HOP_NODES = 400;

/** The way to the very next region lies within 2 x 2 cells, so this many nodes always find it. */
const STEP_NODES = 4 * CELL_COLUMNS * CELL_COLUMNS;

/** Checking a lane this many columns long takes about as long as expanding a node. */
const COLUMNS_PER_NODE = 8;

/** Of its allowance, a call leaves this much for checking the lanes of its last hop. */
const LANE_RESERVE_NODES = 200;

/** With less than this, a call might not find a single leg. */
export const MIN_STRAIGHTEN_NODES = HOP_NODES + STEP_NODES + 2 * LANE_RESERVE_NODES;

/** What checking a lane counts for in the node budget. */
export function laneNodes(from: number, to: number): number {
  const columns = Math.abs(columnOf(to) - columnOf(from)) + Math.abs(rowOf(to) - rowOf(from));
  return 1 + (columns / COLUMNS_PER_NODE | 0);
}

/** Holds nothing from one call to the next. */
export class Straightener {
  /** The start, then the column at the end of each leg. */
  readonly points: Int32Array = new Int32Array(MAX_WAYPOINTS + 1);
  pointCount = 0;
  /** The nodes that the last call did not spend. */
  nodesLeft = 0;
  private readonly graph: ColumnGraph;
  private readonly trail = new Int32Array(HOP_NODES + 1);

  constructor(private readonly land: Land) {
    this.graph = new ColumnGraph(land, WINDOW_COLUMNS);
  }

  /**
   * Finds legs along `chain`, which has a column in each of a row of neighbouring regions, from the
   * start to the goal. It gets as far as its allowance and the room for waypoints let it.
   */
  run(start: number, chain: Int32Array, length: number, allowanceNodes: number): void {
    this.nodesLeft = allowanceNodes;
    this.points[0] = start;
    this.pointCount = 1;
    let place = 0;
    while (place < length - 1 && this.nodesLeft >= MIN_STRAIGHTEN_NODES - LANE_RESERVE_NODES) {
      const ahead = Math.min(place + HOP_REGIONS, length - 1);
      if (this.hop(chain, place, ahead, CELL_COLUMNS, HOP_NODES)) place = ahead;
      else if (this.hop(chain, place, place + 1, 0, STEP_NODES)) place++;
      else return;
      if (this.end !== chain[place]) return;
    }
  }

  get end(): number {
    return this.points[this.pointCount - 1];
  }

  /** Tells whether there is a way to `chain[last]`, and adds as much of it as there is room for. */
  private hop(
    chain: Int32Array,
    first: number,
    last: number,
    marginColumns: number,
    maxNodes: number,
  ): boolean {
    const { graph, trail } = this;
    if (this.isClear(this.end, chain[last])) {
      this.add(chain[last]);
      return true;
    }
    this.confine(chain, first, last, marginColumns);
    if (!graph.contains(this.end)) return false;
    graph.begin(this.end, chain[last]);
    const outcome = graph.search.run(graph, Math.min(maxNodes, this.nodesLeft));
    this.nodesLeft -= graph.search.expanded;
    if (outcome !== SearchResult.Found) return false;

    const length = graph.search.pathTo(graph.nodeOf(chain[last]), trail);
    for (let step = 1; step < length; step++) {
      const turns = step + 1 === length ||
        trail[step + 1] - trail[step] !== trail[step] - trail[step - 1];
      if (turns && !this.add(graph.indexOf(trail[step]))) break;
    }
    return true;
  }

  /** Keeps the fine search to the cells that a stretch of the chain spans, and a margin. */
  private confine(chain: Int32Array, first: number, last: number, marginColumns: number): void {
    let left = ISLAND_COLUMNS, top = ISLAND_COLUMNS, right = 0, bottom = 0;
    for (let place = first; place <= last; place++) {
      left = Math.min(left, columnOf(chain[place]));
      right = Math.max(right, columnOf(chain[place]));
      top = Math.min(top, rowOf(chain[place]));
      bottom = Math.max(bottom, rowOf(chain[place]));
    }
    const within = CELL_COLUMNS - 1;
    this.graph.confine(
      Math.max(0, (left & ~within) - marginColumns),
      Math.max(0, (top & ~within) - marginColumns),
      Math.min(ISLAND_COLUMNS - 1, (right | within) + marginColumns),
      Math.min(ISLAND_COLUMNS - 1, (bottom | within) + marginColumns),
    );
  }

  /** Adds a column that can be walked to from the end, and drops the corners that it makes needless. */
  private add(index: number): boolean {
    while (this.pointCount > 1 && this.isClear(this.points[this.pointCount - 2], index)) {
      this.pointCount--;
    }
    if (this.pointCount === this.points.length) return false;
    this.points[this.pointCount++] = index;
    return true;
  }

  /** A lane that the allowance cannot pay for counts as blocked, which only leaves a corner in. */
  private isClear(from: number, to: number): boolean {
    const nodes = laneNodes(from, to);
    if (nodes > this.nodesLeft) return false;
    this.nodesLeft -= nodes;
    return isLaneClear(this.land, from, to);
  }
}
