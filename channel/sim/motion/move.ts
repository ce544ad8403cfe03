/** Moves bodies over the ground. For the ground, a body is a point on one column. */

import {
  BLOCKS_PER_TILE,
  ISLAND_COLUMNS,
  ISLAND_TILES,
  TICK_SECONDS,
} from "../../../shared/constants.ts";
import { Flag } from "../../../shared/entity.ts";
import { HEADING_X, HEADING_Z, NO_HEADING } from "../../../shared/heading.ts";
import { climbBlocks, JUMP_BLOCKS, JUMP_TICKS, STEP_BLOCKS } from "../../../shared/movement/mod.ts";
import type { Bodies } from "../entities/components.ts";
import { indexAt, type Land } from "../land/mod.ts";
import type { Space } from "./space.ts";

/** A body stops this short of a wall, so that it is not drawn inside it. */
const WALL_GAP_TILES = 0.2;

/** Longer moves are cut up. With the gap this is under a column, so none is skipped. */
const MAX_STRIDE_TILES = 0.25;

/** Bounds the work for one body. It is 120 tiles a second. */
const MAX_STRIDES = 16;

const ANY_DROP_BLOCKS = 255;

/** No body is ever on the island's outermost columns, so its neighbours always exist. */
const RIM_TILES = 1 / BLOCKS_PER_TILE;

/** One short move. It is set and used again, to keep its numbers off the heap. */
export class Stride {
  x = 0.5;
  z = 0.5;
  climbBlocks = STEP_BLOCKS;
  dropBlocks = ANY_DROP_BLOCKS;
  /** Set when a ledge that a jump would clear got in the way. */
  metLedge = false;

  /** Moves along each axis in turn, so a body slides along what it cannot enter. */
  take(land: Land, bodies: Bodies, id: number): void {
    const movedOnX = this.slide(land, bodies, id, true);
    const row = Math.floor(bodies.z[id] * BLOCKS_PER_TILE);
    this.slide(land, bodies, id, false);
    if (!movedOnX && Math.floor(bodies.z[id] * BLOCKS_PER_TILE) !== row) {
      this.slide(land, bodies, id, true);
    }
  }

  /** Tells whether the body moved at all. */
  private slide(land: Land, bodies: Bodies, id: number, onX: boolean): boolean {
    const positions = onX ? bodies.x : bodies.z;
    const wanted = onX ? this.x : this.z;
    const sign = wanted > 0 ? 1 : -1;
    const position = positions[id];
    const edge = (Math.floor(position * BLOCKS_PER_TILE) + (sign > 0 ? 1 : 0)) / BLOCKS_PER_TILE;
    const room = (edge - position) * sign - WALL_GAP_TILES;
    if (wanted * sign > room) {
      const index = indexAt(bodies.x[id], bodies.z[id]);
      const rise = land.rise(index, index + (onX ? sign : sign * ISLAND_COLUMNS));
      if (rise > this.climbBlocks || -rise > this.dropBlocks) {
        if (rise <= JUMP_BLOCKS) this.metLedge = true;
        if (room > 0) positions[id] = edge - sign * WALL_GAP_TILES;
        return positions[id] !== position;
      }
    }
    positions[id] = position + wanted;
    return true;
  }
}

const stride = new Stride();

/** Starts a jump, unless the body is in the air. */
export function startJump(bodies: Bodies, id: number): void {
  if (bodies.jumpTicks[id] > 0) return;
  bodies.jumpTicks[id] = JUMP_TICKS;
  bodies.flags[id] |= Flag.Jumping;
}

/** Walks every awake body a tick along its heading, and carries its jump on. */
export function moveBodies({ land, bodies, grid }: Space): void {
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    if (bodies.jumpTicks[id] > 0 && --bodies.jumpTicks[id] === 0) bodies.flags[id] &= ~Flag.Jumping;
    const walk = bodies.walk[id];
    if (walk === NO_HEADING || !(bodies.speed[id] > 0)) continue;

    const tiles = Math.min(bodies.speed[id] * TICK_SECONDS, MAX_STRIDES * MAX_STRIDE_TILES);
    const strides = Math.ceil(tiles / MAX_STRIDE_TILES);
    stride.x = HEADING_X[walk] * tiles / strides;
    stride.z = HEADING_Z[walk] * tiles / strides;
    stride.climbBlocks = climbBlocks(bodies.jumpTicks[id]);
    stride.metLedge = false;
    for (let taken = 0; taken < strides; taken++) stride.take(land, bodies, id);
    bodies.ledgeAhead[id] = stride.metLedge ? 1 : 0;
    grid.update(id);
  }
}

/** Puts a body at a point and in the grid, standing still, with no route. */
export function placeBody({ bodies, grid, routes }: Space, id: number, x: number, z: number): void {
  if (!Number.isFinite(x + z)) throw new RangeError(`Body ${id} cannot be placed at ${x}, ${z}.`);
  routes.cancel(id);
  bodies.x[id] = Math.max(RIM_TILES, Math.min(ISLAND_TILES - 2 * RIM_TILES, x));
  bodies.z[id] = Math.max(RIM_TILES, Math.min(ISLAND_TILES - 2 * RIM_TILES, z));
  bodies.jumpTicks[id] = 0;
  bodies.ledgeAhead[id] = 0;
  bodies.shovedTicks[id] = 0;
  bodies.flags[id] &= ~Flag.Jumping;
  grid.insert(id);
}
