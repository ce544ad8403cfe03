import { campLevel } from "../../shared/content/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";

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

export function dangerOf(level: number, playerLevel: number): "easy" | "fair" | "hard" | "deadly" {
  const above = level - playerLevel;
  return above < -2 ? "easy" : above <= 1 ? "fair" : above <= 3 ? "hard" : "deadly";
}
