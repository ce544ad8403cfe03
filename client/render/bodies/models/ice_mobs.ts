import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import { Bone } from "../figures/skeleton.ts";
import { floating, fourLegged, lumbering } from "../gaits/creatures.ts";
import { DARK, eyes, fourLegs, IVORY } from "./animal_parts.ts";

const SNOW = 0xf6faff, ICE = 0x8fe6ff;

export const penguin: Design = {
  voxelsPerTile: 14,
  gait: lumbering(1),
  colour: 0x4a5a8a,
  carve(sculpture) {
    const coat = 0x2d3654, orange = 0xff9a2e;
    sculpture.on(Bone.Body, [0, 2, 0]).pillow(-6, 6, 1, 12, -5, 5, coat)
      .pillow(-4, 4, 1, 11, 2, 6, SNOW).tint(0, 3, 9, 11, 4, 6, 0xffe08a);
    sculpture.on(Bone.Head, [0, 11, 0]).pillow(-5, 5, 10, 19, -4, 5, coat)
      .tint(1, 4, 12, 16, 4, 5, SNOW).box(0, 1, 12, 14, 5, 9, orange)
      .box(0, 2, 12, 13, 5, 7, orange)
      .box(1, 3, 16, 17, 4, 6, 0xffd93c).box(3, 6, 17, 18, 3, 6, 0xffd93c)
      .box(5, 7, 18, 19, 0, 4, 0xffd93c);
    eyes(sculpture, [1, 14, 5], 2, DARK, 0xd94a4a);
    sculpture.on(Bone.LeftArm, [6, 10, 0]).box(6, 7, 4, 11, -2, 2, coat)
      .box(6, 7, 2, 4, -2, 0, coat);
    sculpture.on(Bone.LeftLeg, [3, 2, 0]).box(1, 5, 0, 1, 0, 7, orange);
    sculpture.on(Bone.Tail, [0, 2, -5]).box(0, 2, 1, 3, -8, -4, coat);
  },
};

export const wisp: Design = {
  voxelsPerTile: 14,
  gait: floating,
  colour: ICE,
  carve(sculpture) {
    const flame = glowing(0x4fc4f5), deep = glowing(0x4a7df0), core = glowing(0xc8f6ff);
    sculpture.on(Bone.Body, [0, 15, 0]);
    sculpture.on(Bone.Head, [0, 12, 0]).pillow(-6, 6, 11, 21, -5, 5, 0x4fc4f5)
      .tint(0, 5, 12, 19, 4, 5, core).tint(0, 1, 13, 14, 4, 5, 0x27408a)
      .pillow(-4, 4, 20, 24, -4, 3, flame).box(4, 6, 20, 25, -2, 0, deep)
      .lopsided.box(-2, 2, 24, 26, -3, 1, flame).box(0, 2, 26, 29, -3, -1, core);
    eyes(sculpture, [2, 15, 5], 3, 0x27408a);
    sculpture.on(Bone.Tail, [0, 12, 0]).pillow(-4, 4, 7, 12, -4, 3, deep)
      .line(deep, 2, [-1, 6, -2], [-1, 4, -5]);
    sculpture.on(Bone.LeftArm, [7, 16, 0]).ball(8, 11, 9, 16, 0, 3, core);
  },
};

export const lynx: Design = {
  voxelsPerTile: 13,
  gait: fourLegged(2),
  colour: 0xcfc6b8,
  carve(sculpture) {
    const fur = 0xcfc2b0, spot = 0x5f5868;
    sculpture.on(Bone.Body, [0, 8, -6]).pillow(-4, 4, 6, 14, -9, 6, fur)
      .tint(0, 3, 6, 10, 3, 6, SNOW).tint(1, 3, 13, 14, -6, -4, spot)
      .tint(0, 1, 13, 14, -2, 0, spot)
      .tint(3, 4, 9, 11, -7, -5, spot).tint(3, 4, 10, 12, -3, -1, spot)
      .tint(3, 4, 9, 11, 1, 3, spot);
    sculpture.on(Bone.Head, [0, 12, 5]).pillow(-5, 5, 10, 19, 5, 12, fur)
      .box(4, 7, 10, 14, 7, 10, SNOW).box(5, 7, 8, 10, 8, 10, spot).box(0, 2, 11, 14, 12, 13, SNOW)
      .box(0, 1, 13, 14, 12, 14, 0xe8808f).box(2, 5, 19, 22, 7, 9, fur)
      .box(4, 5, 22, 25, 7, 8, DARK)
      .tint(3, 4, 19, 21, 8, 9, 0xe8a8a8).tint(0, 1, 16, 19, 9, 12, spot);
    eyes(sculpture, [2, 14, 12], 2, glowing(0x3cc8ff), DARK);
    sculpture.on(Bone.Tail, [0, 12, -9]).line(fur, 2, [-1, 12, -10], [-1, 14, -12])
      .box(0, 1, 15, 17, -13, -11, DARK);
    fourLegs(sculpture, { x: 1, frontZ: 2, hindZ: -8, side: 3, height: 7, fur, paw: SNOW });
  },
};

