/** The body that players and villagers share, and the hair that goes on it. */

import type { Face, Hairstyle } from "../../../../shared/rules/mod.ts";
import type { Paint } from "../../voxels/mod.ts";
import { Dye, dye, type Painter, type Sculpture } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";

export const PERSON_VOXELS_PER_TILE = 13.5;

export const SKIN = dye(Dye.Skin);
export const HAIR = dye(Dye.Hair, 0.9);
const BRIGHT_HAIR = dye(Dye.Hair);
export const DARK_HAIR = dye(Dye.Hair, 0.74);
export const LEATHER = 0x8a5632;
export const DARK_LEATHER = 0x573522;
export const GOLD = 0xffcb45;
export const LINEN = 0xfaf0d8;
export const STEEL = 0xc9d6e0;
export const INK = 0x252036;

export interface Outfit {
  readonly shirt: Paint;
  readonly sleeves: Paint;
  readonly trousers: Paint;
  readonly boots: Paint;
}

/** The parts of a person below the neck, to be dressed further. */
export interface Trunk {
  /** x ±4, y 6 to 14, z ±3. */
  readonly body: Painter;
  /** x 4 to 7, y 6 to 14, z ±2. */
  readonly arm: Painter;
  /** x 0 to 4, y 0 to 6. */
  readonly leg: Painter;
  /** Hangs from the shoulders, behind z -3. */
  readonly cape: Painter;
}

/** x ±6, y 14 to 24, z ±5. */
export function carveHead(sculpture: Sculpture): Painter {
  sculpture.on(Bone.Eyes).box(2, 4, 17, 20, 4, 5, INK).box(4, 5, 17, 20, 4, 5, 0xffffff)
    .box(2, 3, 19, 20, 4, 5, 0x6d7fb0);
  return sculpture.on(Bone.Head)
    .box(0, 6, 14, 24, -5, 5, SKIN).carve(5, 6, 14, 15, -5, 5).carve(0, 6, 14, 15, -5, -4)
    .box(6, 7, 17, 19, 0, 2, dye(Dye.Skin, 0.92))
    .tint(0, 1, 15, 16, 4, 5, dye(Dye.Skin, 0.72)).tint(4, 6, 16, 17, 4, 5, dye(Dye.Skin, 0.92));
}

/** It sets all the joints, the head's too. */
export function carveTrunk(sculpture: Sculpture, outfit: Outfit): Trunk {
  sculpture.on(Bone.Grip, [-6, 7, 0]);
  sculpture.on(Bone.Eyes, [0, 17.5, 5]);
  sculpture.on(Bone.Head, [0, 14, 0]);
  return {
    body: sculpture.on(Bone.Body, [0, 6, 0]).box(0, 4, 6, 14, -3, 3, outfit.shirt),
    arm: sculpture.on(Bone.LeftArm, [5, 12.5, 0])
      .box(4, 7, 9, 14, -2, 2, outfit.sleeves).box(4, 7, 6, 9, -2, 2, SKIN),
    leg: sculpture.on(Bone.LeftLeg, [2, 6, 0])
      .box(1, 4, 3, 7, -2, 2, outfit.trousers).box(1, 4, 0, 3, -2, 2, outfit.boots)
      .box(1, 4, 0, 2, 2, 3, outfit.boots),
    cape: sculpture.on(Bone.Tail, [0, 13.5, -3]),
  };
}

export function belt(body: Painter, paint: Paint = DARK_LEATHER): void {
  body.tint(0, 5, 7, 9, -4, 4, paint).box(0, 1, 7, 9, 3, 4, GOLD);
}

/** Covers the crown, the back and the temples. */
export function cropped(head: Painter): Painter {
  return head.pillow(-7, 7, 21, 26, -6, 6, HAIR).box(0, 6, 16, 22, -6, -4, HAIR)
    .box(5, 7, 19, 22, -5, 3, HAIR).box(5, 7, 17, 19, -5, -1, DARK_HAIR)
    .tint(0, 7, 16, 17, -6, -4, DARK_HAIR).box(0, 1, 15, 19, -6, -5, DARK_HAIR)
    .box(3, 5, 15, 18, -6, -5, DARK_HAIR).tint(0, 7, 24, 25, -6, 6, BRIGHT_HAIR)
    .pillow(-5, 5, 24, 27, -4, 4, BRIGHT_HAIR);
}

