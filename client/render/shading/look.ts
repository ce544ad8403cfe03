import { ZONES } from "../../../shared/content/mod.ts";
import type { Biome, Terrain } from "../../../shared/terrain/types.ts";

/** A biome's light and weather. Colours are `0xRRGGBB`. */
export interface Look {
  /** Towards the sun; any length. */
  readonly sunDirection: readonly [number, number, number];
  /** What the sun adds to a face that looks straight at it. */
  readonly sunLight: number;
  /** What lights a shadow from above, and from below. */
  readonly skyLight: number;
  readonly bounceLight: number;
  readonly zenith: number;
  readonly horizon: number;
  readonly sunGlow: number;
  readonly shallowWater: number;
  readonly deepWater: number;
  /** The share of the sky's clouds that are out, 0 to 1. */
  readonly cloudiness: number;
  /** The colour of what flies about at night, and the strength of the northern lights. */
  readonly fireflies: number;
  readonly aurora: number;
  /** What drifts in the air: pollen, dust or snow. */
  readonly motes: {
    readonly count: number;
    readonly colour: number;
    readonly sizeTiles: number;
    readonly tilesPerSecond: readonly [number, number, number];
  };
}

/** The beacon's colour, by the faction that holds it. */
export const FACTION_LIGHTS: readonly number[] = [0xffe8b0, 0x18a0ff, 0xff5818];

export const LOOKS: Readonly<Record<Biome, Look>> = {
  forest: {
    sunDirection: [0.68, 0.6, 0.44],
    sunLight: 0xa48644,
    skyLight: 0x98acd6,
    bounceLight: 0xa4a2a4,
    zenith: 0x2f86ec,
    horizon: 0xc4e8fa,
    sunGlow: 0xfff0c4,
    shallowWater: 0x3ee0cf,
    deepWater: 0x1482cc,
    cloudiness: 1,
    fireflies: 0xd8ff68,
    aurora: 0,
    motes: { count: 160, colour: 0xfff6b8, sizeTiles: 0.06, tilesPerSecond: [0.5, -0.08, 0.25] },
  },
  desert: {
    sunDirection: [0.6, 0.62, 0.48],
    sunLight: 0x887c48,
    skyLight: 0xaca6cc,
    bounceLight: 0xb09080,
    zenith: 0x1490f4,
    horizon: 0xfcecd4,
    sunGlow: 0xffe0a0,
    shallowWater: 0x4cecc8,
    deepWater: 0x0c94b8,
    cloudiness: 0.35,
    fireflies: 0xffb850,
    aurora: 0,
    motes: { count: 360, colour: 0xffeccc, sizeTiles: 0.05, tilesPerSecond: [3, -0.1, 1.4] },
  },
  ice: {
    sunDirection: [0.72, 0.5, 0.44],
    sunLight: 0x94703a,
    skyLight: 0x9cb4e0,
    bounceLight: 0x94a4c8,
    zenith: 0x4a78d8,
    horizon: 0xe0e4fa,
    sunGlow: 0xffe0d0,
    shallowWater: 0x78d8ec,
    deepWater: 0x1c58a0,
    cloudiness: 0.8,
    fireflies: 0x88f0ff,
    aurora: 1,
    motes: { count: 1800, colour: 0xffffff, sizeTiles: 0.08, tilesPerSecond: [0.7, -1.2, 0.3] },
  },
};

/** Its biome's, in the island's own colours. An islet has none of its own. */
export function lookOf({ biome, zone, islet }: Terrain): Look {
  return { ...LOOKS[biome], ...!islet && ZONES[zone].colors };
}
