/** The channel's search over columns and npm's `pathfinding`, on the same ground and rules. */

// @ts-types="@types/pathfinding"
import PF from "pathfinding";
import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { JUMP_BLOCKS } from "../../../shared/movement/mod.ts";
import type { Land } from "../../../channel/sim/land/mod.ts";
import { ColumnGraph } from "../../../channel/sim/motion/column_graph.ts";
import { SearchResult, STRAIGHT_COST } from "../../../channel/sim/motion/search.ts";
import type { Scenario } from "./moving_ai.ts";

/** A rectangle of a land's columns. */
export interface Field {
  readonly land: Land;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly depth: number;
}

export type Ends = Omit<Scenario, "length">;

export interface Solution {
  /** In columns; infinite when there is no way. */
  readonly length: number;
  /** For the search and for listing the path. */
  readonly ms: number;
}

export type Solver = (ends: Ends) => Solution;

export function indexIn({ left, top }: Field, x: number, y: number): number {
  return (top + y) * ISLAND_COLUMNS + left + x;
}

export function ourSolver(field: Field): Solver {
  const { land, left, top, width, depth } = field;
  const graph = new ColumnGraph(land, Math.max(width, depth));
  const path = new Int32Array(width * depth);
  graph.confine(left, top, left + width - 1, top + depth - 1);
  return ({ startX, startY, goalX, goalY }) => {
    const startMs = performance.now();
    const goal = indexIn(field, goalX, goalY);
    graph.begin(indexIn(field, startX, startY), goal);
    const found = graph.search.run(graph, path.length) === SearchResult.Found;
    if (found) graph.search.pathTo(graph.nodeOf(goal), path);
    const ms = performance.now() - startMs;
    return {
      length: found ? graph.search.costTo(graph.nodeOf(goal)) / STRAIGHT_COST : Infinity,
      ms,
    };
  };
}

/** What `pathfinding` leaves on a node, which is why its manual has each search copy the grid. */
const UNSEARCHED = { g: 0, h: 0, f: 0, opened: false, closed: false, parent: null };

/** Its grid is wiped between searches, outside the timing. */
export function peerSolver(field: Field, hasLedges: boolean): Solver {
  const grid = new PF.Grid(field.width, field.depth);
  const nodes: PF.Node[] = [];
  for (let y = 0; y < field.depth; y++) {
    for (let x = 0; x < field.width; x++) {
      grid.setWalkableAt(x, y, field.land.isColumnOpen(indexIn(field, x, y)));
      nodes.push(grid.getNodeAt(x, y));
    }
  }
  if (hasLedges) addLedges(grid, field);
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return ({ startX, startY, goalX, goalY }) => {
    for (const node of nodes) Object.assign(node, UNSEARCHED);
    const startMs = performance.now();
    const path = finder.findPath(startX, startY, goalX, goalY, grid);
    const ms = performance.now() - startMs;
    return { length: path.length > 0 ? lengthOf(path) : Infinity, ms };
  };
}

/** It knows only open and closed. The neighbours are listed beforehand, so ledges cost it nothing. */
function addLedges(grid: PF.Grid, field: Field): void {
  const allows = (from: number, to: number): boolean => field.land.rise(from, to) <= JUMP_BLOCKS;
  const lists = Array.from({ length: field.width * field.depth }, (_, place) => {
    const node = grid.getNodeAt(place % field.width, Math.floor(place / field.width));
    const from = indexIn(field, node.x, node.y);
    return grid.getNeighbors(node, PF.DiagonalMovement.OnlyWhenNoObstacles).filter(({ x, y }) => {
      const to = indexIn(field, x, y);
      const corners = [indexIn(field, x, node.y), indexIn(field, node.x, y)];
      return corners.every((corner) => allows(from, corner) && allows(corner, to));
    });
  });
  grid.getNeighbors = ({ x, y }) => lists[y * field.width + x];
}

function lengthOf(path: readonly number[][]): number {
  return path.slice(1).reduce(
    (sum, [x, y], place) => sum + Math.hypot(x - path[place][0], y - path[place][1]),
    0,
  );
}
