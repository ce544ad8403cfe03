import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import type { Sculpture } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";
import { fourLegged, lumbering, scuttling, slithering } from "../gaits/creatures.ts";
import { DARK, eyes, fourLegs, IVORY } from "./animal_parts.ts";

const GOLD = 0xffc83d, LAPIS = 0x2f6fd0;

function sixLegs(sculpture: Sculpture, paint: number): void {
  const legs = sculpture.on(Bone.LeftLeg, [3, 4, -1]);
  for (const z of [-5, -1, 3]) {
    legs.line(paint, 2, [4, 3, z], [7, 4, z + Math.sign(z + 1)], [9, 0, z + 2 * Math.sign(z + 1)]);
  }
}

export const scarab: Design = {
  voxelsPerTile: 14,
  gait: scuttling,
  colour: 0x2fd0c0,
  carve(sculpture) {
    const shell = 0x1fb5b0, under = 0x2c3560;
    sculpture.on(Bone.Body, [0, 4, -3]).pillow(-7, 7, 2, 10, -9, 5, shell)
      .pillow(-5, 5, 8, 12, -7, 4, 0x3fdcc4).tint(0, 7, 2, 4, -9, 5, under)
      .tint(0, 1, 4, 12, -9, 1, under).tint(0, 7, 4, 12, 1, 2, GOLD)
      .tint(2, 4, 11, 12, -4, -2, GOLD);
    sculpture.on(Bone.Head, [0, 5, 5]).pillow(-5, 5, 2, 9, 4, 10, under)
      .line(GOLD, 2, [-1, 4, 9], [-1, 7, 12], [-1, 12, 12]).line(GOLD, 1, [0, 13, 12], [2, 15, 12]);
    eyes(sculpture, [2, 5, 10], 2, glowing(0xffe98a));
    sixLegs(sculpture, under);
  },
};

export const cobra: Design = {
  voxelsPerTile: 14,
  gait: slithering,
  colour: 0xb6f03c,
  carve(sculpture) {
    const scales = 0x7a4fc4, band = 0x4c2f8a, belly = 0xffdf8f;
    sculpture.on(Bone.Root).drum(-8, 8, 0, 3, -9, 6, scales).drum(-6, 6, 3, 6, -7, 4, scales)
      .tint(0, 8, 0, 6, -3, -1, GOLD).tint(3, 5, 0, 6, -9, -5, band).tint(3, 5, 0, 6, 2, 6, band);
    sculpture.on(Bone.Body, [0, 5, 0]).box(0, 2, 5, 20, -2, 2, scales)
      .pillow(-5, 5, 10, 22, -2, 1, scales).pillow(-7, 7, 13, 21, -2, 1, band)
      .tint(0, 2, 5, 18, 1, 2, belly).tint(3, 5, 14, 19, -2, 1, 0xff8a4a)
      .tint(0, 2, 8, 9, 1, 2, GOLD).tint(0, 2, 12, 13, 1, 2, GOLD);
    sculpture.on(Bone.Head, [0, 19, 0]).pillow(-4, 4, 18, 24, -2, 6, scales)
      .box(0, 3, 18, 20, 5, 8, scales).box(0, 3, 17, 18, 2, 7, belly).box(2, 3, 16, 18, 7, 8, IVORY)
      .lopsided.box(0, 1, 17, 18, 7, 11, 0xf0405a);
    eyes(sculpture, [1, 21, 6], 2, glowing(0xe8ff5a), DARK);
    sculpture.on(Bone.Tail, [0, 5, 0]).line(band, 2, [-1, 1, -10], [-1, 3, -12], [-1, 7, -12])
      .box(0, 1, 8, 11, -12, -10, GOLD);
  },
};

export const jackal: Design = {
  voxelsPerTile: 14,
  gait: fourLegged(2),
  colour: 0xd9803a,
  carve(sculpture) {
    const fur = 0xd9803a, saddle = 0x3d3040, pale = 0xffe6bd;
    sculpture.on(Bone.Body, [0, 9, -6]).pillow(-3, 3, 8, 14, -9, 3, fur)
      .pillow(-4, 4, 7, 15, 0, 7, fur).tint(0, 4, 12, 15, -9, 3, saddle)
      .tint(0, 2, 7, 13, 5, 7, pale);
    sculpture.on(Bone.Head, [0, 14, 5]).pillow(-4, 4, 13, 20, 4, 11, fur)
      .box(0, 2, 14, 16, 11, 14, pale).box(0, 1, 14, 17, 11, 16, fur)
      .box(0, 1, 15, 17, 16, 17, DARK)
      .box(1, 5, 19, 24, 5, 7, saddle).box(3, 5, 24, 27, 5, 7, saddle)
      .tint(2, 4, 20, 24, 6, 7, 0xf7b9a0);
    eyes(sculpture, [1, 17, 11], 2, glowing(0x7ff5ff), DARK);
    sculpture.on(Bone.Tail, [0, 12, -9]).line(fur, 2, [-1, 11, -11], [-1, 9, -13])
      .pillow(-2, 2, 6, 11, -18, -12, saddle);
    fourLegs(sculpture, { x: 1, frontZ: 3, hindZ: -8, side: 2, height: 9, fur, paw: saddle });
  },
};

