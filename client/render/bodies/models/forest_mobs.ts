import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import { Bone } from "../figures/skeleton.ts";
import { fourLegged, hopping, lumbering } from "../gaits/creatures.ts";
import { DARK, eyes, fourLegs, IVORY } from "./animal_parts.ts";

export const slime: Design = {
  voxelsPerTile: 13,
  gait: hopping,
  colour: 0x8ff0b0,
  carve(sculpture) {
    const jelly = 0x7eeeb4, moss = 0x2f8f4a;
    sculpture.on(Bone.Body).pillow(-7, 7, 0, 9, -7, 7, jelly).pillow(-6, 6, 6, 11, -6, 6, jelly)
      .pillow(-8, 8, 0, 3, -8, 8, 0x45cf9c).tint(0, 1, 3, 4, 6, 7, 0x1f6b52)
      .tint(4, 6, 3, 4, 6, 7, 0xffa8b0)
      .lopsided.pillow(-5, 3, 9, 12, -6, 3, moss).box(-7, -4, 7, 10, -4, 0, moss)
      .tint(3, 5, 9, 11, 2, 5, 0xe6fff0);
    eyes(sculpture, [2, 4, 7], 3);
    sculpture.on(Bone.Tail, [0, 11, 0]).lopsided.box(-1, 0, 11, 15, -1, 0, moss)
      .box(0, 3, 13, 14, -1, 1, 0x9be05a).box(-3, 2, 15, 16, -1, 0, 0xffffff)
      .box(-1, 0, 15, 16, -3, 2, 0xffffff).box(-2, 1, 15, 16, -2, 1, 0xffffff)
      .box(-1, 0, 15, 17, -1, 0, 0xffcf3a);
  },
};

export const boar: Design = {
  voxelsPerTile: 13,
  gait: fourLegged(1.4),
  colour: 0x9c6440,
  carve(sculpture) {
    const fur = 0x9c6440, mane = 0x573626;
    sculpture.on(Bone.Body, [0, 6, -5]).pillow(-5, 5, 3, 12, -9, 5, fur)
      .pillow(-6, 6, 4, 14, -3, 5, fur).box(0, 2, 12, 15, -4, 5, mane)
      .box(0, 1, 12, 13, -8, -4, mane)
      .box(0, 1, 15, 16, -2, 4, mane).tint(0, 6, 7, 8, -8, -3, 0xd0a06a)
      .tint(0, 6, 9, 10, -7, -3, 0xd0a06a);
    sculpture.on(Bone.Head, [0, 8, 4]).pillow(-5, 5, 3, 13, 4, 11, 0xb07850)
      .box(0, 3, 4, 8, 10, 13, 0xb07850).box(0, 3, 4, 8, 13, 14, 0xf2a39a)
      .tint(1, 2, 5, 7, 13, 14, 0x8a4448).box(3, 6, 12, 15, 6, 7, mane)
      .box(3, 5, 4, 5, 11, 13, IVORY).box(4, 5, 5, 9, 12, 13, IVORY);
    eyes(sculpture, [2, 9, 11], 2);
    sculpture.on(Bone.Tail, [0, 10, -9]).line(mane, 1, [0, 10, -10], [0, 12, -11]);
    fourLegs(sculpture, { x: 1, frontZ: 0, hindZ: -8, side: 3, height: 4, fur, paw: 0x3d2a26 });
  },
};

