/** The bursts that more than one effect uses. One without colours is given its colour when made. */

import { type Burst, Shape } from "./burst.ts";

export const FIRE = [0xffe36a, 0xffa52e, 0xff5e24];
export const FROST = [0xe8fbff, 0x8fe6ff, 0x4fb4f5];
export const GOLDEN = [0xfff3b0, 0xffd23c, 0xffb02e];
export const HEALING = [0xd8ffb0, 0x7af56a];

export const SHIELD = 0x8fd8ff;

/** What lives this long is drawn once. Made anew in each frame, it can follow a body. */
export const ONE_FRAME_SECONDS = 1e-6;

export function flare(shape: Shape, sizeTiles: number, seconds: number): Burst {
  return { shape, sizeTiles, seconds, variety: 0 };
}

export const CHIPS: Burst = {
  shape: Shape.Cube,
  count: 7,
  sizeTiles: 0.13,
  seconds: 0.5,
  outwards: 2.8,
  upwards: 3.6,
  gravity: 16,
};

export const SPARKS: Burst = {
  shape: Shape.Streak,
  colours: GOLDEN,
  count: 9,
  sizeTiles: 0.05,
  seconds: 0.4,
  outwards: 4.5,
  upwards: 4.5,
  gravity: 15,
  variety: 0.7,
};

export const DUST: Burst = {
  shape: Shape.Cube,
  colours: [0xfaf3e0, 0xe8dcc0],
  sizeTiles: 0.16,
  seconds: 0.4,
  radiusTiles: 0.15,
  outwards: 0.6,
  upwards: 0.9,
  drag: 3,
};

export const POOF: Burst = {
  ...DUST,
  count: 14,
  sizeTiles: 0.3,
  seconds: 0.55,
  radiusTiles: 0.4,
  heightTiles: 0.7,
  outwards: 2.2,
  upwards: 1.8,
};

/** Rises about a body. */
export const MOTES: Burst = {
  shape: Shape.Star,
  count: 10,
  sizeTiles: 0.5,
  seconds: 0.9,
  radiusTiles: 0.65,
  heightTiles: 1.3,
  upwards: 1.5,
};

export const TWINKLE: Burst = {
  shape: Shape.Star,
  sizeTiles: 0.42,
  seconds: 0.55,
  radiusTiles: 0.25,
  heightTiles: 0.25,
  upwards: 0.4,
};

/** Left at each step of a dash. */
export const WAKE: Burst = { ...DUST, count: 3, sizeTiles: 0.26, seconds: 0.6, heightTiles: 1.2 };

export const RUBBLE: Burst = {
  ...CHIPS,
  colours: [0x8a6a48, 0x6a5038, 0xb09470],
  count: 22,
  sizeTiles: 0.28,
  seconds: 0.75,
  filled: true,
  outwards: 2,
  upwards: 7.5,
  gravity: 22,
};
