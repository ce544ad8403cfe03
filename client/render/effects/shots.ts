import { Vector3 } from "three";
import type { Burst } from "./burst.ts";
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

export class Shots {
  #shots: Shot[] = [];

  constructor(readonly particles: Particles) {}

  fire(missile: Missile, from: Vector3, to: Vector3, colour: number): void {
    if (this.#shots.length === MAX_SHOTS) return;
    const path = { from: from.clone(), to: to.clone() };
    this.#shots.push({ missile, colour, ...path, flownShare: 0, trailedShare: 0 });
    const velocity = point.subVectors(to, from).divideScalar(FLIGHT_SECONDS);
    for (const head of missile.head) {
      this.particles.emit({ ...head, seconds: FLIGHT_SECONDS }, from, colour, velocity);
    }
  }

  advance(seconds: number): void {
    if (this.#shots.length === 0) return;
    for (const shot of this.#shots) {
      const { missile, from, to, colour } = shot;
      shot.flownShare = Math.min(1, shot.flownShare + seconds / FLIGHT_SECONDS);
      const stepShare = Math.max(0.03, TRAIL_STEP_TILES / from.distanceTo(to));
      for (; shot.trailedShare < shot.flownShare; shot.trailedShare += stepShare) {
        this.particles.emit(missile.trail, point.lerpVectors(from, to, shot.trailedShare), colour);
      }
      if (shot.flownShare < 1) continue;
      for (const burst of missile.impact) this.particles.emit(burst, to, colour);
    }
    this.#shots = this.#shots.filter(({ flownShare }) => flownShare < 1);
  }

  clear(): void {
    this.#shots = [];
  }
}
