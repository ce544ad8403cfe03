/** Walking, working, and what the game tells the player. */

import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import type { Recipe } from "../synth.ts";
import { metal, noise, pure, recipe, run, string, throat, thud, whoosh } from "./layers.ts";

const ANVIL = [metal(880, 0.6), metal(1310, 0.35, { gain: 0.5 }), noise(3500, 0.03)];
/** A verdict waits for the anvil's ring to fade. */
const AFTER_ANVIL = { afterSeconds: 0.3 };

export const STEPS = {
  grass: recipe(0.09, noise([1700, 900], 0.1, { swell: 0.15 }), pure([130, 70], 0.06)),
  sand: recipe(0.08, noise([2800, 1500], 0.14, { swell: 0.3 })),
  snow: recipe(0.1, noise([900, 1700], 0.15, { swell: 0.3, flutterHz: 70 })),
  stone: recipe(0.11, noise(2100, 0.035), pure([260, 150], 0.05)),
  wood: recipe(0.14, string([190, 160], 0.1), noise(900, 0.03, { gain: 0.6 })),
  giant: recipe(0.45, thud(50, 0.35)),
} as const satisfies Record<string, Recipe>;

export const WORK = {
  jump: recipe(0.12, pure([240, 470], 0.13, { swell: 0.2 }), whoosh([700, 1600], 0.15)),
  land: recipe(0.18, thud(90, 0.12)),
  chop: recipe(0.4, string([250, 170], 0.13), noise([1700, 700], 0.08)),
  mine: recipe(0.35, metal(1760, 0.25, { gain: 0.7 }), noise([3400, 1200], 0.1), thud(140, 0.08)),
  /** A tree or a rock is spent. */
  collapse: recipe(0.45, noise([1500, 300], 0.7, { flutterHz: 19 }), thud(70, 0.35, 0.15)),
  recall: recipe(0.2, run(pure(392, 1.4, { swell: 0.5, flutterHz: 5 }), 0.3, [0, 7, 12, 16])),
} as const satisfies Record<string, Recipe>;

export const NEWS = {
  coins: recipe(0.24, run(metal(1976, 0.25), 0.06, [0, 5, 3])),
  loot: recipe(0.26, run(pure([520, 700], 0.13), 0.07, [0, 7])),
  treasure: recipe(0.35, run(metal(784, 0.6), 0.07, [0, 4, 7, 12])),
  equip: recipe(0.25, noise([900, 2200], 0.12), metal(620, 0.2, { afterSeconds: 0.06 })),
  goal: recipe(0.4, run(string(523, 0.7), 0.12, [0, 7, 12])),
  refusal: recipe(0.22, run(string(196, 0.14), 0.1, [0, -3])),
  /** A whisper, an invitation, or a line of news. */
  message: recipe(0.2, run(pure(880, 0.3), 0.1, [0, 5])),
  greeting: recipe(0.2, run(string(392, 0.2), 0.08, [0, 4])),
  press: recipe(0.12, pure([900, 600], 0.04)),
} as const satisfies Record<string, Recipe>;

export const FEAT_SOUNDS: Readonly<Record<ServerMessageOf<"feat">["kind"], Recipe>> = {
  place: recipe(0.4, run(pure(587, 1.1, { swell: 0.1 }), 0.16, [0, 7, 9, 14])),
  chest: recipe(
    0.4,
    throat([110, 190], 0.3, { swell: 0.5, flutterHz: 30 }),
    run(metal(1047, 0.5, { afterSeconds: 0.3 }), 0.06, [0, 4, 7, 12, 16]),
  ),
  kill: recipe(0.5, thud(80, 0.3), run(throat(196, 0.35, { swell: 0.15 }), 0.16, [0, 7])),
};

/** Of expeditions and the beacon. */
export const FANFARES = {
  /** A ship's bell. */
  called: recipe(0.4, run(metal(1175, 0.7), 0.22, [0, 0, 0])),
  cleared: recipe(0.45, run(string(392, 0.6), 0.11, [0, 5, 9, 12])),
  won: recipe(
    0.6,
    run(throat(262, 0.25, { swell: 0.2 }), 0.16, [0, 0, 4, 7, 4]),
    run(string(523, 1.8, { afterSeconds: 0.82 }), 0.02, [-12, 0, 4, 7, 12]),
  ),
  lost: recipe(0.45, run(string(262, 1.2), 0.4, [0, -1, -5, -12]), thud(55, 0.8, 1.2)),
  contest: recipe(0.45, run(throat(175, 0.9, { swell: 0.3 }), 0.6, [0, 7, 12])),
} as const satisfies Record<string, Recipe>;

/** A boss's rage has none: it is its own cry. */
export const FLOURISH_SOUNDS: Partial<Record<ServerMessageOf<"flourish">["kind"], Recipe>> = {
  levelUp: recipe(
    0.55,
    run(string(392, 0.5), 0.1, [0, 4, 7, 12]),
    run(string(784, 1.3, { afterSeconds: 0.45 }), 0.015, [-12, 0, 4, 7]),
    noise(7000, 1.2, { afterSeconds: 0.4, gain: 0.15, flutterHz: 14 }),
  ),
  potion: recipe(0.28, run(pure([260, 520], 0.1, { swell: 0.3 }), 0.12, [0, 3, 7])),
  arrive: recipe(0.22, whoosh([600, 3200], 0.5), run(pure(659, 0.6), 0.07, [0, 5, 12])),
  forge: recipe(0.45, ANVIL),
};

export const FORGE_VERDICTS: Readonly<Record<ServerMessageOf<"forged">["outcome"], Recipe>> = {
  crafted: recipe(0.4, run(string(523, 0.7, AFTER_ANVIL), 0.09, [0, 4, 7])),
  refined: recipe(0.4, run(metal(659, 0.8, AFTER_ANVIL), 0.08, [0, 4, 7, 12, 16])),
  failed: recipe(0.3, run(string(294, 0.4, AFTER_ANVIL), 0.2, [0, -4]), noise(4500, 0.8)),
  destroyed: recipe(
    0.55,
    run(metal(2100, 0.3, AFTER_ANVIL), 0.04, [0, -5, 3, -9, -2, -13]),
    thud(70, 0.5, 0.3),
  ),
};
