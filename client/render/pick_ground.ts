import type { Ray } from "three";
import { BLOCKS_PER_TILE } from "../../shared/constants.ts";

const BLOCK_TILES = 1 / BLOCKS_PER_TILE;
/** Carries a point across the boundary that it is on, into the column that was hit. */
const NUDGE_TILES = 1e-3;

/** How far along a ray it first meets the ground, walking column by column. */
export function pickGround(
  { origin, direction }: Ray,
  groundAt: (x: number, z: number) => number,
  maxTiles: number,
): number | undefined {
  for (let entry = 0; entry < maxTiles;) {
    const x = origin.x + direction.x * entry, z = origin.z + direction.z * entry;
    const clearance = origin.y + direction.y * entry - groundAt(x, z);
    if (clearance <= 0) return entry;
    const crossing = Math.min(toBoundary(x, direction.x), toBoundary(z, direction.z));
    if (direction.y < 0 && clearance <= -direction.y * crossing) {
      return entry - clearance / direction.y;
    }
    entry += crossing + NUDGE_TILES;
  }
  return undefined;
}

function toBoundary(at: number, speed: number): number {
  const inside = at - Math.floor(at / BLOCK_TILES) * BLOCK_TILES;
  return speed === 0 ? Infinity : (speed > 0 ? BLOCK_TILES - inside : inside) / Math.abs(speed);
}
