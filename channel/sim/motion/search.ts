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

export enum SearchResult {
  Unfinished,
  Found,
  /** Every node that can be reached was expanded, and none was the goal. */
  Exhausted,
}

const NO_NODE = -1;

/** Ranks are below this, so a total and a rank pack into one exact double. */
const RANK_LIMIT = 1 << 24;
const NO_SLOT = -1;
const LAST_SERIAL = 0xffff;

/**
 * The open list is a heap followed by an unsorted tail. A neighbour whose total equals that of the
 * node just expanded cannot be beaten, so it is expanded next without a look at the others. The
 * tail is sorted in only when there is none, which over open ground is never.
 */
export class Search {
  /** Nodes expanded by the last call of `run`. */
  expanded = 0;
  private goal = NO_NODE;
  private current = NO_NODE;
  private currentCost = 0;
  private currentTotal = 0;

  /** A node belongs to this search if it bears its serial, so nothing is cleared in between. */
  private serial = 0;
  private readonly serials: Uint16Array;
  private readonly costs: Int32Array;
  private readonly totals: Int32Array;
  private readonly parents: Int32Array;
  /** A node's place in the open list. */
  private readonly slots: Int32Array;

  private openCount = 0;
  private heapCount = 0;
  private readonly openNodes: Int32Array;
  private readonly openKeys: Float64Array;
  /** The place in the tail of the best neighbour that cannot be beaten. */
  private leadSlot = NO_SLOT;

  constructor(nodeCount: number) {
    this.serials = new Uint16Array(nodeCount);
    this.costs = new Int32Array(nodeCount);
    this.totals = new Int32Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.slots = new Int32Array(nodeCount);
    this.openNodes = new Int32Array(nodeCount);
    this.openKeys = new Float64Array(nodeCount);
  }

  begin(start: number, goal: number): void {
    if (this.serial === LAST_SERIAL) {
      this.serials.fill(0);
      this.serial = 0;
    }
    this.serial++;
    this.goal = goal;
    this.openCount =
      this.heapCount =
      this.currentCost =
      this.currentTotal =
        0;
    this.current = NO_NODE;
    this.leadSlot = NO_SLOT;
    this.reach(start, 0, 0, 0);
  }

  run(graph: Graph, maxNodes: number): SearchResult {
    for (this.expanded = 0; this.openCount > 0; this.expanded++) {
      if (this.expanded >= maxNodes) return SearchResult.Unfinished;
      const node = this.leadSlot === NO_SLOT ? this.takeBest() : this.takeLead();
      if (node === this.goal) return SearchResult.Found;
      this.current = node;
      this.currentCost = this.costs[node];
      this.currentTotal = this.totals[node];
      graph.expand(node, this);
    }
    return SearchResult.Exhausted;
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
    const cost = this.currentCost + edgeCost;
    const total = cost + estimate;
    const slot = this.serials[node] === this.serial ? this.slots[node] : this.openCount++;
    const key = total * RANK_LIMIT + rank;
    this.serials[node] = this.serial;
    this.costs[node] = cost;
    this.totals[node] = total;
    this.parents[node] = this.current;
    this.slots[node] = slot;
    this.openNodes[slot] = node;
    this.openKeys[slot] = key;
    if (slot < this.heapCount) this.siftUp(slot);
    else if (total === this.currentTotal) {
      if (this.leadSlot === NO_SLOT || key < this.openKeys[this.leadSlot]) this.leadSlot = slot;
    }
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

  private takeLead(): number {
    const node = this.openNodes[this.leadSlot];
    this.move(--this.openCount, this.leadSlot);
    this.leadSlot = NO_SLOT;
    return node;
  }

  private takeBest(): number {
    const { openKeys } = this;
    while (this.heapCount < this.openCount) this.siftUp(this.heapCount++);
    const best = this.openNodes[0];
    const last = this.heapCount = --this.openCount;
    let slot = 0;
    for (let below = 1; below < last; below = 2 * slot + 1) {
      if (below + 1 < last && openKeys[below + 1] < openKeys[below]) below++;
      if (openKeys[below] >= openKeys[last]) break;
      this.move(below, slot);
      slot = below;
    }
    this.move(last, slot);
    return best;
  }

  private siftUp(start: number): void {
    const { openNodes, openKeys } = this;
    const node = openNodes[start];
    const key = openKeys[start];
    let slot = start;
    for (; slot > 0 && openKeys[(slot - 1) >> 1] > key; slot = (slot - 1) >> 1) {
      this.move((slot - 1) >> 1, slot);
    }
    openNodes[slot] = node;
    openKeys[slot] = key;
    this.slots[node] = slot;
  }

  private move(from: number, to: number): void {
    const node = this.openNodes[from];
    this.openNodes[to] = node;
    this.openKeys[to] = this.openKeys[from];
    this.slots[node] = to;
  }
}
