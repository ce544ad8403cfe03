/** What is heard after dark, in place of the day's calls. */

import type { Biome } from "../../../shared/terrain/types.ts";
import type { Recipe } from "../synth.ts";
import { noise, pure, recipe, run, throat } from "./layers.ts";

const CRICKET = recipe(0.014, run(pure(4300, 0.14, { swell: 0.3, flutterHz: 42 }), 0.3, [0, 0, 0]));
const OWL = recipe(0.04, run(pure([410, 370], 0.3, { swell: 0.3 }), 0.42, [1, 0, 0]));
const FROG = recipe(0.022, run(throat([170, 220], 0.13, { flutterHz: 34 }), 0.22, [0, 1]));
const JACKAL = recipe(0.018, run(pure([720, 980], 0.3, { swell: 0.4 }), 0.28, [0, 2, 5]));
const SAND = recipe(0.014, noise([2600, 1500], 2.4, { swell: 0.5 }));
const WOLF = recipe(
  0.025,
  pure([330, 470], 0.9, { swell: 0.7 }),
  pure([470, 390], 2, { swell: 0.2, afterSeconds: 0.6 }),
);
const ICE = recipe(0.025, run(pure([900, 110], 0.7), 0.25, [0, -5]));

/** One that is listed twice is heard twice as often. */
export const NIGHT_CALLS: Readonly<Record<Biome, readonly Recipe[]>> = {
  forest: [CRICKET, CRICKET, CRICKET, FROG, OWL],
  desert: [CRICKET, CRICKET, SAND, JACKAL],
  ice: [ICE, ICE, SAND, OWL, WOLF],
};
