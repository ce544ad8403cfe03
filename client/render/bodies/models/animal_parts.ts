/** What many creatures have. */

import type { Paint } from "../../voxels/mod.ts";
import type { Sculpture } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";

export const IVORY = 0xfff6df;
export const DARK = 0x252036;

/** A pair of eyes that blink, two voxels wide, set in a face whose surface is at `z`. */
export function eyes(
  sculpture: Sculpture,
  [x, y, z]: readonly [number, number, number],
  height: number,
  iris: Paint = DARK,
  glint: Paint = 0xffffff,
): void {
  sculpture.on(Bone.Eyes, [0, y + 0.5, z]).box(x, x + 2, y, y + height, z - 1, z, iris)
    .box(x + 1, x + 2, y + height - 1, y + height, z - 1, z, glint);
}

export interface Legs {
  /** The inner side of the left legs, and the backs of the front and hind ones. */
  readonly x: number;
  readonly frontZ: number;
  readonly hindZ: number;
  readonly side: number;
  readonly height: number;
  readonly fur: Paint;
  readonly paw: Paint;
}

export function fourLegs(sculpture: Sculpture, legs: Legs): void {
  const { x, side, height, fur, paw } = legs;
  for (const [bone, z] of [[Bone.LeftArm, legs.frontZ], [Bone.LeftLeg, legs.hindZ]]) {
    sculpture.on(bone, [x + side / 2, height, z + side / 2])
      .box(x, x + side, 2, height + 2, z, z + side, fur)
      .box(x, x + side, 0, 2, z, z + side + 1, paw);
  }
}
