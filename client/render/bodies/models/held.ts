/** What hands hold. The grip is at the origin, the tip is up and the edge is to the front. */

import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import type { Painter } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";
import { DARK_LEATHER, GOLD, LEATHER, LINEN, STEEL } from "./people.ts";

export const EDGE = 0xf2f7fa;
export const WOOD = 0xa8733f;

/** Finer than the hand's voxels, so that a blade two thick still looks keen. */
const VOXELS_PER_TILE = 19;

export function held(carve: (chisel: Painter) => void): Design {
  return { voxelsPerTile: VOXELS_PER_TILE, carve: (sculpture) => carve(sculpture.on(Bone.Root)) };
}

export function shaft(chisel: Painter, top: number): Painter {
  return chisel.box(0, 1, -9, top, -1, 1, WOOD).tint(0, 1, -3, 4, -1, 1, DARK_LEATHER);
}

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
