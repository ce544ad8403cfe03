import { BLOCKS_PER_TILE } from "../constants.ts";
import { type Area, type Plant, SPECIES, type Spot } from "../terrain/mod.ts";

/** How near one must stand to a villager to trade, forge or take the ferry. */
export const SERVICE_RANGE_TILES = 6;

export function distanceBetween(a: Spot, b: Spot): number {
  const dx = a.x - b.x;
  const dz = a.z - b.z;
  return Math.sqrt(dx * dx + dz * dz);
}

export function isInside(area: Area, x: number, z: number): boolean {
  const dx = x - area.x;
  const dz = z - area.z;
  return dx * dx + dz * dz <= area.radiusTiles * area.radiusTiles;
}

/** The circle about a plant's footprint from within which it can be gathered. */
export function gatherArea(plant: Plant): Area {
  const halfBlocks = SPECIES[plant.species].footprintBlocks / 2;
  return {
    x: (plant.column + halfBlocks) / BLOCKS_PER_TILE,
    z: (plant.row + halfBlocks) / BLOCKS_PER_TILE,
    radiusTiles: halfBlocks / BLOCKS_PER_TILE + 1.75,
  };
}

/** The first of the spots that are nearest to `from`. */
export function nearest<Place extends Spot>(from: Spot, spots: Iterable<Place>): Place | undefined {
  let best: Place | undefined;
  for (const spot of spots) {
    if (!best || distanceBetween(from, spot) < distanceBetween(from, best)) best = spot;
  }
  return best;
}