export const yeti: Design = {
  voxelsPerTile: 11,
  gait: lumbering(2.4),
  colour: SNOW,
  carve(sculpture) {
    const shade = 0xc5d4ee, skin = 0x5f8fd0, horn = 0x6a5a70;
    sculpture.on(Bone.Body, [0, 6, 0]).pillow(-7, 7, 5, 21, -6, 5, SNOW)
      .pillow(-4, 4, 7, 15, 3, 6, shade).pillow(-6, 6, 16, 23, -7, 1, shade);
    sculpture.on(Bone.Head, [0, 18, 2]).pillow(-6, 6, 16, 27, -2, 7, SNOW)
      .tint(0, 4, 17, 24, 6, 7, skin).box(0, 5, 23, 24, 7, 8, SNOW).tint(0, 3, 18, 19, 6, 7, DARK)
      .box(2, 3, 18, 20, 7, 8, IVORY).box(0, 2, 27, 28, 0, 5, SNOW)
      .line(horn, 2, [5, 24, 2], [8, 25, 2], [8, 28, 3]);
    eyes(sculpture, [1, 21, 7], 2, glowing(0xffe96a), DARK);
    sculpture.on(Bone.LeftArm, [8, 18, 0]).pillow(6, 12, 12, 22, -3, 4, SNOW)
      .pillow(7, 13, 6, 14, -3, 4, shade).box(8, 12, 3, 7, -2, 3, skin);
    sculpture.on(Bone.LeftLeg, [4, 6, 0]).box(1, 6, 2, 7, -3, 3, shade)
      .box(1, 6, 0, 2, -3, 5, skin);
  },
};

export const mammoth: Design = {
  voxelsPerTile: 5.8,
  gait: fourLegged(5),
  colour: ICE,
  carve(sculpture) {
    const fur = 0x8894bc, shag = 0x5c6690, crystal = glowing(ICE), gold = 0xffc83d;
    const body = sculpture.on(Bone.Body, [0, 10, -8]).pillow(-9, 9, 7, 23, -14, 7, fur)
      .pillow(-7, 7, 18, 27, -7, 6, fur).tint(0, 9, 7, 11, -14, 7, shag)
      .tint(0, 7, 22, 27, -14, 7, SNOW).tint(6, 9, 13, 23, -6, 2, 0x3a62d0)
      .tint(6, 9, 12, 13, -6, 2, gold).box(0, 1, 27, 32, -3, -1, crystal)
      .box(2, 4, 23, 28, -11, -9, crystal);
    for (let z = -12; z < 6; z += 4) body.box(8, 9, 5, 8, z, z + 2, shag);
    sculpture.on(Bone.Head, [0, 19, 6]).pillow(-6, 6, 14, 28, 5, 15, fur)
      .pillow(5, 12, 16, 26, 6, 9, shag).line(fur, 4, [-2, 16, 14], [-2, 9, 16], [-2, 4, 16])
      .line(shag, 2, [-1, 3, 19], [-1, 5, 21]).line(IVORY, 2, [3, 14, 13], [5, 9, 17], [7, 10, 22])
      .line(IVORY, 2, [7, 10, 22], [6, 16, 24]).box(0, 5, 27, 29, 6, 14, gold)
      .box(3, 5, 29, 32, 12, 14, crystal).box(0, 1, 29, 34, 12, 14, crystal)
      .box(3, 5, 29, 31, 6, 8, crystal).box(1, 5, 23, 24, 15, 16, SNOW);
    eyes(sculpture, [2, 21, 15], 2, crystal, glowing(0xffffff));
    sculpture.on(Bone.Tail, [0, 19, -14]).line(shag, 2, [-1, 18, -15], [-1, 11, -17]);
    fourLegs(sculpture, {
      x: 2,
      frontZ: -1,
      hindZ: -13,
      side: 6,
      height: 9,
      fur: shag,
      paw: 0xc5d4ee,
    });
  },
};
