/** How each species looks. A shape costs up to three draw calls, so a zone has about a dozen big ones. */

import type { PropPart, Triple } from "../sketch.ts";
import {
  barrelCactus,
  bones,
  bush,
  flowers,
  grass,
  iceShards,
  mushrooms,
  rosette,
  spikes,
} from "./herbs.ts";
import { boulder, gemCluster, hoodoo, iceSpire, oreVein, pebbles } from "./rocks.ts";
import {
  birchBark,
  type Broadleaf,
  broadleaf,
  conifer,
  deadTree,
  grooved,
  palm,
  saguaro,
  stump,
} from "./trees.ts";

export type PlantShape = () => PropPart[];

export interface PlantLook {
  readonly shapes: readonly PlantShape[];
  /** Each plant's dyed voxels are multiplied by one of these. */
  readonly tints?: readonly Triple[];
}

const SNOW = 0xf4f9ff;

const GREENS: readonly Triple[] = [[1, 1, 1], [1.14, 1.05, 0.85], [0.86, 0.95, 1], [
  1.05,
  1.02,
  1.1,
]];
const AUTUMN: readonly Triple[] = [[2.05, 0.8, 0.62], [1.95, 1.05, 0.6]];

const OAK: Broadleaf = {
  bark: grooved(0x8a5c38, 0x70492c),
  leaves: [0x2f7d3a, 0x74c044],
  boughHeight: 9,
  spread: 3.7,
  radius: 3.7,
  thickness: 2.8,
  boughs: 5,
};
const TALL_OAK: Broadleaf = { ...OAK, boughHeight: 12, spread: 3, thickness: 3.4, boughs: 4 };
const BIRCH: Broadleaf = {
  bark: birchBark,
  leaves: [0x5c9c38, 0xb2d858],
  boughHeight: 10.5,
  spread: 1.9,
  radius: 2.8,
  thickness: 3.6,
  boughs: 3,
};
const CHERRY: Broadleaf = {
  ...OAK,
  bark: grooved(0x6a4438, 0x55352d),
  leaves: [0xe0749e, 0xffc6da],
  boughHeight: 8,
  radius: 3.3,
  thickness: 2.3,
};
const ACACIA: Broadleaf = {
  bark: grooved(0x8c6a48, 0x735438),
  leaves: [0x5f8a34, 0xa6c04c],
  boughHeight: 9.5,
  spread: 4.2,
  radius: 3.8,
  thickness: 1.2,
  boughs: 4,
};
const FROST_BIRCH: Broadleaf = {
  ...BIRCH,
  leaves: [0x5c9cd4, 0xa8d8f4],
  spread: 2.5,
  thickness: 2.8,
  boughHeight: 9,
};

