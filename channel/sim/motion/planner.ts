/**
 * Answers route requests within one budget of nodes a tick. Every request first gets a short try,
 * in turn by id. The few that need more share one resumable search, also in turn, which is given a
 * fixed part of the budget: long routes cannot hold up short ones, nor short ones long.
 */

import { NOBODY } from "../../../shared/entity.ts";
import type { Bodies } from "../entities/components.ts";
import { indexAt, indexNear, type Land, NearestColumn, NO_COLUMN, NO_REGION } from "../land/mod.ts";
import { isLaneClear } from "./line.ts";
import { RegionGraph } from "./region_graph.ts";
import { SearchResult } from "./search.ts";
import {
  laneNodes,
  MAX_CHAIN,
  MAX_WAYPOINTS,
  MIN_STRAIGHTEN_NODES,
  Straightener,
} from "./straighten.ts";

/** Where a body's request stands. */
export enum RouteStatus {
  None,
  Quick,
  /** Its short try was not enough. */
  Long,
  Searching,
}

/** What the planner reads of each request, and how it answers. `Routes` has the details. */
interface RouteRequests {
  readonly goalX: Float64Array;
  readonly goalZ: Float64Array;
  readonly stopWithinTiles: Float64Array;
  readonly wait: Uint8Array;
  readonly points: Int32Array;
  isWithinStop(id: number): boolean;
  follow(id: number, count: number, partial: boolean): void;
  replan(id: number): void;
  cancel(id: number): void;
}

/** The most nodes expanded in a tick. Lane checks and nearest-column searches count too. */
export const NODE_BUDGET = 10_000;

/** What is kept for long searches while there are any. */
const LONG_SHARE_NODES = 4_500;
const QUICK_SEARCH_NODES = 300;
const STRAIGHTEN_NODES = 2 * MIN_STRAIGHTEN_NODES;

/** Looking for the nearest column visits at most all 65,536 cells, most of them cheaply. */
const CELLS_PER_NODE = 128;
const NEAREST_NODES = 512;
const LONGEST_LANE_NODES = 512;

/** A request is started only when the budget has room for its worst case. */
const TURN_NODES = LONGEST_LANE_NODES + 2 * NEAREST_NODES + QUICK_SEARCH_NODES + STRAIGHTEN_NODES;

/** A body ends within this of the point that its last waypoint stands for. */
const ARRIVAL_ERROR_TILES = 0.6;

/** A search over regions, and the columns that it runs between. */
class Job {
  readonly graph: RegionGraph;
  id = NOBODY;
  start = NO_COLUMN;
  goal = NO_COLUMN;

  constructor(land: Land) {
    this.graph = new RegionGraph(land);
  }
}

export class Planner {
  readonly #land: Land;
  readonly #bodies: Bodies;
  readonly #routes: RouteRequests;

  // Scratch, which holds nothing from one tick to the next.
  readonly #quick: Job;
  readonly #straightener: Straightener;
  readonly #nearest: NearestColumn;
  readonly #chain = new Int32Array(MAX_CHAIN);
  #finishing: Job;
  readonly #anyRegion = (): boolean => true;
  readonly #isReachable = (region: number): boolean => this.#land.island.reachable[region] === 1;
  readonly #wasReached = (region: number): boolean =>
    this.#finishing.graph.search.hasReached(region);

  /** The nodes spent in the last tick. */
  spent = 0;
  private readonly long: Job;
  private lastQuickId = NOBODY;

  constructor(land: Land, bodies: Bodies, routes: RouteRequests) {
    this.#land = land;
    this.#bodies = bodies;
    this.#routes = routes;
    this.#quick = this.#finishing = new Job(land);
    this.#straightener = new Straightener(land);
    this.#nearest = new NearestColumn(land);
    this.long = new Job(land);
  }

  plan(): void {
    const { wait } = this.#routes;
    this.spent = 0;
    const hasLong = wait[this.long.id] === RouteStatus.Searching || wait.includes(RouteStatus.Long);
    const quickLimit = hasLong ? NODE_BUDGET - LONG_SHARE_NODES : NODE_BUDGET;
    while (this.spent + TURN_NODES <= quickLimit) {
      const id = this.nextInTurn(RouteStatus.Quick, this.lastQuickId);
      if (id === NOBODY) break;
      this.lastQuickId = id;
      this.tryQuickly(id);
    }
    while (this.spent + TURN_NODES <= NODE_BUDGET) {
      if (wait[this.long.id] !== RouteStatus.Searching) {
        const id = this.nextInTurn(RouteStatus.Long, this.long.id);
        if (id === NOBODY) break;
        if (!this.begin(this.long, id)) continue;
        wait[id] = RouteStatus.Searching;
      }
      const nodes = NODE_BUDGET - this.spent - NEAREST_NODES - STRAIGHTEN_NODES;
      if (!this.advance(this.long, nodes)) break;
    }
  }

