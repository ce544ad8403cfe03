import type { VillagerRole } from "../../../../shared/terrain/types.ts";
import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import type { Painter } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";
import { hinged } from "../gaits/creatures.ts";
import { person } from "../gaits/person.ts";
import {
  belt,
  carveHead,
  carveTrunk,
  cropped,
  DARK_HAIR,
  DARK_LEATHER,
  GOLD,
  HAIR,
  HAIRSTYLES,
  LEATHER,
  LINEN,
  type Outfit,
  PERSON_VOXELS_PER_TILE,
  SKIN,
  STEEL,
  type Trunk,
} from "./people.ts";

function villager(outfit: Outfit, dress: (parts: Trunk & { head: Painter }) => void): Design {
  return {
    voxelsPerTile: PERSON_VOXELS_PER_TILE,
    gait: person,
    carve: (sculpture) => dress({ ...carveTrunk(sculpture, outfit), head: carveHead(sculpture) }),
  };
}

const PLUM = 0x8a58c0, STRAW = 0xf2d278, OILSKIN = 0xffc933, NAVY = 0x27406e, MOSS = 0x3f9d5c;

const chest: Design = {
  voxelsPerTile: 14,
  gait: hinged,
  carve(sculpture) {
    const plank = 0xa8683a, lining = 0x7a2438;
    sculpture.on(Bone.Body).box(0, 9, 0, 8, -6, 6, plank).tint(0, 9, 3, 4, -6, 6, LEATHER)
      .tint(0, 9, 0, 1, -6, 6, DARK_LEATHER).tint(0, 9, 7, 8, -6, 6, GOLD)
      .box(5, 7, 0, 8, -7, 7, GOLD).box(9, 10, 4, 5, -2, 2, GOLD).box(0, 2, 4, 8, 6, 7, GOLD)
      .tint(0, 8, 2, 7, -5, 5, lining).carve(0, 8, 3, 8, -5, 5);
    sculpture.on(Bone.Head, [0, 8, -6]).box(0, 9, 8, 11, -6, 6, plank)
      .box(0, 9, 11, 13, -5, 5, plank).box(0, 9, 13, 14, -3, 3, plank)
      .tint(0, 9, 11, 12, -6, 6, LEATHER).box(5, 7, 8, 11, -7, 7, GOLD)
      .tint(5, 7, 11, 14, -6, 6, GOLD).tint(0, 8, 8, 11, -5, 5, lining).carve(0, 8, 8, 10, -5, 5)
      .box(0, 2, 8, 10, 6, 7, GOLD).box(0, 1, 6, 9, 7, 8, glowing(0x7ff5ff));
  },
};

