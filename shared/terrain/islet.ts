/** The small island of an expedition. Its slopes are gentle, and only its crags can't be climbed. */

import { BLOCKS_PER_TILE, ISLAND_TILES, ISLET_TILES } from "../constants.ts";
import { type Columns, groundOf } from "./ground.ts";
import { CENTRE, DOCK, type IsletPlan, LANDING_ELEVATION, planIslet } from "./islet_plan.ts";
import { hash, layeredNoise, length, mix, noise, ramp } from "./noise.ts";
import type { Soil } from "./planting.ts";
import { SEA_BED_ELEVATION } from "./relief.ts";
import { tilesToStretch } from "./roads.ts";
import { Cover, heightOf } from "./surfaces.ts";
import type { Terrain, ZoneKey } from "./types.ts";

const COAST_RADIUS_TILES = 40;
const PATH_HALF_WIDTH_TILES = 1.3;
/** Nothing that blocks grows or rises this near to the path or an arena. */
const CLEAR_TILES = 3.5;
const CRAG_TIER_BLOCKS = 5;

export function sideTilesOf({ islet }: Pick<Terrain, "islet">): number {
  return islet ? ISLET_TILES : ISLAND_TILES;
}

/** The seed decides its biome too. `zone` is the island that it is reached from. */
export function createIslet(seed: number, zone: ZoneKey): Terrain {
  const plan = planIslet(seed);
  const { biome, layout } = plan;
  const mixed = hash(seed, 0x151e, 0) >>> 2;
  const reader = new IsletReader(plan, mixed);
  const soil: Soil = {
    biome,
    seed: mixed,
    isWild: (x, z) => reader.visit(x * BLOCKS_PER_TILE, z * BLOCKS_PER_TILE).fromWay > CLEAR_TILES,
    isReachable: () => true,
  };
  const ground = groundOf(reader, soil, layout.structures);
  return { zone, biome, seed, islet: true, layout, waysides: [], ...ground };
}

class IsletReader implements Columns {
  heightBlocks = 0;
  /** To the path or the edge of an arena, whichever is nearer. */
  fromWay = 0;
  #x = 0;
  #z = 0;
  #elevation = 0;
  #cragTiers = 0;
  #fromPath = 0;
  #fromArena = 0;
  #isDock = false;

  constructor(private readonly plan: IsletPlan, private readonly seed: number) {}

  visit(column: number, row: number): this {
    const x = this.#x = (column + 0.5) / BLOCKS_PER_TILE;
    const z = this.#z = (row + 0.5) / BLOCKS_PER_TILE;
    const [landing] = this.plan.arenas;
    const east = Math.abs(x - landing.x) * BLOCKS_PER_TILE;
    const south = (z - landing.z) * BLOCKS_PER_TILE;
    this.#isDock = east < DOCK.halfWidth && south > DOCK.from && south < DOCK.to;
    this.#cragTiers = 0;
    if (length(x - CENTRE, z - CENTRE) > CENTRE) this.#elevation = SEA_BED_ELEVATION;
    else this.#shape(x, z);
    const top = this.#elevation + this.#cragTiers * CRAG_TIER_BLOCKS;
    this.heightBlocks = heightOf(this.#isDock ? LANDING_ELEVATION : top);
    return this;
  }

  cover(): Cover {
    const [x, z] = [this.#x, this.#z];
    if (this.#isDock) return Math.floor(z * BLOCKS_PER_TILE) % 2 ? Cover.Plank : Cover.WornPlank;
    if (this.heightBlocks < heightOf(0)) return Cover.SeaBed;
    const patch = noise(this.seed + 1, x / 8, z / 8);
    if (this.#cragTiers > 0) return this.#cragTiers > 2 && patch > 0 ? Cover.Scree : Cover.Bluff;
    const inLair = this.plan.layout.lair.radiusTiles - length(x - CENTRE, z - CENTRE);
    if (inLair > -2.5 + patch) return inLair > 0 && inLair % 5 < 0.8 ? Cover.LairRing : Cover.Lair;
    if (this.#fromPath < PATH_HALF_WIDTH_TILES + patch * 0.4) return Cover.Road;
    if (this.#fromArena < -1.5 - patch * 2) return Cover.Camp;
    if (this.#elevation < 2.2) return Cover.Beach;
    const woods = noise(this.seed + 2, x / 24, z / 24) + patch * 0.15;
    if (woods > -0.05) return woods > 0.3 ? Cover.DeepWoods : Cover.Woods;
    return patch > 0 ? Cover.LushMeadow : Cover.Meadow;
  }

  #shape(x: number, z: number): void {
    const { seed, plan: { arenas, path } } = this;
    const fromCentre = length(x - CENTRE, z - CENTRE);
    const strayedX = x + noise(seed + 3, x / 11, z / 11) * 2;
    const strayedZ = z + noise(seed + 4, x / 11, z / 11) * 2;
    this.#fromPath = this.#fromArena = Infinity;
    for (const stretch of path) {
      this.#fromPath = Math.min(this.#fromPath, tilesToStretch(stretch, strayedX, strayedZ));
    }
    let nearest = arenas[0];
    for (const arena of arenas) {
      const tiles = length(x - arena.x, z - arena.z) - arena.radiusTiles;
      if (tiles < this.#fromArena) [nearest, this.#fromArena] = [arena, tiles];
    }
    this.fromWay = Math.min(this.#fromPath, this.#fromArena);

    // The bay of the landing has no headland and no stack, so that the ferry floats.
    const bay = ramp(length(x - arenas[0].x, z - arenas[0].z - 12), 22, 12);
    const wild = COAST_RADIUS_TILES - fromCentre + layeredNoise(seed + 5, x / 26, z / 26, 2) * 13;
    const beside = mix(8 + noise(seed + 6, x / 9, z / 9) * 2, 3, bay) - this.#fromArena;
    const inland = Math.max(mix(wild, 38 - fromCentre, bay), beside, 6 - this.#fromPath);
    const dome = ramp(fromCentre, 44, 10) * arenas.at(-1)!.elevation +
      noise(seed + 7, x / 17, z / 17) * 2.5;
    const ground = inland < 0
      ? Math.max(SEA_BED_ELEVATION, inland * 0.7 - 0.5 - ramp(fromCentre, 55, CENTRE) * 11)
      : 0.5 + Math.min(inland * 0.45, 2) + Math.max(0, dome) * ramp(inland, 2, 10);
    const levelled = ramp(this.#fromArena, nearest === arenas[0] ? mix(7, 3, bay) : 7, 2);
    this.#elevation = mix(ground, nearest.elevation, levelled);

    const rock = noise(seed + 8, x / 13, z / 13) + noise(seed + 9, x / 4, z / 4) * 0.12;
    const room = ramp(this.fromWay, CLEAR_TILES, CLEAR_TILES + 4) * (1 - bay) *
      ramp(fromCentre, 60, 54);
    const tiers = (rock - (inland < 0 ? 0.3 : 0.2)) * room * (inland < 0 ? 14 : 6);
    this.#cragTiers = Math.max(0, Math.min(inland < 0 ? 5 : 3, Math.ceil(tiers - 0.3)));
  }
}