  private nextInTurn(state: RouteStatus, lastId: number): number {
    const { wait } = this.#routes;
    const later = wait.indexOf(state, lastId + 1);
    return later > 0 ? later : Math.max(NOBODY, wait.indexOf(state));
  }

  private tryQuickly(id: number): void {
    if (this.begin(this.#quick, id) && !this.advance(this.#quick, QUICK_SEARCH_NODES)) {
      this.#routes.wait[id] = RouteStatus.Long;
    }
  }

  /** Starts a search, or returns false if the request could be answered without one. */
  private begin(job: Job, id: number): boolean {
    const routes = this.#routes;
    const { regions, reachable } = this.#land.island;
    this.spent++;
    job.id = id;
    job.start = indexAt(this.#bodies.x[id], this.#bodies.z[id]);
    const region = regions.at(job.start);
    if (region === NO_REGION || routes.isWithinStop(id)) {
      routes.cancel(id);
      return false;
    }
    if (this.goStraight(id, job.start)) return false;

    // Knowing what can never be reached spares a search of the whole island for a click on the sea.
    job.goal = this.nearestToGoal(id, reachable[region] ? this.#isReachable : this.#anyRegion);
    job.graph.begin(job.start, job.goal);
    return true;
  }

  /** Takes the straight line, as far as where the body will stop, if that can be walked. */
  private goStraight(id: number, start: number): boolean {
    const routes = this.#routes;
    const dx = routes.goalX[id] - this.#bodies.x[id];
    const dz = routes.goalZ[id] - this.#bodies.z[id];
    const shortTiles = Math.max(0, routes.stopWithinTiles[id] - ARRIVAL_ERROR_TILES);
    const share = shortTiles > 0 ? shortTiles / Math.sqrt(dx * dx + dz * dz) : 0;
    const end = indexNear(routes.goalX[id] - dx * share, routes.goalZ[id] - dz * share);
    this.spent += laneNodes(start, end);
    if (!isLaneClear(this.#land, start, end)) return false;
    routes.points[id * MAX_WAYPOINTS] = end;
    routes.follow(id, 1, false);
    return true;
  }

  private nearestToGoal(id: number, accepts: (region: number) => boolean): number {
    const wanted = indexNear(this.#routes.goalX[id], this.#routes.goalZ[id]);
    const found = this.#nearest.find(wanted, accepts);
    this.spent += this.#nearest.cellsVisited / CELLS_PER_NODE | 0;
    return found;
  }

  /** Searches on, and tells whether the request has been dealt with. */
  private advance(job: Job, maxNodes: number): boolean {
    const { search } = job.graph;
    const outcome = search.run(job.graph, maxNodes);
    this.spent += search.expanded;
    if (outcome === SearchResult.Unfinished) return false;
    if (outcome === SearchResult.Exhausted) {
      this.#finishing = job;
      job.goal = this.nearestToGoal(job.id, this.#wasReached);
    }
    if (job.goal === NO_COLUMN) this.#routes.cancel(job.id);
    else this.answer(job);
    return true;
  }

  /** Writes a column for each region on the way to `chain`, and returns how many. */
  private listChain(job: Job): number {
    const chain = this.#chain;
    const { regions } = this.#land.island;
    const fullLength = job.graph.search.pathTo(regions.at(job.goal), chain);
    const length = Math.max(2, Math.min(fullLength, MAX_CHAIN));
    for (let place = 1; place < length; place++) chain[place] = regions.anchors[chain[place]];
    chain[0] = job.start;
    if (fullLength <= MAX_CHAIN) chain[length - 1] = job.goal;
    return length;
  }

  private answer(job: Job): void {
    const { id } = job;
    const routes = this.#routes;
    const straightener = this.#straightener;
    const here = indexAt(this.#bodies.x[id], this.#bodies.z[id]);
    straightener.run(here, this.#chain, this.listChain(job), STRAIGHTEN_NODES);
    this.spent += STRAIGHTEN_NODES - straightener.nodesLeft;

    const count = straightener.pointCount - 1;
    if (count === 0) {
      // It has walked off while it waited: it stands still for a second try.
      routes.cancel(id);
      if (here !== job.start) routes.replan(id);
      return;
    }
    for (let place = 0; place < count; place++) {
      routes.points[id * MAX_WAYPOINTS + place] = straightener.points[place + 1];
    }
    routes.follow(id, count, straightener.end !== job.goal);
  }
}
