/** A* that can stop after any node and carry on in a later tick. It allocates nothing. */

/** Whole-number costs make ties exact. Their ratio is √2 to within a part in ten million. */
export const STRAIGHT_COST = 2378;
export const DIAGONAL_COST = 3363;

/** The cost of the cheapest way over open ground. */
export function octileCost(across: number, along: number): number {
  const a = Math.abs(across);
  const b = Math.abs(along);
  return STRAIGHT_COST * Math.max(a, b) + (DIAGONAL_COST - STRAIGHT_COST) * Math.min(a, b);
}

export interface Graph {
  /** Calls `search.reach` for each edge that leaves a node. */
  expand(node: number, search: Search): void;
}

export enum Outcome {
  Unfinished,
  Found,
  /** Every node that can be reached was expanded, and none was the goal. */
  Exhausted,
}

export const NO_NODE = -1;

/** Ranks are below this, so a total and a rank pack into one exact double. */
const RANK_LIMIT = 1 << 24;
const CLOSED = -1;
const LAST_SERIAL = 0xffff;

export class Search {
  /** Nodes expanded by the last call of `run`. */
  expanded = 0;
  private goal = NO_NODE;
  private current = NO_NODE;
  private currentCost = 0;

  /** A node belongs to this search if it bears its serial, so nothing is cleared in between. */
  private serial = 0;
  private readonly serials: Uint16Array;
  private readonly costs: Int32Array;
  private readonly parents: Int32Array;
  /** A node's place in the heap, or `CLOSED`. */
  private readonly slots: Int32Array;

  private heapSize = 0;
  private readonly heapNodes: Int32Array;
  private readonly heapKeys: Float64Array;

  constructor(nodeCount: number) {
    this.serials = new Uint16Array(nodeCount);
    this.costs = new Int32Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.slots = new Int32Array(nodeCount);
    this.heapNodes = new Int32Array(nodeCount);
    this.heapKeys = new Float64Array(nodeCount);
  }

  begin(start: number, goal: number): void {
    if (this.serial === LAST_SERIAL) {
      this.serials.fill(0);
      this.serial = 0;
    }
    this.serial++;
    this.goal = goal;
    this.heapSize = 0;
    this.current = NO_NODE;
    this.currentCost = 0;
    this.reach(start, 0, 0, 0);
  }

  run(graph: Graph, maxNodes: number): Outcome {
    for (this.expanded = 0; this.heapSize > 0; this.expanded++) {
      if (this.heapNodes[0] === this.goal) return Outcome.Found;
      if (this.expanded >= maxNodes) return Outcome.Unfinished;
      this.current = this.pop();
      this.currentCost = this.costs[this.current];
      graph.expand(this.current, this);
    }
    return Outcome.Exhausted;
  }

  /** Whether an edge from the node being expanded is the best way to its end so far. */
  improves(node: number, edgeCost: number): boolean {
    return this.serials[node] !== this.serial || this.currentCost + edgeCost < this.costs[node];
  }

  /**
   * Takes an edge that `improves`.
   *
   * @param estimate The cost still to go. It must never fall by more than an edge costs.
   * @param rank Of equally promising nodes, the lowest in rank is expanded first.
   */
  reach(node: number, edgeCost: number, estimate: number, rank: number): void {
    const { heapNodes, heapKeys, slots } = this;
    const cost = this.currentCost + edgeCost;
    const key = (cost + estimate) * RANK_LIMIT + rank;
    let slot = this.serials[node] === this.serial ? slots[node] : this.heapSize++;
    this.serials[node] = this.serial;
    this.costs[node] = cost;
    this.parents[node] = this.current;
    while (slot > 0) {
      const above = (slot - 1) >> 1;
      if (heapKeys[above] <= key) break;
      heapKeys[slot] = heapKeys[above];
      heapNodes[slot] = heapNodes[above];
      slots[heapNodes[slot]] = slot;
      slot = above;
    }
    heapKeys[slot] = key;
    heapNodes[slot] = node;
    slots[node] = slot;
  }

  hasReached(node: number): boolean {
    return this.serials[node] === this.serial;
  }

  costTo(node: number): number {
    return this.costs[node];
  }

  /** Writes as much as fits of the path from the start to a reached node. Returns its full length. */
  pathTo(end: number, out: Int32Array): number {
    let length = 0;
    for (let node = end; node !== NO_NODE; node = this.parents[node]) length++;
    for (let node = end, place = length - 1; place >= 0; node = this.parents[node], place--) {
      if (place < out.length) out[place] = node;
    }
    return length;
  }

  private pop(): number {
    const { heapNodes, heapKeys, slots } = this;
    const top = heapNodes[0];
    const size = --this.heapSize;
    const node = heapNodes[size];
    const key = heapKeys[size];
    let slot = 0;
    for (let below = 1; below < size; below = 2 * slot + 1) {
      if (below + 1 < size && heapKeys[below + 1] < heapKeys[below]) below++;
      if (heapKeys[below] >= key) break;
      heapKeys[slot] = heapKeys[below];
      heapNodes[slot] = heapNodes[below];
      slots[heapNodes[slot]] = slot;
      slot = below;
    }
    heapKeys[slot] = key;
    heapNodes[slot] = node;
    slots[node] = slot;
    slots[top] = CLOSED;
    return top;
  }
}
