import type { ZoneKey } from "../../../shared/terrain/types.ts";

/** A zone's light and weather. Colours are `0xRRGGBB`. */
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
}

export const LOOKS: Readonly<Record<ZoneKey, Look>> = {
  forest: {
    sunDirection: [0.58, 0.72, 0.38],
    sunLight: 0x7a6834,
    skyLight: 0xa8b4d0,
    bounceLight: 0xa8a49c,
    zenith: 0x2f86ec,
    horizon: 0xc4e8fa,
    sunGlow: 0xfff0c4,
    shallowWater: 0x3ee0cf,
    deepWater: 0x1482cc,
    cloudiness: 1,
  },
  desert: {
    sunDirection: [0.66, 0.62, 0.36],
    sunLight: 0x7c6c38,
    skyLight: 0xaca4c4,
    bounceLight: 0xb09080,
    zenith: 0x3c9ce0,
    horizon: 0xfae4c0,
    sunGlow: 0xffe0a0,
    shallowWater: 0x4cecc8,
    deepWater: 0x0c94b8,
    cloudiness: 0.35,
  },
  ice: {
    sunDirection: [0.72, 0.5, 0.44],
    sunLight: 0x8c6830,
    skyLight: 0x9cb4e0,
    bounceLight: 0x94a4c8,
    zenith: 0x4a78d8,
    horizon: 0xe0e4fa,
    sunGlow: 0xffe0d0,
    shallowWater: 0x78d8ec,
    deepWater: 0x1c58a0,
    cloudiness: 0.8,
  },
};
