/** What hands hold. The grip is at the origin, the tip is up and the edge is to the front. */

import type { WeaponKind } from "../../../../shared/content/mod.ts";
import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import { type Chisel, Dye, dye } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";
import { DARK_LEATHER, GOLD, LEATHER, LINEN, STEEL } from "./people.ts";

const METAL = dye(Dye.Gear);
const DARK_METAL = dye(Dye.Gear, 0.76);
const EDGE = 0xf2f7fa;
const WOOD = 0xa8733f;

/** Finer than the hand's voxels, so that a blade two thick still looks keen. */
const VOXELS_PER_TILE = 19;

function held(carve: (chisel: Chisel) => void): Design {
  return { voxelsPerTile: VOXELS_PER_TILE, carve: (sculpture) => carve(sculpture.on(Bone.Root)) };
}

function hilt(blade: Chisel, guard: number): Chisel {
  return blade.box(0, 1, -3, 3, -1, 1, DARK_LEATHER).box(0, 2, -5, -3, -2, 2, GOLD)
    .box(0, 2, 3, 5, -guard, guard, GOLD);
}

function strung(bow: Chisel, reach: number): Chisel {
  for (const side of [1, -1]) {
    const at = (y: number): number => y * side - 1;
    bow.line(METAL, 2, [-1, at(3), 0], [-1, at(reach - 6), -1], [-1, at(reach - 1), -6])
      .line(GOLD, 2, [-1, at(reach), -7], [-1, at(reach + 1), -6]);
  }
  bow.lopsided.box(0, 1, -reach, reach, -7, -6, LINEN);
  return bow.box(0, 1, -3, 3, -1, 2, DARK_LEATHER);
}

function shaft(chisel: Chisel, top: number): Chisel {
  return chisel.box(0, 1, -9, top, -1, 1, WOOD).tint(0, 1, -3, 4, -1, 1, DARK_LEATHER);
}

/** A plain one, and a grand one for the higher tiers. */
export const WEAPON_DESIGNS: Readonly<Record<WeaponKind, readonly [Design, Design]>> = {
  blade: [
    held((blade) =>
      hilt(blade, 4).box(0, 1, 5, 21, -2, 2, EDGE).box(0, 1, 21, 23, -1, 1, EDGE).tint(
        0,
        1,
        5,
        20,
        -1,
        1,
        METAL,
      )
    ),
    held((blade) =>
      hilt(blade, 6).box(0, 1, 5, 24, -3, 3, EDGE).box(0, 1, 24, 26, -2, 2, EDGE).box(
        0,
        1,
        26,
        28,
        -1,
        1,
        EDGE,
      ).tint(0, 1, 5, 24, -2, 2, METAL)
        .box(0, 1, 5, 8, 5, 7, GOLD).box(0, 1, 5, 8, -7, -5, GOLD)
        .box(0, 3, 3, 6, -1, 1, glowing(METAL))
    ),
  ],
  bow: [
    held((bow) => strung(bow, 11)),
    held((bow) =>
      strung(bow, 14).line(DARK_METAL, 2, [-1, 4, 1], [-1, 8, 4])
        .line(DARK_METAL, 2, [-1, -6, 1], [-1, -10, 4]).box(0, 1, -1, 1, 2, 4, glowing(METAL))
    ),
  ],
  staff: [
    held((staff) =>
      shaft(staff, 20).box(0, 2, 18, 20, -2, 2, GOLD).pillow(-3, 3, 20, 26, -3, 3, glowing(METAL))
    ),
    held((staff) =>
      shaft(staff, 20).box(0, 2, 17, 20, -2, 2, GOLD)
        .line(GOLD, 2, [-1, 19, 1], [-1, 23, 5], [-1, 29, 4])
        .line(GOLD, 2, [-1, 19, -3], [-1, 23, -7], [-1, 29, -6])
        .ball(-3, 3, 22, 33, -3, 3, glowing(METAL))
    ),
  ],
};

export const TOOL_DESIGNS = {
  axe: held((axe) =>
    axe.box(0, 1, -4, 17, -1, 1, WOOD).box(0, 2, 11, 16, -2, 3, 0x8494a6)
      .box(0, 1, 10, 17, 3, 5, STEEL).box(0, 1, 9, 18, 5, 7, EDGE)
  ),
  pick: held((pick) =>
    pick.box(0, 1, -4, 17, -1, 1, WOOD).line(STEEL, 2, [-1, 11, -9], [-1, 14, -4], [-1, 14, 2])
      .line(STEEL, 2, [-1, 14, 2], [-1, 11, 8]).box(0, 2, 13, 17, -2, 2, 0x8494a6)
  ),
  hammer: held((hammer) =>
    hammer.box(0, 1, -4, 12, -1, 1, WOOD).pillow(-3, 3, 9, 16, -5, 5, 0x76839a)
      .tint(0, 3, 9, 16, -1, 1, GOLD)
  ),
  spear: held((spear) =>
    shaft(spear, 28).box(0, 2, 26, 28, -2, 2, 0x3f9d5c).box(0, 1, 28, 33, -2, 2, STEEL)
      .box(0, 1, 33, 37, -1, 1, STEEL)
  ),
  oar: held((oar) =>
    shaft(oar, 20).box(0, 1, 20, 32, -3, 3, WOOD).tint(0, 1, 27, 29, -3, 3, LINEN)
  ),
  lantern: held((crook) =>
    shaft(crook, 24).line(WOOD, 2, [-1, 24, -1], [-1, 27, 2], [-1, 25, 6])
      .box(0, 2, 23, 24, 5, 9, LEATHER).box(0, 2, 19, 23, 5, 9, glowing(0xffdf80))
      .box(0, 2, 18, 19, 5, 9, LEATHER)
  ),
} as const satisfies Record<string, Design>;
