import { campLevel } from "../../shared/content/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import type { Box } from "./marks.ts";

const STEP_PIXELS = { x: 26, y: 15 };
/** Where a label may go, in steps of `STEP_PIXELS`, best first. */
const MOVES = [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

/** One camp, or several that lie too close together to label apart. */
export interface CampLabel extends Spot {
  readonly lowest: number;
  readonly highest: number;
}

/** Labels that are at least `apartTiles` from each other, and between them cover every camp. */
export function labelCamps({ zone, layout }: Terrain, apartTiles: number): CampLabel[] {
  const labels: { x: number; z: number; lowest: number; highest: number }[] = [];
  for (const { x, z, remoteness } of layout.camps) {
    const level = campLevel(zone, remoteness);
    const near = labels.find((label) => Math.hypot(label.x - x, label.z - z) < apartTiles);
    // Camps come in rising order of level.
    if (near) near.highest = level;
    else labels.push({ x, z, lowest: level, highest: level });
  }
  return labels;
}

export function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** The place at or beside `wanted` that is clear of all that is `taken`, if there is one. */
export function clearPlace(wanted: Box, taken: readonly Box[]): Box | undefined {
  return MOVES.map(([right, below]) => ({
    ...wanted,
    x: wanted.x + right * STEP_PIXELS.x,
    y: wanted.y + below * STEP_PIXELS.y,
  })).find((place) => !taken.some((other) => overlap(place, other)));
}

export function dangerOf(level: number, playerLevel: number): "easy" | "fair" | "hard" | "deadly" {
  const above = level - playerLevel;
  return above < -2 ? "easy" : above <= 1 ? "fair" : above <= 3 ? "hard" : "deadly";
}
