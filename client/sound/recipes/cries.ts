import type { Recipe } from "../synth.ts";
import { metal, noise, pure, recipe, run, throat } from "./layers.ts";

function growl(peak: number, hz: number, seconds: number, flutterHz: number): Recipe {
  return recipe(
    peak,
    throat([hz * 1.25, hz * 0.8], seconds, { swell: 0.25, flutterHz }),
    noise([hz * 7, hz * 4], seconds, { swell: 0.3, gain: 0.3 }),
  );
}

/** By the mob's key. It cries as it starts a fight, and lower as it dies. */
export const CRIES: Readonly<Record<string, Recipe | undefined>> = {
  slime: recipe(0.3, run(pure([190, 560], 0.12), 0.09, [0, 5]), noise(900, 0.08, { gain: 0.3 })),
  boar: recipe(0.35, run(throat([150, 95], 0.15, { swell: 0.3, flutterHz: 42 }), 0.17, [0, 2])),
  shroom: recipe(0.28, pure([760, 320], 0.14), noise([1700, 700], 0.3, { swell: 0.15, gain: 0.5 })),
  wolf: growl(0.38, 150, 0.5, 27),
  bear: growl(0.45, 88, 0.75, 21),
  treant: recipe(
    0.65,
    throat([48, 74], 1.3, { swell: 0.4, flutterHz: 13 }),
    run(noise(1300, 0.05, { afterSeconds: 0.2 }), 0.13, [0, -3, 2, -6, -1, -8]),
  ),
  scarab: recipe(0.24, throat([230, 270], 0.4, { swell: 0.3, flutterHz: 58 })),
  cobra: recipe(0.22, noise([4200, 6200], 0.6, { swell: 0.25 })),
  jackal: recipe(0.3, run(throat([620, 400], 0.11, { swell: 0.2 }), 0.14, [0, 2, -1])),
  scorpion: recipe(0.3, run(noise(2600, 0.035), 0.055, [0, 3, -2, 4, 0, 5, -3])),
  colossus: recipe(0.65, metal(98, 1.6), noise([200, 420], 1.2, { swell: 0.4, flutterHz: 19 })),
  penguin: recipe(0.3, run(throat([350, 430], 0.17, { swell: 0.2, flutterHz: 46 }), 0.2, [0, -2])),
  wisp: recipe(0.22, run(pure([1170, 1560], 0.5, { swell: 0.4, flutterHz: 9 }), 0.08, [0, 7])),
  lynx: growl(0.32, 390, 0.45, 33),
  yeti: growl(0.45, 118, 0.8, 9),
  mammoth: recipe(
    0.65,
    throat([290, 440], 1.1, { swell: 0.3, flutterHz: 24 }),
    throat([62, 50], 1.3, { swell: 0.3 }),
  ),
};
