/** Computes a single column from the island's plan: its height and its surface. */

import { BLOCKS_PER_TILE, ISLAND_TILES } from "../constants.ts";
import type { Island } from "./island.ts";
import { CELL_TILES, interpolate, nearestPoint, SIDE } from "./lattice.ts";
import { clamp, length, mix, noise, ramp } from "./noise.ts";
import { SEA_BED_ELEVATION } from "./relief.ts";
import { tilesToRoad } from "./roads.ts";
import { Cover, heightOf } from "./surfaces.ts";
import { pavingAt, VILLAGE_HEIGHT_BLOCKS } from "./village.ts";

/**
 * Domain warping: a column samples the lattice at a point displaced by about this much. That bends
 * the lattice's straight lines, and unlike added noise it creates no hollow and blocks no path.
 */
const STRAY_TILES = 2.6;
const STRAY_SPAN_TILES = 13;
const VILLAGE_REACH_TILES = 36;
const ROAD_HALF_WIDTH_TILES = 1.4;
const BEACH_BLOCKS = 2.2;

/** Reads one column at a time, into fields that are reused so that nothing is allocated. */
export class ColumnReader {
  heightBlocks = 0;
  readonly #island: Island;
  #x = 0;
  #z = 0;
  #strayedX = 0;
  #strayedZ = 0;
  #cell = 0;
  #u = 0;
  #v = 0;
  #elevation = 0;
  #terraced = 0;
  #sharpness = 0;
  #paving: Cover | undefined;

  constructor(island: Island) {
    this.#island = island;
  }

  /** Moves to a column, which may lie beyond the island's edge. */
  visit(column: number, row: number): this {
    const { seed, relief, climate, layout: { village } } = this.#island;
    const x = this.#x = clamp((column + 0.5) / BLOCKS_PER_TILE, 5, ISLAND_TILES - 5);
    const z = this.#z = clamp((row + 0.5) / BLOCKS_PER_TILE, 5, ISLAND_TILES - 5);
    this.#paving = undefined;
    this.#locate(x, z);
    if (this.#elevation > SEA_BED_ELEVATION) {
      const fromVillage = length(x - village.x, z - village.z);
      const stray = STRAY_TILES * ramp(fromVillage, 24, 44);
      this.#locate(
        x + noise(seed + 9, x / STRAY_SPAN_TILES, z / STRAY_SPAN_TILES) * stray,
        z + noise(seed + 10, x / STRAY_SPAN_TILES + 0.5, z / STRAY_SPAN_TILES + 0.5) * stray,
      );
      if (fromVillage < VILLAGE_REACH_TILES) {
        this.#paving = pavingAt(
          (x - village.x) * BLOCKS_PER_TILE,
          (z - village.z) * BLOCKS_PER_TILE,
        );
      }
    }
    const elevation = this.#terraced = this.#elevation;
    if (elevation >= 0) {
      this.#sharpness = ramp(this.#read(relief.cliffs), 0.2, 0.7);
      const tierMiddle = (Math.floor(elevation / climate.tierBlocks) + 0.5) * climate.tierBlocks;
      this.#terraced = mix(elevation, tierMiddle + 0.5, this.#sharpness);
    }
    this.heightBlocks = this.#paving === undefined
      ? heightOf(this.#terraced)
      : VILLAGE_HEIGHT_BLOCKS;
    return this;
  }

  cover(): Cover {
    if (this.#paving !== undefined) return this.#paving;
    if (this.#elevation < 0) return Cover.SeaBed;
    const { seed, roads, clearings, layout } = this.#island;
    const patch = noise(seed + 11, this.#x / 9, this.#z / 9);
    const clearing = clearings[nearestPoint(this.#x, this.#z)];
    const inside = clearing === undefined
      ? -Infinity
      : clearing.radiusTiles - length(this.#x - clearing.x, this.#z - clearing.z);
    if (clearing === layout.lair && inside > -3 + patch) {
      return inside > 0 && inside % 6 < 0.8 ? Cover.LairRing : Cover.Lair;
    }
    const toRoad = tilesToRoad(roads, this.#cell, this.#strayedX, this.#strayedZ);
    if (toRoad < ROAD_HALF_WIDTH_TILES + patch * 0.4) return Cover.Road;
    if (inside > 1.5 + patch * 2.5 && clearing!.radiusTiles > 4) return Cover.Camp;
    return this.#wildCover(patch);
  }

  /** Whether the column is joined, on its own tier, to a point that the village can reach. */
  isReachable(): boolean {
    const { relief: { elevation }, climate: { tierBlocks }, reached } = this.#island;
    const east = this.#u < 0.5 ? 0 : 1;
    const south = this.#v < 0.5 ? 0 : 1;
    if (!reached[this.#cell + south * SIDE + east]) return false;
    const tier = Math.floor(this.#elevation / tierBlocks);
    for (let share = 0.25; share <= 1; share += 0.25) {
      const u = mix(this.#u, east, share);
      const v = mix(this.#v, south, share);
      if (Math.floor(interpolate(elevation, this.#cell, u, v) / tierBlocks) !== tier) return false;
    }
    return true;
  }

  #wildCover(patch: number): Cover {
    const { climate, relief } = this.#island;
    if (this.#terraced < BEACH_BLOCKS) return Cover.Beach;
    const altitude = this.#terraced + patch * 3;
    if (altitude > climate.peakBlocks) return Cover.Peak;
    if (altitude > climate.highlandBlocks) {
      const rocky = ramp(altitude, climate.highlandBlocks, climate.peakBlocks);
      return patch + rocky * 1.4 > 0.7 ? Cover.Scree : Cover.Highland;
    }
    // A cliff shows the side of the column on its brink, which must be rock.
    const aboveBrink = this.#elevation % climate.tierBlocks;
    if (this.#sharpness > 0.25 && aboveBrink < 0.9) return Cover.Bluff;
    const woods = this.#read(relief.woods) + patch * 0.12;
    if (woods > 0.08) return woods + patch * 0.4 > 0.42 ? Cover.DeepWoods : Cover.Woods;
    return patch + woods > -0.15 ? Cover.LushMeadow : Cover.Meadow;
  }

  #locate(x: number, z: number): void {
    const west = Math.floor(x / CELL_TILES);
    const north = Math.floor(z / CELL_TILES);
    this.#strayedX = x;
    this.#strayedZ = z;
    this.#cell = north * SIDE + west;
    this.#u = x / CELL_TILES - west;
    this.#v = z / CELL_TILES - north;
    this.#elevation = this.#read(this.#island.relief.elevation);
  }

  #read(field: Float32Array): number {
    return interpolate(field, this.#cell, this.#u, this.#v);
  }
}
