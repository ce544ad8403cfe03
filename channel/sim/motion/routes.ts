import { NO_HEADING } from "../../../shared/heading.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import type { Bodies } from "../entities/components.ts";
import { centreX, centreZ, indexAt, type Land } from "../land/mod.ts";
import { Planner, RouteStatus } from "./planner.ts";
import { MAX_WAYPOINTS } from "./straighten.ts";

/** A long search is kept while the goal stays this near, so that asking again cannot starve it. */
const SAME_GOAL_TILES = 8;

/** Where every body is going, as columns indexed by entity id. */
export class Routes {
  readonly #land: Land;
  readonly #bodies: Bodies;
  readonly planner: Planner;

  readonly goalX: Float64Array;
  readonly goalZ: Float64Array;
  readonly stopWithinTiles: Float64Array;
  readonly wait: Uint8Array;

  /** `MAX_WAYPOINTS` columns for each id. It walks towards `next`, and has none when that is `count`. */
  readonly points: Int32Array;
  readonly next: Uint8Array;
  readonly count: Uint8Array;
  /** 1 when the waypoints end short of the goal, and more must be planned. */
  readonly partial: Uint8Array;
  /** The column that the present leg starts from. */
  readonly legStart: Int32Array;

  /** The nearest that it has come to its waypoint, and the ticks since then. */
  readonly closestTiles: Float32Array;
  readonly stalledTicks: Uint8Array;
  /** How often it has planned afresh without getting nearer to the goal than `retryTiles`. */
  readonly retries: Uint8Array;
  readonly retryTiles: Float32Array;

  constructor(land: Land, bodies: Bodies) {
    const { capacity } = bodies;
    this.goalX = new Float64Array(capacity);
    this.goalZ = new Float64Array(capacity);
    this.stopWithinTiles = new Float64Array(capacity);
    this.wait = new Uint8Array(capacity);
    this.points = new Int32Array(capacity * MAX_WAYPOINTS);
    this.next = new Uint8Array(capacity);
    this.count = new Uint8Array(capacity);
    this.partial = new Uint8Array(capacity);
    this.legStart = new Int32Array(capacity);
    this.closestTiles = new Float32Array(capacity);
    this.stalledTicks = new Uint8Array(capacity);
    this.retries = new Uint8Array(capacity);
    this.retryTiles = new Float32Array(capacity);
    this.#land = land;
    this.#bodies = bodies;
    this.planner = new Planner(land, bodies, this);
  }

  /**
   * Sends a body to a point, or to the nearest one that it can reach. It keeps its present walk
   * until the route is planned, and stops as soon as it is within `stopWithinTiles` of the point.
   */
  request(id: number, x: number, z: number, stopWithinTiles: number): void {
    if (!Number.isFinite(x + z + stopWithinTiles)) return this.cancel(id);
    const shift = Math.abs(x - this.goalX[id]) + Math.abs(z - this.goalZ[id]);
    if (this.wait[id] === RouteStatus.None || shift > SAME_GOAL_TILES) {
      this.wait[id] = RouteStatus.Quick;
    }
    this.goalX[id] = this.#land.within(x);
    this.goalZ[id] = this.#land.within(z);
    this.stopWithinTiles[id] = stopWithinTiles;
    this.retries[id] = 0;
    this.retryTiles[id] = Infinity;
  }

  /** Forgets a body's route and request, and stops its walk. */
  cancel(id: number): void {
    this.wait[id] = RouteStatus.None;
    this.halt(id);
  }

  /** Whether a route is being planned or walked. */
  isActive(id: number): boolean {
    return this.wait[id] !== RouteStatus.None || this.isWalking(id);
  }

  /** The corners still ahead, ending with the goal where the way to it is not planned yet. */
  waypoints(id: number): Spot[] {
    const start = id * MAX_WAYPOINTS;
    const ahead = this.points.subarray(start + this.next[id], start + this.count[id]);
    const spots = Array.from(ahead, (index) => ({ x: centreX(index), z: centreZ(index) }));
    if (this.wait[id] !== RouteStatus.None || this.partial[id]) {
      spots.push({ x: this.goalX[id], z: this.goalZ[id] });
    }
    return spots;
  }

  isWalking(id: number): boolean {
    return this.next[id] < this.count[id];
  }

  isWithinStop(id: number): boolean {
    const dx = this.goalX[id] - this.#bodies.x[id];
    const dz = this.goalZ[id] - this.#bodies.z[id];
    return Math.sqrt(dx * dx + dz * dz) <= this.stopWithinTiles[id];
  }

  /** Drops the waypoints and stops the walk, but keeps a request that is waiting. */
  halt(id: number): void {
    this.next[id] = this.count[id] = this.partial[id] = 0;
    this.#bodies.walk[id] = NO_HEADING;
  }

  /** Asks for the way to the same goal again, from where the body is by then. */
  replan(id: number): void {
    if (this.wait[id] === RouteStatus.None) this.wait[id] = RouteStatus.Quick;
  }

  /** Answers a request with the `count` waypoints that have been written to `points`. */
  follow(id: number, count: number, partial: boolean): void {
    this.wait[id] = RouteStatus.None;
    this.count[id] = count;
    this.partial[id] = partial ? 1 : 0;
    this.startLeg(id, 0, indexAt(this.#bodies.x[id], this.#bodies.z[id]));
  }

  startLeg(id: number, waypoint: number, from: number): void {
    this.next[id] = waypoint;
    this.legStart[id] = from;
    this.closestTiles[id] = Infinity;
    this.stalledTicks[id] = 0;
  }
}