export const shroom: Design = {
  voxelsPerTile: 13,
  gait: hopping,
  colour: 0xd68cff,
  carve(sculpture) {
    const stalk = 0xfbeccd, cap = 0xe8434f;
    sculpture.on(Bone.Body).pillow(-5, 5, 1, 13, -5, 5, stalk).box(1, 4, 0, 2, 1, 6, 0xd9b98a)
      .tint(0, 1, 3, 5, 4, 5, 0x7a3a4a).tint(1, 3, 8, 9, 4, 5, 0x9a6a4a)
      .tint(3, 4, 9, 10, 4, 5, 0x9a6a4a);
    eyes(sculpture, [2, 6, 5], 2);
    sculpture.on(Bone.LeftArm, [5, 7, 0]).box(5, 7, 3, 7, -1, 1, stalk);
    sculpture.on(Bone.Tail, [0, 12, 0]).drum(-9, 9, 11, 12, -9, 9, 0xe0c0a0)
      .drum(-10, 10, 12, 15, -10, 10, cap).drum(-8, 8, 15, 18, -8, 8, cap)
      .drum(-5, 5, 18, 20, -5, 5, cap).lopsided.tint(-2, 2, 18, 20, -1, 3, IVORY)
      .tint(2, 6, 15, 18, 4, 9, IVORY).tint(-9, -5, 15, 18, -1, 3, IVORY)
      .tint(-5, -2, 13, 15, 7, 10, IVORY).tint(7, 10, 13, 15, -3, 1, IVORY)
      .tint(-1, 3, 15, 18, -8, -5, IVORY).tint(-8, -5, 13, 15, -9, -5, IVORY);
  },
};

export const wolf: Design = {
  voxelsPerTile: 13,
  gait: fourLegged(2),
  colour: 0x9aa4b8,
  carve(sculpture) {
    const fur = 0x8f99ad, back = 0x5a627a, pale = 0xe9edf2;
    sculpture.on(Bone.Body, [0, 8, -6]).pillow(-4, 4, 6, 13, -9, 3, fur)
      .pillow(-5, 5, 5, 15, -1, 7, fur).tint(0, 3, 12, 15, -9, 5, back)
      .tint(0, 3, 5, 10, 4, 7, pale);
    sculpture.on(Bone.Head, [0, 12, 5]).pillow(-5, 5, 10, 18, 5, 12, fur)
      .box(4, 6, 11, 13, 6, 10, pale).tint(0, 5, 10, 13, 8, 12, pale)
      .box(0, 2, 11, 14, 12, 16, pale)
      .tint(0, 2, 13, 14, 12, 16, fur).box(0, 1, 13, 15, 15, 17, DARK)
      .box(1, 2, 10, 11, 14, 15, IVORY).box(1, 4, 18, 20, 6, 8, back).box(2, 4, 20, 22, 6, 8, back)
      .tint(2, 3, 18, 20, 7, 8, 0xe8a8a8).tint(1, 4, 16, 17, 11, 12, back);
    eyes(sculpture, [2, 14, 12], 2, glowing(0xffd23c), DARK);
    sculpture.on(Bone.Tail, [0, 11, -9]).line(back, 4, [-2, 10, -12], [-2, 8, -15])
      .box(0, 1, 7, 10, -18, -14, pale);
    fourLegs(sculpture, { x: 1, frontZ: 2, hindZ: -8, side: 3, height: 7, fur, paw: pale });
  },
};

export const bear: Design = {
  voxelsPerTile: 11,
  gait: fourLegged(2.2),
  colour: 0x7d4c30,
  carve(sculpture) {
    const fur = 0x7d4c30, dark = 0x573322, tan = 0xdcb07a;
    sculpture.on(Bone.Body, [0, 8, -7]).pillow(-7, 7, 4, 16, -11, 6, fur)
      .pillow(-6, 6, 10, 19, -4, 5, fur).pillow(-5, 5, 12, 17, -10, 0, dark)
      .tint(0, 4, 5, 9, 5, 6, tan);
    sculpture.on(Bone.Head, [0, 12, 5]).pillow(-6, 6, 8, 18, 5, 13, 0x8f5a38)
      .box(0, 3, 9, 13, 13, 16, tan).box(0, 1, 11, 13, 15, 17, DARK).tint(0, 2, 9, 10, 15, 16, dark)
      .box(3, 7, 17, 20, 7, 9, dark).tint(4, 6, 17, 19, 8, 9, tan);
    eyes(sculpture, [2, 13, 13], 2);
    sculpture.on(Bone.Tail, [0, 12, -11]).box(0, 2, 10, 13, -13, -11, dark);
    fourLegs(sculpture, { x: 2, frontZ: 0, hindZ: -10, side: 4, height: 6, fur, paw: dark });
    sculpture.on(Bone.LeftArm).box(2, 3, 0, 1, 5, 6, IVORY).box(5, 6, 0, 1, 5, 6, IVORY);
  },
};

