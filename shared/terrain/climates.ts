import type { Biome } from "./types.ts";

/** The figures that give a biome's land its character. */
export interface Climate {
  /** Keeps zones apart when they are given the same seed. */
  readonly salt: number;
  readonly hillBlocks: number;
  /** The distance from one hill to the next. */
  readonly hillTiles: number;
  readonly mountainBlocks: number;
  /** The height of a full cliff. */
  readonly tierBlocks: number;
  /** Added to noise of about -1..1, which gives cliffs or woods wherever it is positive. */
  readonly cliffBias: number;
  readonly woodsBias: number;
  readonly lakes: number;
  /** The elevations where the highland and the peak begin. */
  readonly highlandBlocks: number;
  readonly peakBlocks: number;
}

export const CLIMATES: Readonly<Record<Biome, Climate>> = {
  forest: {
    salt: 0x1f0e57,
    hillBlocks: 32,
    hillTiles: 95,
    mountainBlocks: 185,
    tierBlocks: 8,
    cliffBias: -0.15,
    woodsBias: 0.02,
    lakes: 7,
    highlandBlocks: 55,
    peakBlocks: 122,
  },
  desert: {
    salt: 0xde5e27,
    hillBlocks: 36,
    hillTiles: 75,
    mountainBlocks: 130,
    tierBlocks: 12,
    cliffBias: 0.15,
    woodsBias: -0.42,
    lakes: 6,
    highlandBlocks: 24,
    peakBlocks: 90,
  },
  ice: {
    salt: 0x1ce1ce,
    hillBlocks: 32,
    hillTiles: 110,
    mountainBlocks: 205,
    tierBlocks: 10,
    cliffBias: 0.08,
    woodsBias: -0.05,
    lakes: 5,
    highlandBlocks: 50,
    peakBlocks: 125,
  },
};
