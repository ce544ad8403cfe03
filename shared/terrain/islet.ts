/** The small island of an expedition. Its path is gentle, its terraces can be jumped, and only its crags can't be climbed. */

import { BLOCKS_PER_TILE, ISLAND_TILES, ISLET_TILES } from "../constants.ts";
import { type Columns, groundOf } from "./ground.ts";
import { CENTRE, DOCK, type IsletPlan, LANDING_ELEVATION, planIslet } from "./islet_plan.ts";
import { hash, layeredNoise, length, mix, noise, ramp } from "./noise.ts";
import type { Soil } from "./planting.ts";
import { SEA_BED_ELEVATION } from "./relief.ts";
import { tilesToStretch } from "./roads.ts";
import { Cover, heightOf } from "./surfaces.ts";
import type { Biome, Spot, Structure, Terrain, ZoneKey } from "./types.ts";

const COAST_RADIUS_TILES = 40;
const PATH_HALF_WIDTH_TILES = 1.3;
/** Nothing that blocks grows or rises this near to the path or an arena. */
const CLEAR_TILES = 3.5;
/** No higher than a jump, so that no hollow is a trap. */
const TERRACE_BLOCKS = 3;
/** A crag's foot is too high to jump on to, even from the next terrace up. */
const CRAG = { footBlocks: 8, tierBlocks: 4 };
const LAMPS = { apartTiles: 11, asideTiles: 2.4, clearTiles: 4 };

/** How much of the land is wooded, and what a crag's tiers are made of from the lowest up. */
const STYLES: Readonly<Record<Biome, { woodsBias: number; crags: readonly Cover[] }>> = {
  forest: { woodsBias: 0.25, crags: [Cover.Bluff, Cover.Bluff, Cover.Highland, Cover.Highland] },
  desert: { woodsBias: 0, crags: [Cover.Bluff, Cover.Highland, Cover.Scree, Cover.Peak] },
  ice: { woodsBias: 0.15, crags: [Cover.Highland, Cover.Scree, Cover.Highland, Cover.Peak] },
};

export function sideTilesOf({ islet }: Pick<Terrain, "islet">): number {
  return islet ? ISLET_TILES : ISLAND_TILES;
}

/** The seed decides its biome too. `zone` is the island that it is reached from. */
export function createIslet(seed: number, zone: ZoneKey): Terrain {
  const plan = planIslet(seed);
  const { biome } = plan;
  const mixed = hash(seed, 0x151e, 0) >>> 2;
  const reader = new IsletReader(plan, mixed);
  const soil: Soil = {
    biome,
    seed: mixed,
    density: 3,
    isWild(x, z, resource = "wood"): boolean {
      const { fromWay, cragTiers } = reader.visit(x * BLOCKS_PER_TILE, z * BLOCKS_PER_TILE);
      return fromWay > CLEAR_TILES && (cragTiers === 0 || resource === "wood");
    },
    isReachable: () => true,
  };
  const layout = { ...plan.layout, structures: withLamps(plan, reader) };
  const ground = groundOf(reader, soil, layout.structures);
  return { zone, biome, seed, islet: true, layout, waysides: [], ...ground };
}

/** The plan's structures, and lamps on alternate sides of the path, which show the way at night. */
function withLamps({ path, layout }: IsletPlan, reader: IsletReader): Structure[] {
  const structures = [...layout.structures];
  for (const { from, to } of path) {
    const tiles = length(to.x - from.x, to.z - from.z);
    const [east, south] = [(to.x - from.x) / tiles, (to.z - from.z) / tiles];
    for (let along = 9, side = 1; along < tiles - 7; along += LAMPS.apartTiles, side = -side) {
      const aside = side * LAMPS.asideTiles;
      const x = from.x + east * along - south * aside, z = from.z + south * along + east * aside;
      const stray = reader.strayAt(x, z);
      const column = Math.floor((x - stray.x) * BLOCKS_PER_TILE);
      const row = Math.floor((z - stray.z) * BLOCKS_PER_TILE);
      const { heightBlocks, fromWay } = reader.visit(column, row);
      const isCrowded = structures.some((other) =>
        length(other.column - column, other.row - row) < LAMPS.clearTiles * BLOCKS_PER_TILE
      );
      if (isCrowded || fromWay < 1 || fromWay > CLEAR_TILES || heightBlocks < heightOf(0)) continue;
      const size = { widthBlocks: 1, depthBlocks: 1 };
      structures.push({ kind: "lamp", column, row, ...size, heightBlocks, facing: 0 });
    }
  }
  return structures;
}

