import { campLevel } from "../../shared/content/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import type { Point } from "./projection.ts";

/** A label nearer than this to a sign or a label, in both directions, would touch it. */
const CLEAR_PIXELS = { x: 26, y: 15 };
/** Where a label may go, in steps of `CLEAR_PIXELS`, best first. */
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

/** The place at or beside `wanted` that is clear of all that is `taken`, else `wanted` itself. */
export function clearPlace(wanted: Point, taken: readonly Point[]): Point {
  const { x: across, y: down } = CLEAR_PIXELS;
  return MOVES.map(([right, below]) => ({
    x: wanted.x + right * across,
    y: wanted.y + below * down,
  }))
    .find(({ x, y }) =>
      taken.every((it) => Math.abs(it.x - x) >= across || Math.abs(it.y - y) >= down)
    ) ?? wanted;
}

export function dangerOf(level: number, playerLevel: number): "easy" | "fair" | "hard" | "deadly" {
  const above = level - playerLevel;
  return above < -2 ? "easy" : above <= 1 ? "fair" : above <= 3 ? "hard" : "deadly";
}
