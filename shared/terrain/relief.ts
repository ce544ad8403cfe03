/** The island's broad shape: coast, hills, mountain and lakes, and where cliffs and woods lie. */

import { ISLAND_TILES } from "../constants.ts";
import type { Climate } from "./climates.ts";
import { POINTS, SIDE, tilesFrom, xOf, zOf } from "./lattice.ts";
import { clamp, createRandom, layeredNoise, length, mix, noise, ramp } from "./noise.ts";
import type { Area, Spot } from "./types.ts";

/** Fields over the lattice. */
export interface Relief {
  /** Blocks above the sea, before terracing. Negative under water. */
  readonly elevation: Float32Array;
  /** 0 where slopes are smooth, rising to 1 where they break into flat tiers and cliffs. */
  readonly cliffs: Float32Array;
  /** Positive in the woods. */
  readonly woods: Float32Array;
}

export const SEA_BED_ELEVATION = -11;
export const VILLAGE_ELEVATION = 2.5;

/** The most that land rises from one point to the next, so that any smooth slope can be climbed. */
const MAX_RISE_BLOCKS = 11;
/** Points keep this far from sea level, so that no strip of land between two is too thin to walk. */
const SHORE_MARGIN_BLOCKS = 0.5;
/** In blocks a tile. The steepest that land may be where it meets a levelled area. */
const LEVELLING_SLOPE = 1.5;
const CENTRE = ISLAND_TILES / 2;
const COAST_RADIUS_TILES = 418;

interface Features {
  readonly seed: number;
  readonly climate: Climate;
  readonly village: Spot;
  readonly mountain: Spot;
  readonly lakes: readonly Area[];
}

export function shapeRelief(seed: number, climate: Climate, village: Spot): Relief {
  const features = placeFeatures(seed, climate, village);
  const relief = {
    elevation: new Float32Array(POINTS),
    cliffs: new Float32Array(POINTS),
    woods: new Float32Array(POINTS),
  };
  for (let point = 0; point < POINTS; point++) shapePoint(relief, features, point);
  limitSlopes(relief.elevation);
  breakSteepSlopes(relief, features);
  return relief;
}

function placeFeatures(seed: number, climate: Climate, village: Spot): Features {
  const random = createRandom(seed + 1);
  const mountain = { x: CENTRE - 70 + random() * 140, z: CENTRE + 10 + random() * 80 };
  const lakes: Area[] = [];
  for (let tries = 0; tries < 200 && lakes.length < climate.lakes; tries++) {
    const x = CENTRE - 300 + random() * 600;
    const z = CENTRE - 300 + random() * 600;
    const clearOf = (spot: Spot, tiles: number): boolean => length(x - spot.x, z - spot.z) > tiles;
    if (!clearOf(mountain, 190) || !clearOf(village, 115)) continue;
    if (!lakes.every((lake) => clearOf(lake, 130))) continue;
    lakes.push({ x, z, radiusTiles: 14 + random() * 18 });
  }
  return { seed, climate, village, mountain, lakes };
}

/** Roughly how far a place is from the sea; negative out at sea. */
function tilesFromSea({ seed, village }: Features, x: number, z: number): number {
  const wild = COAST_RADIUS_TILES - length(x - CENTRE, z - CENTRE) +
    layeredNoise(seed + 2, x / 190, z / 190, 4) * 112;
  // The village lies at the back of a bay that opens to the south.
  const east = x - village.x;
  const bay = village.z + 21 + Math.min(east * east / 110, 26) - z;
  const shaped = mix(wild, bay, ramp(length(east, z - village.z), 190, 55));
  const toRim = CENTRE - Math.max(Math.abs(x - CENTRE), Math.abs(z - CENTRE));
  return shaped - ramp(toRim, 70, 0) * 170;
}

function tilesFromLakes({ seed, lakes }: Features, x: number, z: number): number {
  let nearest = Infinity;
  for (const lake of lakes) {
    nearest = Math.min(nearest, length(x - lake.x, z - lake.z) - lake.radiusTiles);
  }
  return nearest + noise(seed + 3, x / 38, z / 38) * 13;
}

