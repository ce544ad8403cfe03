import { Shape } from "./burst.ts";
import { CHIPS, FIRE, flare, SPARKS } from "./bursts.ts";
import type { Missile } from "./shots.ts";

const WAKE = { shape: Shape.Cube, sizeTiles: 0.08, seconds: 0.22, variety: 0.2 };

export const ARROW: Missile = {
  head: [flare(Shape.Streak, 0.09, 0)],
  trail: { ...WAKE, colours: [0xffffff] },
  impact: [],
};

/** Of a staff, or spat. */
export const BOLT: Missile = {
  head: [flare(Shape.Glow, 1.5, 0), flare(Shape.Cube, 0.3, 0)],
  trail: { ...WAKE, sizeTiles: 0.17, seconds: 0.35, outwards: 0.6, upwards: 0.5, variety: 0.5 },
  impact: [flare(Shape.Glow, 2, 0.22), flare(Shape.Hoop, 1.8, 0.25)],
};

export const GREAT_ARROW: Missile = {
  head: [flare(Shape.Streak, 0.16, 0), flare(Shape.Star, 1.6, 0)],
  trail: { ...WAKE, shape: Shape.Star, sizeTiles: 0.7, seconds: 0.4 },
  impact: [flare(Shape.Hoop, 3, 0.3), { ...SPARKS, colours: undefined, count: 14 }],
};

export const FIREBALL: Missile = {
  head: [flare(Shape.Glow, 2.8, 0), flare(Shape.Cube, 0.6, 0)],
  trail: { ...BOLT.trail, colours: FIRE, count: 3, sizeTiles: 0.3, seconds: 0.45, upwards: 1.2 },
  impact: [
    flare(Shape.Glow, 5, 0.4),
    flare(Shape.Hoop, 4.2, 0.35),
    { ...CHIPS, colours: FIRE, count: 30, sizeTiles: 0.34, outwards: 5, gravity: -3, drag: 4 },
    { ...SPARKS, count: 14, outwards: 7 },
  ],
};
