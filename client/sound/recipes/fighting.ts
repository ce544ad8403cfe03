import type { Warning } from "../../../shared/content/abilities.ts";
import type { WeaponKind } from "../../../shared/content/mod.ts";
import type { Recipe } from "../synth.ts";
import { metal, noise, pure, recipe, run, string, throat, thud, whoosh } from "./layers.ts";

const TWANG = [string([290, 215], 0.22), noise(2600, 0.03, { gain: 0.6 })];
const AFTER_FLIGHT = { afterSeconds: 0.12 };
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
  challenge: recipe(
    0.55,
    throat([170, 240], 0.6, { swell: 0.2 }),
    run(metal(415, 0.3), 0.14, [0, 0]),
  ),
  rush: recipe(0.6, whoosh([300, 2800], 0.16), thud(95, 0.3, 0.12), metal(560, 0.3, AFTER_FLIGHT)),
  reaping: recipe(
    0.65,
    whoosh([3600, 350], 0.45),
    metal([1100, 620], 0.8, { gain: 0.5 }),
    thud(70, 0.3),
  ),
  hushing_shot: recipe(0.45, TWANG, noise([5200, 3800], 0.5, { ...AFTER_FLIGHT, swell: 0.15 })),
  parting_shot: recipe(
    0.45,
    TWANG,
    pure([280, 840], 0.25, { swell: 0.2 }),
    whoosh([2600, 500], 0.4),
  ),
  heartseeker: recipe(
    0.7,
    string([200, 130], 0.4),
    pure([3400, 700], 0.3, { gain: 0.4 }),
    thud(70, 0.2, 0.12),
    thud(62, 0.35, 0.36),
  ),
  ward: recipe(
    0.4,
    pure([196, 392], 0.7, { swell: 0.3 }),
    run(metal(784, 0.9, { gain: 0.5 }), 0.1, [0, 7, 12]),
  ),
  thunderbolt: recipe(
    0.7,
    noise([7000, 900], 0.2),
    throat([110, 60], 0.3, { flutterHz: 70 }),
    RUMBLE,
  ),
  meteor: recipe(
    0.8,
    pure([1500, 200], 0.16),
    thud(48, 0.9, 0.13),
    noise([1800, 120], 1.4, { ...AFTER_FLIGHT, flutterHz: 13 }),
  ),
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
  absorbed: recipe(0.35, metal([1400, 1570], 0.3), pure(350, 0.12)),
  interrupted: recipe(0.5, run(metal(1865, 0.18), 0.04, [0, -7, -14]), pure([700, 120], 0.25)),
} as const satisfies Record<string, Recipe>;

/** As a warning begins. Each has a rhythm of its own, and only `shared` is a major chord. */
export const WARNING_SOUNDS: Readonly<Record<Warning, Recipe>> = {
  strike: recipe(0.6, run(throat(147, 0.42, { swell: 0.2 }), 0.36, [0, 6]), thud(60, 0.5)),
  charge: recipe(
    0.55,
    run(noise([700, 300], 0.09), 0.11, [0, 2, 0, 4, 2, 6]),
    throat([130, 260], 0.7, { swell: 0.7 }),
  ),
  heal: recipe(0.35, run(pure(440, 0.6, { swell: 0.4, flutterHz: 7 }), 0.22, [0, 3, 6])),
  summon: recipe(
    0.5,
    throat([220, 440], 0.45, { swell: 0.6 }),
    throat([440, 300], 0.7, { swell: 0.15, afterSeconds: 0.35 }),
  ),
  burst: recipe(
    0.45,
    run(pure(880, 0.08), 0.12, [0, 1, 2, 4, 6, 9]),
    noise([2500, 6000], 0.9, { swell: 0.8, gain: 0.4 }),
  ),
  ring: recipe(0.6, run(metal(262, 1), 0.3, [7, 3, 0])),
  pool: recipe(0.45, run(pure([170, 420], 0.11, { swell: 0.3 }), 0.1, [0, 7, -2, 9, 3, 12])),
  shared: recipe(
    0.55,
    run(throat(262, 0.3, { swell: 0.2 }), 0.17, [0, 4, 7]),
    run(string(523, 0.9, { afterSeconds: 0.51 }), 0, [0, 4, 7]),
  ),
  stun: recipe(0.45, run(string(740, 0.13), 0.09, [0, -6, 0, -6, 0, -6])),
  slow: recipe(
    0.45,
    pure([1320, 330], 0.9, { swell: 0.15, flutterHz: 8 }),
    whoosh([5000, 1200], 0.9),
  ),
};

export const LANDING_SOUNDS: Readonly<Record<Warning, Recipe>> = {
  strike: recipe(0.8, thud(55, 0.7), RUMBLE, run(noise(1100, 0.09), 0.11, [0, -4, 3, -7, -2])),
  charge: recipe(0.7, whoosh([400, 1800], 0.12), thud(80, 0.4, 0.08)),
  heal: recipe(0.35, run(metal(880, 0.6), 0.05, [0, 3, 6, 12])),
  summon: recipe(0.5, whoosh([2400, 300], 0.35), run(pure([150, 380], 0.14), 0.12, [0, 3, -2])),
  burst: recipe(0.75, pure([700, 70], 0.18), noise([3200, 250], 0.6)),
  ring: recipe(0.8, metal(87, 1.4), whoosh([200, 1600], 0.7), RUMBLE),
  pool: recipe(0.5, noise([600, 2200], 0.22), noise(5200, 0.9, { gain: 0.4, flutterHz: 27 })),
  shared: recipe(0.8, thud(60, 0.8), run(metal(262, 1, { gain: 0.4 }), 0, [0, 4, 7])),
  stun: recipe(0.7, thud(90, 0.3), metal(587, 0.9, { flutterHz: 9 })),
  slow: recipe(0.55, noise([5500, 1500], 0.3), run(metal(2093, 0.25), 0.06, [0, -4, -7, -13])),
};