class IsletReader implements Columns {
  heightBlocks = 0;
  /** To the path or the edge of an arena, whichever is nearer. */
  fromWay = 0;
  cragTiers = 0;
  #x = 0;
  #z = 0;
  #elevation = 0;
  #wayElevation = 0;
  #isBrink = false;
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
    this.cragTiers = 0;
    if (length(x - CENTRE, z - CENTRE) > CENTRE) this.#elevation = SEA_BED_ELEVATION;
    else this.#shape(x, z);
    const top = this.cragTiers === 0
      ? this.#elevation
      : Math.max(0, this.#elevation) + CRAG.footBlocks + (this.cragTiers - 1) * CRAG.tierBlocks;
    this.heightBlocks = heightOf(this.#isDock ? LANDING_ELEVATION : top);
    return this;
  }

  /** How far the path bends from its straight line near a place. */
  strayAt(x: number, z: number): Spot {
    const { seed } = this;
    return { x: noise(seed + 3, x / 11, z / 11) * 2, z: noise(seed + 4, x / 11, z / 11) * 2 };
  }

  cover(): Cover {
    const [x, z] = [this.#x, this.#z];
    if (this.#isDock) return Math.floor(z * BLOCKS_PER_TILE) % 2 ? Cover.Plank : Cover.WornPlank;
    if (this.heightBlocks < heightOf(0)) return Cover.SeaBed;
    const { crags, woodsBias } = STYLES[this.plan.biome];
    if (this.cragTiers > 0) return crags[this.cragTiers - 1];
    const patch = noise(this.seed + 1, x / 8, z / 8);
    const inLair = this.plan.layout.lair.radiusTiles - length(x - CENTRE, z - CENTRE);
    if (inLair > -2.5 + patch) return inLair > 0 && inLair % 5 < 0.8 ? Cover.LairRing : Cover.Lair;
    if (this.#fromPath < PATH_HALF_WIDTH_TILES + patch * 0.4) return Cover.Road;
    if (this.#fromArena < -1.5 - patch * 2) return Cover.Camp;
    if (this.#elevation < 2.2) return Cover.Beach;
    if (this.#isBrink) return Cover.Bluff;
    const woods = noise(this.seed + 2, x / 24, z / 24) + patch * 0.15 + woodsBias;
    if (woods > 0) return woods > 0.35 ? Cover.DeepWoods : Cover.Woods;
    return patch > 0 ? Cover.LushMeadow : Cover.Meadow;
  }

  #shape(x: number, z: number): void {
    const { seed, plan: { arenas } } = this;
    const fromCentre = length(x - CENTRE, z - CENTRE);
    this.#measure(x, z);

    // The bay of the landing has no headland and no stack, so that the ferry floats.
    const bay = ramp(length(x - arenas[0].x, z - arenas[0].z - 12), 22, 12);
    const wild = COAST_RADIUS_TILES - fromCentre + layeredNoise(seed + 5, x / 26, z / 26, 2) * 13;
    const beside = mix(9 + noise(seed + 6, x / 9, z / 9) * 2, 3, bay) - this.#fromArena;
    const inland = Math.max(mix(wild, 38 - fromCentre, bay), beside, 7 - this.#fromPath);
    let ground = inland < 0
      ? Math.max(SEA_BED_ELEVATION, inland * 0.55 - 0.5 - ramp(fromCentre, 53, CENTRE) * 11)
      : 0.5 + Math.min(inland * 0.35, 2);
    if (inland > 3) {
      const dome = ramp(fromCentre, 44, 10) * arenas[arenas.length - 1].elevation +
        noise(seed + 7, x / 17, z / 17) * 3;
      ground += Math.max(0, dome) * ramp(inland, 3, 11);
    }
    const levelled = ramp(this.fromWay, mix(7, 3, bay), 2);
    this.#terrace(mix(ground, this.#wayElevation, levelled));

    // Crags keep further from the arenas, where they would be in the camera's way.
    const apart = Math.min(this.#fromPath, this.#fromArena - 4);
    const room = ramp(apart, CLEAR_TILES, CLEAR_TILES + 4) * (1 - bay) * ramp(fromCentre, 60, 54);
    if (room === 0) return;
    const rock = noise(seed + 8, x / 13, z / 13) - (inland < 0 ? 0.28 : 0.26);
    if (rock < -0.1) return;
    const tiers = (rock + noise(seed + 9, x / 4, z / 4) * 0.1) * room * (inland < 0 ? 9 : 5);
    this.cragTiers = Math.max(0, Math.min(inland < 0 ? 4 : 2, Math.floor(tiers + 0.7)));
  }

  /** Finds the distances to the path and to the nearest arena, and the height of the way. */
  #measure(x: number, z: number): void {
    const { arenas, path } = this.plan;
    const stray = this.strayAt(x, z);
    this.#fromPath = this.#fromArena = Infinity;
    for (const stretch of path) {
      this.#fromPath = Math.min(this.#fromPath, tilesToStretch(stretch, x + stray.x, z + stray.z));
    }
    // Weighing each arena by its nearness gives a way that is level in them, and even between.
    let sum = 0, weights = 0;
    for (const arena of arenas) {
      const tiles = length(x - arena.x, z - arena.z) - arena.radiusTiles;
      this.#fromArena = Math.min(this.#fromArena, tiles);
      const weight = 1 / Math.max(tiles - 2, 0.001);
      sum += arena.elevation * weight;
      weights += weight;
    }
    this.fromWay = Math.min(this.#fromPath, this.#fromArena);
    this.#wayElevation = sum / weights;
  }

  /** Above the beach and off the way, a slope becomes level ledges, on which trees have room. */
  #terrace(elevation: number): void {
    const sharpness = elevation < TERRACE_BLOCKS ? 0 : ramp(this.fromWay, 2, CLEAR_TILES);
    const above = elevation % TERRACE_BLOCKS;
    this.#elevation = elevation + (TERRACE_BLOCKS / 2 - above) * sharpness;
    this.#isBrink = sharpness > 0.5 && above < 0.7 && elevation > 2 * TERRACE_BLOCKS;
  }
}
