import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { Cover, COVER_MASK, HEIGHT_MASK, indexAt } from "./columns.ts";

/** Sight runs from head to head, so it passes over any ledge that can be jumped. */
const EYE_BLOCKS = 3.5;

/** Two a column, so that no wall is stepped over. */
const SAMPLES_PER_TILE = 2 * BLOCKS_PER_TILE;

/** Whether no wall or ground lies between two points of the island. */
export function isInSight(
  columns: Uint16Array,
  x0: number,
  z0: number,
  x1: number,
  z1: number,
): boolean {
  const eye0 = (columns[indexAt(x0, z0)] & HEIGHT_MASK) + EYE_BLOCKS;
  const eye1 = (columns[indexAt(x1, z1)] & HEIGHT_MASK) + EYE_BLOCKS;
  const samples = Math.floor(Math.max(Math.abs(x1 - x0), Math.abs(z1 - z0)) * SAMPLES_PER_TILE) + 1;
  for (let sample = 1; sample < samples; sample++) {
    // Weighting both ends alike gives the same bits either way round: who is seen can see.
    const rest = samples - sample;
    const x = (x0 * rest + x1 * sample) / samples;
    const z = (z0 * rest + z1 * sample) / samples;
    const bits = columns[indexAt(x, z)];
    if ((bits & COVER_MASK) === Cover.Wall) return false;
    if ((bits & HEIGHT_MASK) * samples > eye0 * rest + eye1 * sample) return false;
  }
  return true;
}