export const scorpion: Design = {
  voxelsPerTile: 11,
  gait: scuttling,
  colour: 0xc8402f,
  carve(sculpture) {
    const shell = 0xc8402f, joint = 0x6e2430, edge = 0xf58a4a;
    sculpture.on(Bone.Body, [0, 4, -3]).pillow(-5, 5, 2, 9, -8, 5, shell)
      .tint(0, 5, 2, 9, -5, -4, joint).tint(0, 5, 2, 9, -1, 0, joint).box(0, 1, 9, 10, -4, -1, edge)
      .box(0, 1, 9, 10, 0, 3, edge);
    sculpture.on(Bone.Head, [0, 5, 4]).pillow(-4, 4, 2, 8, 4, 9, shell)
      .box(1, 2, 2, 4, 9, 11, IVORY);
    eyes(sculpture, [1, 5, 9], 2, glowing(0xffe23c), DARK);
    sculpture.on(Bone.LeftArm, [4, 4, 5]).line(joint, 2, [4, 3, 5], [8, 3, 8])
      .pillow(5, 12, 2, 7, 9, 14, shell).box(9, 11, 3, 6, 14, 18, edge)
      .box(6, 8, 3, 6, 14, 16, edge);
    sculpture.on(Bone.Tail, [0, 6, -7]).line(shell, 4, [-2, 5, -10], [-2, 10, -14], [-2, 16, -12])
      .line(shell, 4, [-2, 16, -12], [-2, 19, -8]).tint(0, 2, 10, 11, -15, -6, joint)
      .tint(0, 2, 15, 16, -15, -6, joint).pillow(-3, 3, 17, 23, -6, 0, edge)
      .line(glowing(0xd8ff5a), 2, [-1, 18, 0], [-1, 16, 2]);
    sixLegs(sculpture, joint);
  },
};

export const colossus: Design = {
  voxelsPerTile: 7,
  gait: lumbering(4.5),
  colour: 0xffb43c,
  carve(sculpture) {
    const stone = 0x6a6480, worn = 0x454058, fire = glowing(0xffa52e), light = glowing(0xfff0a0);
    sculpture.on(Bone.Body, [0, 11, 0]).box(0, 5, 10, 18, -4, 4, worn)
      .pillow(-9, 9, 16, 28, -5, 6, stone).box(0, 6, 11, 13, -5, 5, GOLD)
      .box(0, 2, 5, 12, 4, 5, LAPIS).tint(0, 7, 25, 28, -5, 6, LAPIS)
      .tint(0, 7, 24, 25, -5, 6, GOLD)
      .pillow(-3, 3, 17, 23, 4, 7, fire).box(0, 1, 19, 21, 6, 8, light);
    sculpture.on(Bone.Head, [0, 28, 0]).box(0, 4, 28, 36, -3, 5, stone)
      .box(0, 5, 34, 38, -4, 6, GOLD).box(4, 7, 26, 36, -4, 2, GOLD).box(0, 4, 28, 36, -4, -3, GOLD)
      .tint(4, 7, 28, 30, -4, 2, LAPIS).tint(4, 7, 32, 34, -4, 2, LAPIS)
      .tint(0, 5, 35, 36, -4, 6, LAPIS).box(0, 1, 25, 29, 5, 7, LAPIS)
      .tint(0, 2, 29, 30, 4, 5, worn)
      .box(0, 2, 38, 44, -2, 0, fire).box(0, 3, 39, 43, -2, 0, fire)
      .tint(0, 1, 40, 42, -2, 0, light);
    eyes(sculpture, [1, 31, 5], 2, glowing(0x7ff5ff), glowing(0xffffff));
    sculpture.on(Bone.LeftArm, [11, 25, 0]).pillow(8, 16, 22, 30, -4, 4, stone)
      .box(10, 14, 15, 23, -2, 2, worn).pillow(9, 17, 6, 16, -4, 4, stone)
      .tint(9, 17, 13, 15, -4, 4, GOLD).tint(15, 16, 24, 28, -1, 1, fire);
    sculpture.on(Bone.LeftLeg, [4, 11, 0]).box(2, 6, 5, 11, -2, 3, worn)
      .pillow(1, 8, 0, 8, -3, 4, stone).box(1, 8, 0, 2, -3, 6, worn).tint(1, 8, 5, 6, -3, 4, GOLD);
  },
};
