import { Vector3 } from "three";
import type { Area, Spot } from "../../../shared/terrain/types.ts";
import type { Actor } from "../bodies/actor.ts";
import { type Burst, Shape } from "./burst.ts";
import {
  CHIPS,
  flare,
  FROST,
  GOLDEN,
  HEALING,
  MOTES,
  RUBBLE,
  SHIELD,
  SPARKS,
  WAKE,
} from "./bursts.ts";
import { ARROW, FIREBALL, GREAT_ARROW, METEOR, type Missile } from "./missiles.ts";

/** What an effect can do. */
export interface EffectEmitter {
  emit(burst: Burst, at: Vector3, colour?: number, drift?: Vector3): void;
  fire(missile: Missile, from: Vector3, to: Vector3, colour: number): void;
  /** A burst at each step of a way over the ground. */
  trail(burst: Burst, from: Spot, to: Spot, colour?: number): void;
  /** A wave over the ground. */
  ripple(area: Area, colour: number, seconds: number): void;
}

/** A skill as it lands. */
export interface Landing {
  /** After a dash its entity is at the new spot, and its track still at the old one. */
  readonly caster: Actor;
  /** The feet and the chest of whom it is aimed at. */
  readonly feet: Vector3;
  readonly chest: Vector3;
  readonly radiusTiles: number;
}

export interface SkillEffect {
  readonly colour: number;
  play(emitter: EffectEmitter, landing: Landing, colour: number): void;
}

const above = new Vector3();
const RAINFALL = new Vector3(2, -20, 1);
const METEOR_START = new Vector3(-5, 12, -3);
const LIGHTNING = { steps: 70, stepTiles: 0.13, stepsPerBend: 9 };

