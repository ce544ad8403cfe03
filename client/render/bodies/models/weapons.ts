/** The weapons. An item's own colour is dyed on its metal or its gem. */

import type { WeaponKind } from "../../../../shared/content/mod.ts";
import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import { Dye, dye, type Painter } from "../figures/sculpt.ts";
import { EDGE, held, shaft, WOOD } from "./held.ts";
import { DARK_LEATHER, GOLD, LINEN } from "./people.ts";

const METAL = dye(Dye.Gear);
const DARK_METAL = dye(Dye.Gear, 0.76);
const GEM = glowing(METAL);
const LEAF = 0x2f8f4a, FROST = 0xdff4fa;

function hilt(blade: Painter, guard: number, paint: number): Painter {
  return blade.box(0, 1, -3, 3, -1, 1, DARK_LEATHER).box(0, 2, -5, -3, -2, 2, paint)
    .box(0, 2, 3, 5, -guard, guard, paint);
}

function scimitar(blade: Painter): void {
  hilt(blade, 4, GOLD).box(0, 1, -3, 4, 3, 4, GOLD).box(0, 3, 3, 5, -1, 1, GEM);
  for (let y = 5; y < 28; y++) {
    const along = (y - 5) / 22;
    const edge = Math.round(2 + Math.sin(along * 2.6) * 2.4 - along ** 4 * 9);
    const back = Math.min(edge - 1, Math.round(-1 - along ** 2 * 6));
    blade.box(0, 1, y, y + 1, back, edge, METAL).box(0, 1, y, y + 1, edge - 1, edge, EDGE);
  }
}

/** Two limbs and a string. `adorn` is given the height of a voxel on each limb in turn. */
function strung(
  bow: Painter,
  reach: number,
  limb: number,
  adorn: (at: (y: number) => number) => void = () => {},
): void {
  for (const side of [1, -1]) {
    const at = (y: number): number => y * side - 1;
    bow.line(limb, 2, [-1, at(2), 1], [-1, at(reach * 0.45), 0], [-1, at(reach - 3), -3])
      .line(METAL, 2, [-1, at(reach - 3), -3], [-1, at(reach), -7], [-1, at(reach + 2), -7]);
    adorn(at);
  }
  bow.lopsided.box(0, 1, -reach, reach, -7, -6, LINEN);
  bow.box(0, 1, -3, 3, -1, 3, DARK_LEATHER);
}

function sunRing(staff: Painter): void {
  shaft(staff, 20).box(0, 2, 17, 20, -2, 2, GOLD)
    .line(GOLD, 2, [0, 19, -1], [4, 22, -1], [4, 27, -1], [0, 30, -1])
    .box(6, 8, 24, 26, -1, 1, GOLD).box(0, 1, 32, 35, -1, 1, GOLD).box(0, 2, 23, 28, -2, 2, GEM);
}

/** For each kind: the one to train with, then the forest's, the desert's and the ice's. */
const DESIGNS: Readonly<Record<WeaponKind, readonly Design[]>> = {
  blade: [
    held((blade) =>
      hilt(blade, 3, DARK_LEATHER).box(0, 1, 5, 19, -2, 2, 0xe2b878)
        .box(0, 1, 19, 21, -1, 1, 0xe2b878).tint(0, 1, 5, 18, -1, 1, METAL)
    ),
    held((blade) =>
      hilt(blade, 4, GOLD).box(0, 1, 5, 21, -2, 2, EDGE).box(0, 1, 21, 23, -1, 1, EDGE)
        .tint(0, 1, 5, 20, -1, 1, METAL)
    ),
    held(scimitar),
    held((blade) =>
      hilt(blade, 6, GOLD).box(0, 1, 5, 24, -3, 3, EDGE).box(0, 1, 24, 26, -2, 2, EDGE)
        .box(0, 1, 26, 28, -1, 1, EDGE).tint(0, 1, 5, 24, -2, 2, METAL)
        .box(0, 1, 5, 8, 5, 7, GOLD).box(0, 1, 5, 8, -7, -5, GOLD).box(0, 3, 3, 6, -1, 1, GEM)
    ),
  ],
  bow: [
    held((bow) => strung(bow, 11, 0xe2b878)),
    held((bow) =>
      strung(bow, 12, WOOD, (at) => bow.line(METAL, 2, [-1, at(4), 2], [-1, at(6), 3]))
    ),
    held((bow) =>
      strung(bow, 13, GOLD, (at) => bow.line(METAL, 2, [-1, at(15), -7], [-1, at(17), -3]))
    ),
    held((bow) =>
      strung(bow, 14, FROST, (at) => {
        bow.line(GEM, 2, [-1, at(4), 2], [-1, at(8), 6]);
        bow.line(DARK_METAL, 2, [-1, at(9), -1], [-1, at(13), 2]);
      })
    ),
  ],
  staff: [
    held((staff) =>
      shaft(staff, 19).line(METAL, 2, [-1, 18, -1], [-1, 22, -3], [-1, 26, 0], [-1, 24, 4])
        .line(METAL, 2, [-1, 24, 4], [-1, 21, 3]).box(0, 2, 15, 17, -2, 2, LINEN)
    ),
    held((staff) =>
      shaft(staff, 20).box(0, 2, 18, 20, -2, 2, GOLD).pillow(-3, 3, 20, 26, -3, 3, GEM)
        .line(LEAF, 2, [1, 17, -1], [4, 21, -1])
    ),
    held(sunRing),
    held((staff) => {
      shaft(staff, 20).box(0, 2, 16, 20, -2, 2, FROST).line(FROST, 2, [1, 18, -1], [4, 23, -1]);
      [1, 2, 3, 3, 2, 2, 1].forEach((half, step) =>
        staff.drum(-half, half, 21 + step * 2, 23 + step * 2, -half, half, step % 3 ? GEM : METAL)
      );
    }),
  ],
};

/** Past the training tier, each island has two tiers, which share a shape. */
export function weaponDesign(kind: WeaponKind, tier: number): Design {
  return DESIGNS[kind][Math.ceil(tier / 2)] ?? DESIGNS[kind].at(-1);
}
