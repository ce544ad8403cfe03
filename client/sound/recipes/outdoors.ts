/** What is heard on an island when nothing happens. */

import type { Biome } from "../../../shared/terrain/types.ts";
import type { Recipe } from "../synth.ts";
import { metal, noise, pure, recipe, run, string } from "./layers.ts";

export interface Outdoors {
  /** One gust. They overlap, and so never stop. */
  readonly wind: Recipe;
  /** Heard now and then, from anywhere. */
  readonly calls: readonly Recipe[];
  /** Plays the tune. It sounds the A above middle C. */
  readonly instrument: Recipe;
  /** The tune's key, in semitones from that A, and the five notes of its scale from there. */
  readonly tonic: number;
  readonly scale: readonly number[];
  readonly beatSeconds: number;
}

const GUST = { swell: 0.45 };

export const SURF: Recipe = recipe(
  0.13,
  noise([300, 700], 3, GUST),
  noise([1500, 3200], 3.2, { swell: 0.25, afterSeconds: 1.1, gain: 0.5 }),
);

/** Holds each bar's chord, an octave under the instrument. */
export const DRONE: Recipe = recipe(0.045, run(pure(220, 2.2, { swell: 0.25 }), 0, [0, 7]));

export const OUTDOORS: Readonly<Record<Biome, Outdoors>> = {
  forest: {
    wind: recipe(0.03, noise([500, 800], 5, GUST), noise(3200, 5, { ...GUST, gain: 0.25 })),
    calls: [
      recipe(0.04, run(pure([2700, 3700], 0.08, { swell: 0.3 }), 0.13, [0, 0, 2])),
      recipe(0.035, pure([3500, 2700], 0.55, { swell: 0.2, flutterHz: 21 })),
      recipe(0.04, run(pure([2100, 1950], 0.22, { swell: 0.3 }), 0.3, [0, -4])),
    ],
    instrument: recipe(0.1, string(440, 1.3)),
    tonic: -2,
    scale: [0, 2, 4, 7, 9],
    beatSeconds: 0.68,
  },
  desert: {
    wind: recipe(0.045, noise([280, 620], 5, GUST), noise(5200, 5, { ...GUST, gain: 0.12 })),
    calls: [
      recipe(0.016, noise(5600, 1.8, { swell: 0.5, flutterHz: 38 })),
      recipe(0.025, pure([2500, 1700], 0.8, { swell: 0.15, flutterHz: 31 })),
    ],
    instrument: recipe(0.1, string(440, 0.9), string(441.5, 1.1), noise(2400, 0.02, { gain: 0.3 })),
    tonic: -7,
    scale: [0, 2, 3, 7, 8],
    beatSeconds: 0.74,
  },
  ice: {
    wind: recipe(0.05, noise([900, 420], 5, GUST), pure([560, 690], 5, { ...GUST, gain: 0.1 })),
    calls: [
      recipe(0.025, run(metal(2637, 0.7), 0.13, [0, -5, 2])),
      recipe(0.035, pure([1500, 190], 0.6), noise(1900, 0.05)),
    ],
    instrument: recipe(0.085, metal(440, 1.9)),
    tonic: 2,
    scale: [0, 3, 5, 7, 10],
    beatSeconds: 0.86,
  },
};
