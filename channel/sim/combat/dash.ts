import { indexAt } from "../land/mod.ts";
import { isLaneClear } from "../motion/line.ts";
import { placeBody } from "../motion/mod.ts";
import type { World } from "../world.ts";

/** A rush ends this far from its target's edge. */
const GAP_TILES = 1;
const STRIDE_TILES = 0.5;

/** Moves a body towards a target, or away if `tiles` is negative, as far as it could have walked. */
export function dash(world: World, id: number, target: number, tiles: number): void {
  const { bodies, land } = world;
  const [x, z] = [bodies.x[id], bodies.z[id]];
  const apart = bodies.distance(id, target);
  if (apart === 0) return;
  const wanted = tiles > 0 ? apart - bodies.radiusTiles[target] - GAP_TILES : -tiles;
  for (let left = wanted; left > 0; left -= STRIDE_TILES) {
    const share = Math.sign(tiles) * left / apart;
    const [toX, toZ] = [x + (bodies.x[target] - x) * share, z + (bodies.z[target] - z) * share];
    if (land.isOpen(toX, toZ) && isLaneClear(land, indexAt(x, z), indexAt(toX, toZ))) {
      return placeBody(world, id, toX, toZ);
    }
  }
}
