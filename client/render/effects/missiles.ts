import { Vector3 } from "three";
import { type Burst, Shape } from "./burst.ts";
import { CHIPS, FIRE, flare, SPARKS } from "./bursts.ts";
import type { Particles } from "./particles.ts";

/** What flies from an attacker to its target. */
export interface Missile {
  /** Made once, and carried along. Its life is that of the flight. */
  readonly head: readonly Burst[];
  /** Left behind at every step of the way. */
  readonly trail: Burst;
  readonly impact: readonly Burst[];
}

/** The blow has landed already, so a missile only shows where it came from. */
const FLIGHT_SECONDS = 0.14;
const TRAIL_STEP_TILES = 0.55;
const MAX_SHOTS = 32;

interface Shot {
  readonly missile: Missile;
  readonly colour: number;
  readonly from: Vector3;
  readonly to: Vector3;
  flownShare: number;
  trailedShare: number;
}

const point = new Vector3();

export class Missiles {
  #missiles: Shot[] = [];

  constructor(readonly particles: Particles) {}

  fire(missile: Missile, from: Vector3, to: Vector3, colour: number): void {
    if (this.#missiles.length === MAX_SHOTS) return;
    const path = { from: from.clone(), to: to.clone() };
    this.#missiles.push({ missile, colour, ...path, flownShare: 0, trailedShare: 0 });
    const velocity = point.subVectors(to, from).divideScalar(FLIGHT_SECONDS);
    for (const head of missile.head) {
      this.particles.emit({ ...head, seconds: FLIGHT_SECONDS }, from, colour, velocity);
    }
  }

  advance(seconds: number): void {
    if (this.#missiles.length === 0) return;
    for (const shot of this.#missiles) {
      const { missile, from, to, colour } = shot;
      shot.flownShare = Math.min(1, shot.flownShare + seconds / FLIGHT_SECONDS);
      const stepShare = Math.max(0.03, TRAIL_STEP_TILES / from.distanceTo(to));
      for (; shot.trailedShare < shot.flownShare; shot.trailedShare += stepShare) {
        this.particles.emit(missile.trail, point.lerpVectors(from, to, shot.trailedShare), colour);
      }
      if (shot.flownShare < 1) continue;
      for (const burst of missile.impact) this.particles.emit(burst, to, colour);
    }
    this.#missiles = this.#missiles.filter(({ flownShare }) => flownShare < 1);
  }

  clear(): void {
    this.#missiles = [];
  }
}

const SPECK = { shape: Shape.Cube, sizeTiles: 0.08, seconds: 0.22, variety: 0.2 };

export const ARROW: Missile = {
  head: [flare(Shape.Streak, 0.09, 0)],
  trail: { ...SPECK, colours: [0xffffff] },
  impact: [],
};

/** Of a staff, or spat. */
export const BOLT: Missile = {
  head: [flare(Shape.Glow, 1.5, 0), flare(Shape.Cube, 0.3, 0)],
  trail: { ...SPECK, sizeTiles: 0.17, seconds: 0.35, outwards: 0.6, upwards: 0.5, variety: 0.5 },
  impact: [flare(Shape.Glow, 2, 0.22), flare(Shape.Hoop, 1.8, 0.25)],
};

export const GREAT_ARROW: Missile = {
  head: [flare(Shape.Streak, 0.16, 0), flare(Shape.Star, 1.6, 0)],
  trail: { ...SPECK, shape: Shape.Star, sizeTiles: 0.7, seconds: 0.4 },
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

export const METEOR: Missile = {
  head: [flare(Shape.Glow, 6, 0), flare(Shape.Cube, 1.6, 0)],
  trail: { ...FIREBALL.trail, sizeTiles: 0.55, radiusTiles: 0.4, seconds: 0.6 },
  impact: [flare(Shape.Hoop, 9, 0.5), ...FIREBALL.impact],
};
