import type { WeaponKind } from "../../../shared/content/mod.ts";
import type { Recipe } from "../synth.ts";
import { metal, noise, pure, recipe, run, string, throat, thud, whoosh } from "./layers.ts";

const TWANG = [string([290, 215], 0.22), noise(2600, 0.03, { gain: 0.6 })];
const RUMBLE = noise([260, 70], 1.1, { flutterHz: 17 });

export const WEAPON_SOUNDS: Readonly<Record<WeaponKind, Recipe>> = {
  blade: recipe(
    0.4,
    whoosh([900, 3800], 0.13),
    metal(1480, 0.2, { gain: 0.3, afterSeconds: 0.04 }),
  ),
  bow: recipe(0.35, TWANG, whoosh([4200, 1800], 0.18)),
  staff: recipe(0.3, pure([1040, 390], 0.26, { flutterHz: 34 }), whoosh([2400, 900], 0.2)),
};

/** By the skill's key. */
export const SKILL_SOUNDS: Readonly<Record<string, Recipe | undefined>> = {
  cleave: recipe(0.6, whoosh([500, 3200], 0.2), metal(830, 0.5, { gain: 0.5 }), thud(110, 0.25)),
  whirlwind: recipe(0.5, run(whoosh([500, 2000], 0.22), 0.13, [0, 3, 6])),
  crushing_blow: recipe(0.7, thud(75, 0.5), metal(310, 0.6, { gain: 0.5 }), RUMBLE),
  aimed_shot: recipe(0.55, TWANG, pure([2600, 1100], 0.25, { gain: 0.3 }), thud(130, 0.2, 0.12)),
  snare_arrow: recipe(0.45, TWANG, throat([120, 260], 0.4, { flutterHz: 26, swell: 0.4 })),
  arrow_rain: recipe(
    0.5,
    TWANG,
    run(whoosh([4600, 1900], 0.16), 0.07, [0, -3, 2, -5, 1, -2]),
    run(noise(700, 0.06, { afterSeconds: 0.18 }), 0.07, [0, 4, -2, 5, 1, -3]),
  ),
  fireball: recipe(
    0.65,
    whoosh([400, 1500], 0.2),
    thud(80, 0.45, 0.13),
    noise([1300, 220], 0.8, { afterSeconds: 0.13, flutterHz: 23 }),
  ),
  frost_nova: recipe(
    0.45,
    noise([6500, 2200], 0.6),
    run(metal(1568, 0.5, { gain: 0.5 }), 0.04, [12, 5, 9, 2, 7, 0]),
  ),
  mend: recipe(0.4, run(pure(523, 0.9, { swell: 0.15 }), 0.09, [0, 4, 7, 11, 14])),
};

export const FIGHT = {
  impact: recipe(0.4, thud(120, 0.15)),
  critical: recipe(0.6, thud(100, 0.25), metal(1245, 0.4, { gain: 0.6 })),
  /** The player is struck. */
  hurt: recipe(0.5, thud(85, 0.2), throat([210, 140], 0.16, { gain: 0.4 })),
  fall: recipe(0.45, thud(70, 0.4), run(string(330, 0.9, { gain: 0.6 }), 0.26, [0, -2, -5, -9])),
  bite: recipe(0.3, run(noise([2200, 800], 0.06), 0.06, [0, -5])),
  spit: recipe(0.28, pure([300, 900], 0.09), whoosh([3000, 1300], 0.2)),
  cast: recipe(0.2, pure([330, 660], 0.8, { swell: 0.8, flutterHz: 11 }), whoosh([900, 3000], 0.8)),
  /** Two horn calls, unlike anything else: the ground is about to be struck. */
  warning: recipe(0.6, run(throat(147, 0.42, { swell: 0.2 }), 0.36, [0, 6]), thud(60, 0.5)),
  eruption: recipe(0.8, thud(55, 0.7), RUMBLE, run(noise(1100, 0.09), 0.11, [0, -4, 3, -7, -2])),
} as const satisfies Record<string, Recipe>;