export const PLANT_LOOKS: Readonly<Record<string, PlantLook>> = {
  oak: {
    shapes: [() => broadleaf(OAK, 1), () => broadleaf(TALL_OAK, 5)],
    tints: [...GREENS, ...GREENS, ...GREENS, ...GREENS, ...AUTUMN],
  },
  birch: { shapes: [() => broadleaf(BIRCH, 2)], tints: [...GREENS, [1.42, 0.98, 0.75]] },
  pine: {
    shapes: [4, 5].map((tiers) => () => conifer([0x1f6248, 0x4a9c58], tiers)),
    tints: GREENS,
  },
  cherry: {
    shapes: [() => broadleaf(CHERRY, 4)],
    tints: [[1, 1, 1], [1, 1.12, 1.08], [0.94, 0.9, 1.1]],
  },
  palm: { shapes: [() => palm([0x2f8c42, 0x6cc848], 0x6a4526, 24, 4)], tints: GREENS },
  boulder: { shapes: [() => boulder(0x979aa0, 0x74ac48, 14)] },
  forest_ore: { shapes: [() => oreVein(0x8a8486, 0xff8a38)] },
  forest_gem: { shapes: [() => gemCluster(0x55525c, 0x22d488)] },
  grass: { shapes: [() => grass(0x5aa63a, 0x9ad454, 7)], tints: GREENS },
  poppy: { shapes: [() => flowers(0xf2483a, 0x4a2a2a)], tints: [[1, 1, 1], [1.05, 2.1, 0.8]] },
  daisy: {
    shapes: [() => flowers(0xffffff, 0xffc832)],
    tints: [[1, 1, 1], [1, 1, 1], [1, 0.88, 0.3]],
  },
  bluebell: { shapes: [() => spikes(0x4f9a38, 0x7c84f4, 4)], tints: [[1, 1, 1], [1.5, 0.95, 1]] },
  bush: { shapes: [() => bush(0x3d8c3c, 0x62b246, 0xf05a6a)], tints: GREENS },
  fern: { shapes: [() => rosette(0x3a8e48, 0x6cbe58, -1)], tints: GREENS },
  mushroom: { shapes: [mushrooms], tints: [[1, 1, 1], [0.85, 1.9, 1.5]] },
  reeds: { shapes: [() => spikes(0x86ac4a, 0x7a5232, 10)] },
  pebbles: { shapes: [() => pebbles(0x9a9a9c, 3)] },

  date_palm: {
    shapes: [[22, 3], [29, 5]].map(([height, lean]) => () =>
      palm([0x3a8a44, 0x7cc04c], 0xe08a2c, height, lean)
    ),
    tints: GREENS,
  },
  acacia: { shapes: [1, 6].map((seed) => () => broadleaf(ACACIA, seed)), tints: GREENS },
  dead_tree: { shapes: [deadTree] },
  saguaro: { shapes: [16, 20].map((height) => () => saguaro(height)) },
  hoodoo: { shapes: [19, 28].map((height) => () => hoodoo(height)) },
  sandstone: { shapes: [() => boulder(0xc98452, 0xecc27c, 14)] },
  desert_ore: { shapes: [() => oreVein(0x8a6258, 0xffcc30)] },
  desert_gem: { shapes: [() => gemCluster(0x5c403c, 0xf42c54)] },
  dry_grass: { shapes: [() => grass(0xb39442, 0xd8bc62, 6)], tints: [[1, 1, 1], [0.82, 1, 0.85]] },
  barrel_cactus: { shapes: [barrelCactus], tints: [[1, 1, 1], [1, 1.9, 0.5]] },
  aloe: { shapes: [() => rosette(0x4c9c7c, 0x86c8a0, 1)], tints: GREENS },
  desert_bloom: { shapes: [() => flowers(0xf85c9c, 0xffe070)], tints: [[1, 1, 1], [1, 1.6, 0.4]] },
  bones: { shapes: [bones] },
  papyrus: { shapes: [() => spikes(0x62a648, 0xa8d060, 11)] },
  red_pebbles: { shapes: [() => pebbles(0xbc7048, 3)] },

  snow_pine: {
    shapes: [3, 4, 6].map((tiers) => () => conifer([0x1c5654, 0x38846c], tiers)),
    tints: GREENS,
  },
  frost_birch: {
    shapes: [3, 7].map((seed) => () => broadleaf(FROST_BIRCH, seed)),
    tints: [[1, 1, 1], [1.12, 0.94, 1.04], [0.9, 1.04, 1]],
  },
  larch: {
    shapes: [() => conifer([0xb86a28, 0xf0b444], 4)],
    tints: [[1, 1, 1], [1, 0.82, 0.9]],
  },
  ice_spire: { shapes: [17, 28].map((height) => () => iceSpire(height)) },
  snow_boulder: { shapes: [() => boulder(0x78849a, SNOW, 14)] },
  ice_ore: { shapes: [() => oreVein(0x566080, 0xe8f0fc)] },
  ice_gem: { shapes: [() => gemCluster(0x3e465c, 0xb474f8)] },
  frost_grass: { shapes: [() => grass(0x8fb0b0, 0xc0d8d4, 5)] },
  crocus: { shapes: [() => spikes(0x5c9478, 0xa880f0, 2)], tints: [[1, 1, 1], [1.5, 1.65, 0.4]] },
  winterberry: { shapes: [() => bush(0x2f6a58, SNOW, 0xe83c48)] },
  ice_shards: { shapes: [iceShards] },
  snow_pebbles: { shapes: [() => pebbles(0x7c879c, 3)] },
};

/** What is left of a depleted node. */
export const STUMP: PlantShape = stump;
export const RUBBLE: PlantShape = () => pebbles(0x6c666a, 6);