export const treant: Design = {
  voxelsPerTile: 7,
  gait: lumbering(4.5),
  colour: 0x9be05a,
  carve(sculpture) {
    const bark = 0x9c6c42, groove = 0x6e4a2e, moss = 0x5fa83c, blossom = 0xffaed0;
    const sap = glowing(0xd4ff5a);
    sculpture.on(Bone.Body, [0, 8, 0]).pillow(-7, 7, 7, 30, -6, 6, bark)
      .tint(5, 6, 7, 18, -6, 6, groove).tint(1, 2, 8, 28, -6, -5, groove)
      .tint(6, 7, 9, 28, -1, 1, groove).carve(1, 5, 21, 25, 5, 6).tint(1, 5, 21, 25, 4, 5, DARK)
      .line(groove, 2, [0, 24, 5], [5, 26, 5]).box(0, 1, 19, 23, 6, 8, bark)
      .carve(0, 4, 14, 18, 4, 6).tint(0, 4, 14, 18, 3, 4, glowing(0x8fd02a))
      .box(2, 3, 16, 18, 5, 6, bark).box(0, 1, 14, 15, 5, 6, bark)
      .box(0, 4, 11, 14, 5, 7, moss).box(0, 2, 8, 11, 5, 7, moss)
      .lopsided.box(-9, -6, 12, 13, -2, 3, 0xffb04a).box(-8, -6, 14, 15, -4, 0, 0xffb04a);
    eyes(sculpture, [2, 22, 6], 2, sap, sap);
    sculpture.on(Bone.Tail, [0, 29, 0]).line(bark, 3, [2, 28, -1], [8, 33, -1])
      .ball(-11, 11, 29, 41, -9, 8, 0x4fae44).ball(-7, 7, 36, 45, -7, 6, 0x9be05a)
      .lopsided.ball(4, 18, 30, 40, -6, 6, 0x74c648).ball(-17, -4, 28, 38, -7, 5, 0x74c648)
      .ball(-4, 8, 28, 37, -14, -3, 0x74c648).tint(2, 5, 35, 38, 4, 9, blossom)
      .tint(-12, -9, 33, 38, 1, 6, blossom).tint(10, 13, 38, 41, -1, 2, blossom)
      .tint(-4, -1, 41, 45, 1, 5, blossom).tint(-7, -4, 31, 34, 4, 9, blossom)
      .tint(0, 3, 34, 38, -13, -9, blossom).tint(1, 4, 42, 45, -5, -2, blossom);
    sculpture.on(Bone.LeftArm, [8, 24, 0]).line(bark, 4, [6, 22, -2], [10, 18, -2], [10, 12, -1])
      .pillow(9, 16, 7, 14, -3, 4, groove).pillow(6, 13, 23, 28, -3, 4, moss)
      .line(bark, 2, [9, 7, 2], [9, 3, 3]).line(bark, 2, [14, 7, 2], [14, 3, 3])
      .line(bark, 2, [12, 7, -3], [12, 3, -3]);
    sculpture.on(Bone.LeftLeg, [4, 8, 0]).pillow(1, 8, 0, 10, -3, 4, groove)
      .line(bark, 2, [2, 2, 3], [2, 0, 7]).line(bark, 2, [6, 2, 2], [8, 0, 5])
      .line(bark, 2, [5, 2, -4], [7, 0, -6]);
  },
};