/** By the skill's key. */
export const SKILL_EFFECTS: Readonly<Record<string, SkillEffect | undefined>> = {
  cleave: {
    colour: 0xffb43c,
    play(emitter, { chest }, colour) {
      emitter.emit({ ...flare(Shape.Slash, 3.6, 0.32), count: 2 }, chest, colour);
      emitter.emit({ ...SPARKS, count: 16 }, chest);
    },
  },
  whirlwind: {
    colour: 0xcff6ff,
    play(emitter, { caster, feet, radiusTiles }, colour) {
      caster.perform("whirl");
      emitter.ripple({ ...feet, radiusTiles }, colour, 0.5);
      for (const share of [0.35, 0.55, 0.75]) {
        const gust = { shape: Shape.Streak, count: 14, sizeTiles: 0.08, seconds: 0.4, drag: 4 };
        const swirl = { radiusTiles: radiusTiles * share, around: 16, outwards: -5 };
        emitter.emit({ ...gust, ...swirl, heightTiles: 1.5, upwards: 2 }, feet, colour);
      }
    },
  },
  crushing_blow: {
    colour: 0xff7a2e,
    play(emitter, { feet, chest }, colour) {
      emitter.ripple({ ...feet, radiusTiles: 2.6 }, colour, 0.5);
      emitter.emit(flare(Shape.Star, 4.5, 0.35), chest, colour);
      emitter.emit({ ...RUBBLE, radiusTiles: 1.1, upwards: 6 }, feet);
    },
  },
  aimed_shot: {
    colour: GOLDEN[1],
    play: (emitter, { caster, chest }, colour) =>
      emitter.fire(GREAT_ARROW, caster.tip, chest, colour),
  },
  snare_arrow: {
    colour: 0xc8ff5a,
    play(emitter, { caster, feet, chest }, colour) {
      emitter.fire(GREAT_ARROW, caster.tip, chest, colour);
      emitter.ripple({ ...feet, radiusTiles: 1.4 }, colour, 0.7);
      const vines = { shape: Shape.Streak, count: 18, sizeTiles: 0.2, seconds: 1.1, drag: 2.5 };
      const twine = { radiusTiles: 0.9, upwards: 5, around: 2.5, outwards: -1.5 };
      emitter.emit({ ...vines, ...twine, colours: [0x17602e, 0x7a4a26, colour] }, feet);
    },
  },
  arrow_rain: {
    colour: 0xffe9a8,
    play(emitter, { feet, radiusTiles }, colour) {
      const arrows = {
        shape: Shape.Streak,
        count: 46,
        sizeTiles: 0.08,
        seconds: 0.75,
        variety: 0.1,
      };
      above.copy(feet).addScaledVector(RAINFALL, -0.2).y -= 3;
      const spread = { radiusTiles, filled: true, heightTiles: 10 };
      emitter.emit({ ...arrows, ...spread }, above, colour, RAINFALL);
      emitter.emit(
        { ...MOTES, ...spread, heightTiles: 0.3, count: 16, upwards: 0.3 },
        feet,
        colour,
      );
      emitter.ripple({ ...feet, radiusTiles }, GOLDEN[1], 0.8);
    },
  },
  fireball: {
    colour: 0xff8a24,
    play: (emitter, { caster, chest }, colour) => emitter.fire(FIREBALL, caster.tip, chest, colour),
  },
  frost_nova: {
    colour: FROST[1],
    play(emitter, { feet, chest, radiusTiles }, colour) {
      emitter.ripple({ ...feet, radiusTiles }, colour, 0.8);
      emitter.emit(flare(Shape.Glow, 4, 0.3), chest, colour);
      const blast = { colours: FROST, count: 30, outwards: radiusTiles * 4, drag: 5, variety: 0.3 };
      emitter.emit(
        { ...blast, shape: Shape.Streak, sizeTiles: 0.22, seconds: 0.7, upwards: 3 },
        feet,
      );
      emitter.emit({ ...MOTES, colours: FROST, count: 20, radiusTiles, filled: true }, feet);
    },
  },
  mend: {
    colour: HEALING[1],
    play(emitter, { feet, radiusTiles }, colour) {
      emitter.ripple({ ...feet, radiusTiles }, colour, 1);
      emitter.emit(flare(Shape.Beam, 1.8, 0.9), feet, HEALING[0]);
      emitter.emit({ ...MOTES, colours: HEALING, count: 24, radiusTiles: 3, filled: true }, feet);
    },
  },
  challenge: {
    colour: 0xffc23c,
    play(emitter, { caster, feet, chest, radiusTiles }, colour) {
      caster.perform("whirl");
      emitter.ripple({ ...feet, radiusTiles }, colour, 0.7);
      for (const size of [3, 5, 7]) emitter.emit(flare(Shape.Hoop, size, 0.6), chest, colour);
      emitter.emit({ ...SPARKS, count: 30, radiusTiles: 5, outwards: -10, gravity: 6 }, feet);
    },
  },
  rush: {
    colour: 0xffd98a,
    play(emitter, { caster, chest }, colour) {
      emitter.trail(WAKE, caster.track, caster.entity);
      emitter.trail({ ...MOTES, count: 1, radiusTiles: 0.2 }, caster.track, caster.entity, colour);
      emitter.emit(flare(Shape.Hoop, 4, 0.35), chest, colour);
      emitter.emit({ ...SPARKS, count: 16, outwards: 7 }, chest);
    },
  },
  reaping: {
    colour: 0xc070ff,
    play(emitter, { feet, chest, radiusTiles }, colour) {
      emitter.emit({ ...flare(Shape.Slash, 7.5, 0.55), count: 2 }, chest, colour);
      emitter.ripple({ ...feet, radiusTiles }, colour, 0.6);
      emitter.emit(
        { ...SPARKS, colours: undefined, count: 26, radiusTiles, around: 7 },
        feet,
        colour,
      );
    },
  },
  hushing_shot: {
    colour: 0xb8a8ff,
    play(emitter, { caster, chest }, colour) {
      emitter.fire(ARROW, caster.tip, chest, colour);
      emitter.emit(flare(Shape.Bubble, 2.4, 0.6), chest, colour);
      const closing = { count: 16, radiusTiles: 1.8, outwards: -4, upwards: 0, heightTiles: 0 };
      emitter.emit({ ...MOTES, ...closing, seconds: 0.45, sizeTiles: 0.8 }, chest, colour);
    },
  },
  parting_shot: {
    colour: 0x7af5d8,
    play(emitter, { caster, chest }, colour) {
      emitter.fire(GREAT_ARROW, caster.tip, chest, colour);
      emitter.trail({ ...WAKE, colours: [colour, 0xffffff] }, caster.track, caster.entity);
    },
  },
  heartseeker: {
    colour: 0xff3c6a,
    play(emitter, { caster, chest }, colour) {
      emitter.fire(GREAT_ARROW, caster.tip, chest, colour);
      emitter.emit(flare(Shape.Hoop, 3, 0.35), caster.tip, colour);
      emitter.emit(flare(Shape.Star, 7, 0.55), chest, colour);
      emitter.emit({ ...CHIPS, count: 26, sizeTiles: 0.22, outwards: 5 }, chest, colour);
    },
  },
  ward: {
    colour: SHIELD,
    play(emitter, { feet, chest, radiusTiles }, colour) {
      emitter.ripple({ ...feet, radiusTiles }, colour, 1);
      emitter.emit(flare(Shape.Bubble, 5, 0.7), chest, colour);
      emitter.emit({ ...MOTES, count: 18, radiusTiles: 1.8, around: 3 }, feet, colour);
    },
  },
  thunderbolt: {
    colour: 0xfff27a,
    play(emitter, { feet, chest }, colour) {
      const { steps, stepTiles, stepsPerBend } = LIGHTNING;
      above.copy(feet);
      for (let step = 0; step < steps; step++) {
        const lean = Math.floor(step / stepsPerBend + 0.5) % 2 === 0 ? 0.09 : -0.09;
        above.set(above.x + lean, above.y + stepTiles, above.z + lean * Math.random());
        emitter.emit(flare(Shape.Cube, 0.22, 0.4), above, colour);
      }
      emitter.emit(flare(Shape.Glow, 4.5, 0.3), chest, colour);
      emitter.emit({ ...SPARKS, count: 18, outwards: 6 }, feet);
    },
  },
  meteor: {
    colour: 0xff5e24,
    play(emitter, { feet, radiusTiles }, colour) {
      emitter.fire(METEOR, above.addVectors(feet, METEOR_START), feet, colour);
      emitter.ripple({ ...feet, radiusTiles }, colour, 0.9);
      emitter.emit({ ...RUBBLE, radiusTiles, count: 36, upwards: 9 }, feet);
    },
  },
};