export const HAIRSTYLES: Readonly<Record<Hairstyle, (head: Painter) => void>> = {
  spikes: (head) =>
    cropped(head).lopsided.line(HAIR, 3, [-4, 24, 2], [-5, 26, 4])
      .line(HAIR, 3, [1, 24, 2], [2, 26, 4])
      .line(HAIR, 3, [-1, 25, -2], [-1, 27, -3]).line(HAIR, 3, [-5, 23, -5], [-6, 24, -8])
      .line(HAIR, 3, [2, 23, -5], [3, 24, -8])
      .box(-2, 1, 21, 25, 5, 7, HAIR),
  ponytail: (head) =>
    cropped(head).box(0, 2, 22, 25, -7, -6, GOLD).pillow(-3, 3, 19, 27, -11, -7, HAIR)
      .box(0, 1, 15, 20, -11, -9, DARK_HAIR).box(5, 6, 17, 22, 4, 6, HAIR),
  parting: (head) =>
    cropped(head).lopsided.box(-6, 1, 21, 23, 5, 6, HAIR).box(-6, -4, 20, 21, 5, 6, HAIR)
      .box(-5, 3, 24, 27, 0, 7, HAIR),
  long: (head) =>
    cropped(head).box(0, 7, 13, 22, -7, -3, HAIR).box(6, 8, 14, 23, -4, 3, HAIR)
      .tint(0, 8, 13, 15, -7, -3, DARK_HAIR).box(1, 6, 21, 22, 5, 6, HAIR),
  buns: (head) => cropped(head).pillow(4, 10, 23, 28, -4, 2, HAIR).box(0, 3, 21, 22, 5, 6, HAIR),
  curls: (head) =>
    cropped(head).pillow(-8, 8, 21, 28, -7, 5, HAIR).pillow(5, 9, 19, 25, -6, 1, HAIR)
      .pillow(-5, 5, 17, 25, -8, -4, DARK_HAIR),
  braids: (head) =>
    cropped(head).box(6, 9, 16, 21, -4, -1, HAIR).box(7, 9, 11, 16, -4, -2, HAIR)
      .tint(6, 9, 17, 18, -4, -1, DARK_HAIR).tint(7, 9, 15, 16, -4, -2, DARK_HAIR)
      .tint(7, 9, 13, 14, -4, -2, GOLD).box(2, 6, 21, 22, 5, 6, HAIR),
  crest: (head) =>
    head.box(0, 5, 24, 25, -4, 4, SKIN).box(0, 1, 22, 24, 5, 6, HAIR)
      .pillow(-2, 2, 23, 30, -7, 6, HAIR).box(0, 2, 17, 24, -7, -5, DARK_HAIR)
      .tint(0, 2, 28, 30, -7, 6, BRIGHT_HAIR),
};

const FRECKLE = dye(Dye.Skin, 0.66), RIMS = 0x4a8a9a;

export const FACES: Readonly<Record<Face, (head: Painter) => void>> = {
  plain: () => {},
  freckles: (head) =>
    head.tint(2, 3, 16, 17, 4, 5, FRECKLE).tint(4, 5, 16, 17, 4, 5, FRECKLE)
      .tint(3, 4, 15, 16, 4, 5, FRECKLE),
  glasses: (head) =>
    head.box(2, 5, 16, 21, 5, 6, RIMS).box(1, 6, 17, 20, 5, 6, RIMS).carve(2, 5, 17, 20, 5, 6)
      .box(0, 1, 19, 20, 5, 6, RIMS),
  moustache: (head) => head.box(0, 3, 16, 17, 5, 6, HAIR).box(2, 4, 15, 16, 5, 6, HAIR),
  beard: (head) =>
    head.box(0, 6, 14, 16, 1, 6, HAIR).box(0, 4, 13, 14, 3, 7, DARK_HAIR)
      .box(5, 7, 15, 21, 2, 4, HAIR).box(0, 2, 16, 17, 5, 6, HAIR).carve(0, 1, 15, 16, 5, 6),
};
