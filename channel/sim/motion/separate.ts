/** Eases overlapping bodies apart. */

import { ticksOf } from "../../../shared/constants.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import { HEADING_X, HEADING_Z, NO_HEADING } from "../../../shared/heading.ts";
import { pushes, pushTiles, STEP_BLOCKS } from "../../../shared/movement/mod.ts";
import { Stride } from "./move.ts";
import type { Space } from "./space.ts";

/** However dense the crowd, a body examines this many others, and is pushed by this many. */
const MAX_VISITS = 96;
const neighbours = new Uint16Array(24);

/** A mob also looks out for mobs this much wider than itself. Players are all one size. */
const WIDER_MOB_TILES = 0.5;

/**
 * After giving way for this long, a body stays where it is until it next walks. So a crowd with no
 * room to spread comes to rest too, and nobody is pushed across the island.
 */
const MAX_SHOVED_TICKS = ticksOf(8);

/** Nobody is shoved up a ledge, or off one. */
const shove = new Stride();
shove.dropBlocks = STEP_BLOCKS;

export function separateBodies(space: Space): void {
  const { bodies } = space;
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    const kind = bodies.kind[id];
    if (kind !== EntityKind.Player && kind !== EntityKind.Mob) continue;
    if (bodies.walk[id] !== NO_HEADING) bodies.shovedTicks[id] = 0;
    if (bodies.flags[id] & Flag.Dead || bodies.shovedTicks[id] === MAX_SHOVED_TICKS) continue;
    giveWay(space, id);
  }
}

function giveWay({ land, bodies, grid }: Space, id: number): void {
  const { x, z, kind, radiusTiles, flags } = bodies;
  const reachTiles = 2 * radiusTiles[id] + (kind[id] === EntityKind.Mob ? WIDER_MOB_TILES : 0);
  const count = grid.near(x[id], z[id], reachTiles, neighbours, MAX_VISITS);
  let sumX = 0;
  let sumZ = 0;
  for (let place = 0; place < count; place++) {
    const other = neighbours[place];
    if (other === id || flags[other] & Flag.Dead) continue;
    if (!pushes(kind[other], radiusTiles[other], kind[id], radiusTiles[id])) continue;
    const dx = x[id] - x[other];
    const dz = z[id] - z[other];
    const distance = Math.sqrt(dx * dx + dz * dz);
    const overlap = radiusTiles[id] + radiusTiles[other] - distance;
    if (overlap <= 0) continue;
    // Bodies on the very same point each leave in a direction of their own.
    const escape = id * 97 % 255 + 1;
    sumX += overlap * (distance > 0 ? dx / distance : HEADING_X[escape]);
    sumZ += overlap * (distance > 0 ? dz / distance : HEADING_Z[escape]);
  }
  const overlapTiles = Math.sqrt(sumX * sumX + sumZ * sumZ);
  const tiles = pushTiles(overlapTiles, bodies.walk[id] === NO_HEADING ? 0 : bodies.speed[id]);
  if (tiles === 0) return;
  shove.x = sumX * tiles / overlapTiles;
  shove.z = sumZ * tiles / overlapTiles;
  shove.take(land, bodies, id);
  bodies.shovedTicks[id]++;
  grid.update(id);
}