function shapePoint(relief: Relief, features: Features, point: number): void {
  const { seed, climate } = features;
  const x = xOf(point);
  const z = zOf(point);
  const fromSea = tilesFromSea(features, x, z);
  const fromLakes = fromSea < 0 ? Infinity : tilesFromLakes(features, x, z);
  const inland = Math.min(fromSea, fromLakes);
  if (inland < 0) {
    relief.elevation[point] = Math.max(inland * 0.22 - SHORE_MARGIN_BLOCKS, SEA_BED_ELEVATION);
    return;
  }
  const fromVillage = tilesFrom(point, features.village);
  const mountain = mountainShare(features, x, z);
  const rugged = layeredNoise(seed + 4, x / 120, z / 120, 2) + climate.cliffBias + mountain * 0.7;
  const cliffs = ramp(rugged, -0.05, 0.2) * ramp(fromVillage, 52, 72);
  const hills = layeredNoise(seed + 5, x / climate.hillTiles, z / climate.hillTiles, 3);
  const rise = ramp(hills, -0.55, 1.1) * climate.hillBlocks * (1 - mountain * 0.6) +
    mountain * climate.mountainBlocks;
  // Rugged land keeps its height up to the water, and meets it in cliffs instead of a beach.
  const wild = SHORE_MARGIN_BLOCKS + Math.min(inland * 0.11, 2.6) +
    rise * ramp(inland, mix(12, 0, cliffs), mix(90, 30, cliffs)) * ramp(fromVillage, 30, 105);
  const settled = ramp(fromVillage, 46, 34) * ramp(inland, 1, 5) *
    ramp(z - features.village.z, 32, 16);
  relief.elevation[point] = mix(wild, VILLAGE_ELEVATION, settled);
  relief.cliffs[point] = cliffs;
  relief.woods[point] = layeredNoise(seed + 6, x / 75, z / 75, 2) + climate.woodsBias +
    ramp(fromLakes, 34, 8) * Math.max(0, -2.4 * climate.woodsBias);
}

/** 1 on the summit, falling along ridges and valleys to 0 at the mountain's foot. */
function mountainShare({ seed, mountain }: Features, x: number, z: number): number {
  const nearness = 1 - length(x - mountain.x, z - mountain.z) / 230;
  if (nearness <= 0) return 0;
  const valleys = Math.abs(noise(seed + 7, x / 95, z / 95));
  return nearness * mix(nearness * nearness, 1, 0.3) * (1 - valleys * (1 - nearness) * 1.3);
}

/** Lowers whatever stands too far above a neighbour, in one sweep from each corner. */
function limitSlopes(elevation: Float32Array): void {
  const limit = (point: number, a: number, b: number): void => {
    const lowest = Math.max(0, Math.min(elevation[a], elevation[b]));
    elevation[point] = Math.min(elevation[point], lowest + MAX_RISE_BLOCKS);
  };
  for (let point = SIDE; point < POINTS; point++) limit(point, point - 1, point - SIDE);
  for (let point = POINTS - SIDE - 1; point >= 0; point--) limit(point, point + 1, point + SIDE);
}

/** A steep slope is a bare staircase, so most become tiers, which have room for trees and fights. */
function breakSteepSlopes({ elevation, cliffs }: Relief, { seed, village }: Features): void {
  for (let point = 0; point < POINTS; point++) {
    if (elevation[point] < 0) continue;
    const rise = length(
      elevation[point + 1] - elevation[point - 1],
      elevation[point + SIDE] - elevation[point - SIDE],
    ) / 2;
    const steep = ramp(rise, 2.8, 4.4) * ramp(tilesFrom(point, village), 52, 72);
    // Gaps are left all along the cliffs, so that a way up is never far off.
    const unbroken = ramp(noise(seed + 14, xOf(point) / 26, zOf(point) / 26), -0.42, -0.2);
    cliffs[point] = Math.max(cliffs[point], steep) * unbroken;
  }
}

/** Makes an area level with the point at its centre, and slopes the land round it to meet it. */
export function levelArea(relief: Relief, centre: number, radiusTiles: number): void {
  const { elevation, cliffs } = relief;
  const spot = { x: xOf(centre), z: zOf(centre) };
  const level = Math.floor(elevation[centre]) + 0.5;
  for (let point = 0; point < POINTS; point++) {
    if (elevation[point] < 0) continue;
    const leeway = Math.max(0, tilesFrom(point, spot) - radiusTiles) * LEVELLING_SLOPE;
    elevation[point] = clamp(elevation[point], level - leeway, level + leeway);
    if (leeway === 0) cliffs[point] = 0;
  }
}