export const VILLAGER_DESIGNS: Readonly<Record<VillagerRole, Design>> = {
  chest,
  elder: villager(
    { shirt: PLUM, sleeves: PLUM, trousers: PLUM, boots: DARK_LEATHER },
    ({ head, body }) => {
      cropped(head).pillow(-4, 4, 25, 30, -5, 2, HAIR).box(0, 6, 27, 28, -2, -1, GOLD)
        .box(2, 5, 20, 21, 5, 6, HAIR);
      body.box(0, 5, 1, 8, -4, 4, PLUM).tint(0, 5, 1, 2, -4, 4, GOLD).tint(0, 1, 1, 11, 2, 4, LINEN)
        .pillow(-6, 6, 10, 15, -5, 5, 0x4fc4b4).box(0, 1, 11, 13, 5, 6, GOLD);
    },
  ),
  smith: villager(
    { shirt: 0xb5523a, sleeves: SKIN, trousers: 0x454055, boots: DARK_LEATHER },
    ({ head, body, arm }) => {
      head.pillow(-6, 6, 11, 17, 1, 7, HAIR).box(0, 2, 9, 12, 4, 6, DARK_HAIR)
        .box(5, 7, 15, 21, -3, 3, HAIR).box(1, 5, 20, 21, 5, 6, HAIR)
        .box(0, 1, 17, 18, 5, 7, SKIN).pillow(-7, 7, 21, 26, -6, 6, 0x505868)
        .box(1, 5, 22, 25, 5, 7, GOLD).box(2, 4, 23, 24, 6, 7, 0x8ae8ff);
      body.box(0, 5, 6, 13, -4, 4, 0xb5523a).box(0, 4, 3, 12, 4, 5, LEATHER)
        .tint(0, 2, 5, 8, 4, 5, DARK_LEATHER).tint(0, 5, 8, 9, -4, 4, DARK_LEATHER);
      arm.box(4, 8, 9, 14, -2, 3, SKIN).box(4, 8, 5, 9, -2, 3, DARK_LEATHER);
    },
  ),
  merchant: villager(
    { shirt: MOSS, sleeves: LINEN, trousers: 0x7a3e68, boots: LEATHER },
    ({ head, body }) => {
      HAIRSTYLES.long(head);
      head.carve(0, 8, 24, 27, -7, 7).drum(-11, 11, 23, 24, -10, 10, 0xc23f6b)
        .drum(-6, 6, 24, 28, -6, 6, 0xc23f6b)
        .drum(-7, 7, 24, 25, -7, 7, GOLD).lopsided.line(LINEN, 2, [5, 25, 1], [7, 30, -3]);
      body.box(0, 5, 3, 7, -4, 4, 0x7a3e68).box(0, 2, 4, 12, 3, 5, LINEN)
        .pillow(-6, 6, 5, 16, -12, -4, LEATHER).pillow(-7, 7, 15, 20, -12, -7, 0x4fb0d8)
        .tint(2, 4, 5, 20, -12, -4, DARK_LEATHER);
    },
  ),
  ferryman: villager(
    { shirt: OILSKIN, sleeves: OILSKIN, trousers: NAVY, boots: 0x2c3140 },
    ({ head, body }) => {
      head.box(0, 7, 16, 22, -6, 1, HAIR).pillow(-6, 6, 12, 17, 1, 7, HAIR)
        .box(0, 1, 17, 18, 5, 7, 0xe88a70).box(0, 7, 22, 24, -6, 6, NAVY)
        .pillow(-8, 8, 23, 27, -7, 7, LINEN).box(0, 5, 21, 22, 5, 9, NAVY)
        .box(0, 1, 23, 25, 6, 8, GOLD)
        .lopsided.box(2, 3, 14, 15, 7, 10, DARK_LEATHER).box(2, 4, 14, 17, 9, 11, LEATHER);
      body.box(0, 5, 4, 9, -4, 4, OILSKIN).tint(0, 1, 4, 14, 2, 4, 0xd99a1e);
    },
  ),
  guard: villager(
    { shirt: STEEL, sleeves: 0x8494a6, trousers: 0x454055, boots: 0x8494a6 },
    ({ head, body, arm }) => {
      head.pillow(-7, 7, 20, 27, -6, 6, STEEL).box(5, 7, 15, 21, -6, 3, STEEL)
        .box(0, 7, 15, 21, -6, -4, STEEL).box(0, 8, 21, 22, -7, 7, GOLD)
        .box(0, 1, 18, 21, 5, 6, STEEL).box(0, 1, 27, 30, -5, 3, MOSS)
        .box(0, 1, 23, 29, -8, -5, MOSS);
      body.box(0, 3, 4, 13, -4, 4, MOSS).tint(0, 1, 10, 12, 3, 4, GOLD);
      belt(body);
      arm.pillow(3, 9, 11, 15, -3, 3, STEEL);
      body.pillow(-5, 5, 3, 14, -7, -4, GOLD).box(0, 3, 5, 12, -7, -6, MOSS);
    },
  ),
  banker: villager(
    { shirt: NAVY, sleeves: LINEN, trousers: NAVY, boots: DARK_LEATHER },
    ({ head, body }) => {
      cropped(head).pillow(-3, 3, 20, 26, -10, -4, HAIR).box(0, 7, 22, 23, -6, 6, MOSS)
        .box(0, 5, 22, 23, 5, 10, MOSS).box(1, 5, 17, 18, 6, 7, GOLD);
      body.box(0, 5, 2, 8, -4, 4, NAVY).box(0, 1, 9, 14, 3, 4, LINEN).box(
        0,
        2,
        12,
        13,
        3,
        5,
        0xc23f6b,
      )
        .tint(0, 5, 2, 3, -4, 4, GOLD).lopsided.pillow(2, 7, 3, 8, 3, 7, GOLD);
    },
  ),
  local: villager(
    { shirt: LINEN, sleeves: LINEN, trousers: 0x6f9a4a, boots: LEATHER },
    ({ head, body }) => {
      cropped(head).carve(0, 8, 24, 27, -7, 7).drum(-10, 10, 23, 24, -10, 10, STRAW)
        .drum(-7, 7, 24, 27, -7, 7, STRAW)
        .drum(-7, 7, 24, 25, -7, 7, 0xd9564a).drum(-4, 4, 27, 28, -4, 4, STRAW);
      body.tint(0, 4, 6, 10, -3, 3, 0x6f9a4a).tint(2, 3, 10, 14, -3, 3, 0x6f9a4a)
        .box(2, 3, 9, 10, 3, 4, GOLD);
    },
  ),
};
