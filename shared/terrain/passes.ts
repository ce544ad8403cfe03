/** Keeps the island connected: every point of the mainland can be walked to, and back. */

import { BESIDE, POINTS } from "./lattice.ts";
import { clamp } from "./noise.ts";
import type { Relief } from "./relief.ts";

/** Points keep this share of a tier away from its cliffs, so that there is room to pass. */
const TIER_MARGIN = 0.2;

/** The dry points that are joined to `start`, nearest first. The rest are islets. */
export function findMainland({ elevation }: Relief, start: number): number[] {
  const seen = new Uint8Array(POINTS);
  const mainland = [start];
  seen[start] = 1;
  for (const point of mainland) {
    for (const offset of BESIDE) {
      const next = point + offset;
      if (seen[next] || elevation[next] < 0) continue;
      seen[next] = 1;
      mainland.push(next);
    }
  }
  return mainland;
}

/**
 * Floods the mainland from `start` without crossing a cliff. Whenever the flood stops short, one
 * cliff in its way is smoothed into a ramp. So no plateau is out of reach and no hollow is a trap.
 * Returns 1 for each point that was reached.
 */
export function openPasses(relief: Relief, tierBlocks: number, start: number): Uint8Array {
  const { elevation, cliffs } = relief;
  widenTiers(relief, tierBlocks);
  const tierOf = (point: number): number => Math.floor(elevation[point] / tierBlocks);
  const reached = new Uint8Array(POINTS);
  const barred: [from: number, to: number][] = [[start, start]];
  for (const [foot, top] of barred) {
    if (reached[top]) continue;
    cliffs[foot] = cliffs[top] = 0;
    reached[top] = 1;
    const flood = [top];
    for (const point of flood) {
      for (const offset of BESIDE) {
        const next = point + offset;
        if (reached[next] || elevation[next] < 0) continue;
        if (tierOf(next) === tierOf(point) || cliffs[next] + cliffs[point] === 0) {
          reached[next] = 1;
          flood.push(next);
        } else barred.push([point, next]);
      }
    }
  }
  // An islet may touch the mainland at a corner, so it must not hold a trap either.
  for (let point = 0; point < POINTS; point++) cliffs[point] *= reached[point];
  return reached;
}

function widenTiers({ elevation, cliffs }: Relief, tierBlocks: number): void {
  for (let point = 0; point < POINTS; point++) {
    if (cliffs[point] === 0) continue;
    const tiers = elevation[point] / tierBlocks;
    const tier = Math.floor(tiers);
    elevation[point] = (tier + clamp(tiers - tier, TIER_MARGIN, 1 - TIER_MARGIN)) * tierBlocks;
  }
}
