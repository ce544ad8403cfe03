/** Walks bodies along their routes. */

import { TICK_SECONDS } from "../../../shared/constants.ts";
import { HEADING_X, HEADING_Z, headingOf } from "../../../shared/heading.ts";
import { JUMP_BLOCKS, JUMP_TICKS, STEP_BLOCKS } from "../../../shared/movement/mod.ts";
import { centreX, centreZ, indexAt } from "../land/mod.ts";
import { LANE_TILES, Line } from "./line.ts";
import { startJump } from "./move.ts";
import type { Space } from "./space.ts";
import { MAX_WAYPOINTS } from "./straighten.ts";

/** A heading is kept for as long as it leads to within `DRIFT_TILES` of the leg, this far on. */
const LOOK_TILES = 8;
const DRIFT_TILES = 0.75 * LANE_TILES;

/** A jump is at its full height after a third of its time, so that is how early it starts. */
const TAKE_OFF_SECONDS = JUMP_TICKS / 3 * TICK_SECONDS;

/** Shoved farther than this from its leg, a body plans afresh. */
const ASTRAY_TILES = 1.5;

/** Held up for this long, a body has caught a corner, and walks to the middle of its lane. */
const SNAG_TICKS = 3;

/** Long enough to land and jump again. */
const STALL_TICKS = JUMP_TICKS + 12;
const PROGRESS_TILES = 0.1;
const MAX_RETRIES = 3;

/** The rest of a partial route is asked for this far from its end, so that the walk is unbroken. */
const PLAN_ON_TILES = 6;

/** The body being steered, against its leg. Set and used again, to keep numbers off the heap. */
class Leg {
  /** The unit vector along the leg. */
  x = 0.5;
  z = 0.5;
  /** What is left to walk along it, and how far the body is to the side towards (z, -x). */
  aheadTiles = 0.5;
  asideTiles = 0.5;
  distanceTiles = 0.5;
  waypoint = 0;

  measure({ bodies, routes }: Space, id: number): void {
    const start = routes.legStart[id];
    this.waypoint = routes.points[id * MAX_WAYPOINTS + routes.next[id]];
    const dx = centreX(this.waypoint) - bodies.x[id];
    const dz = centreZ(this.waypoint) - bodies.z[id];
    this.distanceTiles = Math.sqrt(dx * dx + dz * dz);
    let x = centreX(this.waypoint) - centreX(start);
    let z = centreZ(this.waypoint) - centreZ(start);
    if (x * dx + z * dz <= 0) {
      // Level with the waypoint or past it, the leg is no guide: it heads straight there.
      x = dx;
      z = dz;
    }
    const length = Math.sqrt(x * x + z * z) || 1;
    this.x = x / length;
    this.z = z / length;
    this.aheadTiles = dx * this.x + dz * this.z;
    this.asideTiles = dz * this.x - dx * this.z;
  }
}

const leg = new Leg();
const probe = new Line();

/** Sets the walk of every awake body that has a route, and jumps where there is a ledge. */
export function followRoutes(space: Space): void {
  const { bodies, routes } = space;
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    if (!routes.isWalking(id)) continue;
    if (routes.isWithinStop(id)) routes.cancel(id);
    else if (bodies.speed[id] > 0) follow(space, id);
  }
}

function follow(space: Space, id: number): void {
  const { routes } = space;
  leg.measure(space, id);
  if (hasArrived(space, id)) {
    if (routes.next[id] + 1 === routes.count[id]) {
      if (routes.partial[id]) routes.replan(id);
      return routes.halt(id);
    }
    routes.startLeg(id, routes.next[id] + 1, leg.waypoint);
    leg.measure(space, id);
  }
  if (routes.partial[id] && routes.next[id] + 1 === routes.count[id]) {
    if (leg.distanceTiles < PLAN_ON_TILES) routes.replan(id);
  }
  if (isStalled(space, id) || Math.abs(leg.asideTiles) > ASTRAY_TILES) return retry(space, id);
  steer(space, id);
  jumpIfNeeded(space, id);
}

/** It must be on the waypoint's own column, as the next one may be at the foot of a cliff. */
function hasArrived({ bodies }: Space, id: number): boolean {
  const strideTiles = bodies.speed[id] * TICK_SECONDS;
  if (leg.distanceTiles <= strideTiles / 2) return true;
  return leg.aheadTiles <= Math.max(strideTiles, LANE_TILES / 2) &&
    indexAt(bodies.x[id], bodies.z[id]) === leg.waypoint;
}

function isStalled({ routes }: Space, id: number): boolean {
  if (leg.distanceTiles > routes.closestTiles[id] - PROGRESS_TILES) {
    return ++routes.stalledTicks[id] > STALL_TICKS;
  }
  routes.closestTiles[id] = leg.distanceTiles;
  routes.stalledTicks[id] = 0;
  return false;
}

/** Plans afresh, or gives up if the last few tries brought it no nearer. */
function retry({ bodies, routes }: Space, id: number): void {
  const distanceTiles = bodies.distanceTo(id, routes.goalX[id], routes.goalZ[id]);
  if (distanceTiles < routes.retryTiles[id] - 1) {
    routes.retryTiles[id] = distanceTiles;
    routes.retries[id] = 0;
  }
  if (++routes.retries[id] > MAX_RETRIES) return routes.cancel(id);
  routes.halt(id);
  routes.replan(id);
}

/** A tick that changes the heading costs three times the bytes, so it turns only when it must. */
function steer({ bodies, routes }: Space, id: number): void {
  const isSnagged = routes.stalledTicks[id] > SNAG_TICKS;
  const lookTiles = Math.min(leg.aheadTiles, isSnagged ? LANE_TILES : LOOK_TILES);
  const driftTiles = isSnagged ? DRIFT_TILES / 4 : DRIFT_TILES;
  const walk = bodies.walk[id];
  const forward = HEADING_X[walk] * leg.x + HEADING_Z[walk] * leg.z;
  const sideways = HEADING_X[walk] * leg.z - HEADING_Z[walk] * leg.x;
  if (forward > 0 && Math.abs(leg.asideTiles + sideways / forward * lookTiles) <= driftTiles) {
    return;
  }
  bodies.walk[id] = headingOf(
    leg.x * lookTiles - leg.z * leg.asideTiles,
    leg.z * lookTiles + leg.x * leg.asideTiles,
  );
}

function jumpIfNeeded({ land, bodies, routes }: Space, id: number): void {
  if (bodies.jumpTicks[id] > 0) return;
  const walk = bodies.walk[id];
  const reachTiles = Math.min(leg.distanceTiles, bodies.speed[id] * TAKE_OFF_SECONDS + LANE_TILES);
  probe.fromX = bodies.x[id];
  probe.fromZ = bodies.z[id];
  probe.toX = probe.fromX + HEADING_X[walk] * reachTiles;
  probe.toZ = probe.fromZ + HEADING_Z[walk] * reachTiles;
  const rise = probe.highestRise(land);
  const seesLedge = rise > STEP_BLOCKS && rise <= JUMP_BLOCKS;
  // Sliding along something, it can meet a ledge that is not on its heading.
  if (seesLedge || (routes.stalledTicks[id] > 0 && bodies.ledgeAhead[id])) startJump(bodies, id);
}
