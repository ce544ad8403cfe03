/** The effects that go on for as long as a body is in some state. */

import { Vector3 } from "three";
import { ITEMS } from "../../../shared/content/mod.ts";
import { Action, EntityKind, Flag } from "../../../shared/entity.ts";
import type { Actor } from "../bodies/actor.ts";
import { FOOTSTEP_TILES, GATHER_SWING_SECONDS } from "../bodies/gaits/animate.ts";
import { type Burst, Shape } from "./burst.ts";
import {
  CHIPS,
  DUST,
  FIRE,
  flare,
  FROST,
  GOLDEN,
  MOTES,
  ONE_FRAME_SECONDS,
  POOF,
  SHIELD,
  SPARKS,
  TWINKLE,
} from "./bursts.ts";
import { Pattern } from "./decal_glsl.ts";
import type { Decals } from "./decals.ts";
import { inFrontOf } from "./flourishes.ts";
import type { Particles } from "./particles.ts";

const ARCANE = 0xb48cff;
const ONE_MOTE: Burst = { ...MOTES, count: 1 };
const CHARGE: Burst = {
  ...TWINKLE,
  radiusTiles: 0.8,
  outwards: -2.4,
  seconds: 0.3,
  sizeTiles: 0.5,
};
const DAZE: Burst = { ...flare(Shape.Star, 0.5, 0.3), colours: GOLDEN };
const SNOW: Burst = { ...DUST, colours: FROST, sizeTiles: 0.1, radiusTiles: 0.5, heightTiles: 1 };
const EMBERS: Burst = { ...DUST, colours: FIRE, radiusTiles: 1.5, heightTiles: 4, upwards: 5 };
const LANDING: Burst = { ...DUST, count: 8, outwards: 2.6 };
const SPLINTERS: Burst = { ...CHIPS, colours: [0xe8c88a, 0xa9713c, 0x6fbf4a] };
const SHARDS: Burst = { ...CHIPS, colours: [0x9aa0ad, 0x6f7585] };

/** What a body was doing in the last frame, to tell what has just happened. */
interface PreviousState {
  steps: number;
  swings: number;
  airborne: boolean;
  leaving: boolean;
}

const point = new Vector3();

export class Auras {
  readonly #previous = new WeakMap<Actor, PreviousState>();
  #seconds = 0;

  constructor(readonly particles: Particles, readonly decals: Decals) {}

  /** `turnRadians` turns the magic circles. */
  show(actor: Actor, seconds: number, turnRadians: number): void {
    this.#seconds = seconds;
    this.#showChanges(actor);
    if (actor.leaving || actor.has(Flag.Dead)) return;
    this.#showAction(actor, turnRadians);
    this.#showAilments(actor);
    if (actor.has(Flag.Shielded)) {
      const bubble = flare(Shape.Bubble, actor.heightTiles * 1.3, ONE_FRAME_SECONDS);
      this.particles.emit(bubble, actor.pointAt(0.5, point), SHIELD);
    }
    const { entity, held, tip } = actor;
    if (held?.glow) this.#trickle(9 * held.glow, TWINKLE, tip, held.colour);
    if (actor.anim.opened === false) this.#trickle(4, TWINKLE, actor.pointAt(1, point), GOLDEN[0]);
    if (entity.kind === EntityKind.Drop) {
      const { kind, color } = ITEMS[entity.species] ?? ITEMS[0];
      this.#trickle(2.5, TWINKLE, actor.pointAt(1, point), GOLDEN[0]);
      if (kind === "gear" || kind === "trophy" || kind === "gem") {
        this.#trickle(2, flare(Shape.Beam, 0.6, 1.2), actor.pointAt(1.2, point), color);
      }
    }
  }

  #showChanges(actor: Actor): void {
    const { anim, leaving, entity } = actor;
    const gathering = anim.stance === "gather";
    const steps = Math.floor(anim.walkedTiles / FOOTSTEP_TILES);
    const swings = gathering ? Math.floor(anim.stanceSeconds / GATHER_SWING_SECONDS) : 0;
    const { airborne } = anim;
    const before = this.#previous.get(actor) ?? { steps, swings, airborne, leaving };
    actor.pointAt(0.03, point);
    if (steps > before.steps && anim.pace > 0.8 && !airborne) this.particles.emit(DUST, point);
    if (before.airborne && !airborne) this.particles.emit(LANDING, point);
    if (leaving && !before.leaving && entity.kind === EntityKind.Mob && actor.has(Flag.Dead)) {
      this.particles.emit({ ...POOF, radiusTiles: actor.radiusTiles * 0.7 }, point);
    }
    if (swings > before.swings) {
      const mining = entity.action === Action.Mine;
      this.particles.emit(mining ? SHARDS : SPLINTERS, inFrontOf(actor, 1.1, point));
      if (mining) this.particles.emit(SPARKS, point);
    }
    before.steps = steps;
    before.swings = swings;
    before.airborne = airborne;
    before.leaving = leaving;
    this.#previous.set(actor, before);
  }

  #showAction(actor: Actor, turnRadians: number): void {
    const { entity, track: { x, z }, tip, held } = actor;
    if (entity.action === Action.Recall) {
      this.decals.lay(Pattern.Sigil, { x, z, radiusTiles: 1.4 }, FROST[2], turnRadians);
      this.#trickle(14, ONE_MOTE, actor.pointAt(0, point), FROST[1]);
    } else if (entity.action === Action.Cast && entity.kind === EntityKind.Player) {
      const colour = held?.hold === "staff" ? ARCANE : GOLDEN[1];
      this.#trickle(26, CHARGE, tip, colour);
      this.#trickle(12, flare(Shape.Glow, 1.1, 0.25), tip, colour);
      if (held?.hold !== "staff") return;
      this.decals.lay(Pattern.Sigil, { x, z, radiusTiles: 1.1 }, colour, turnRadians);
    }
  }

  #showAilments(actor: Actor): void {
    if (actor.has(Flag.Slowed)) this.#trickle(10, SNOW, actor.pointAt(0, point));
    if (actor.has(Flag.Enraged)) this.#trickle(26, EMBERS, actor.pointAt(0, point));
    if (actor.has(Flag.Stunned)) {
      const radians = actor.anim.seconds * 7;
      actor.pointAt(1.05, point);
      point.x += Math.sin(radians) * 0.5;
      point.z += Math.cos(radians) * 0.5;
      this.#trickle(16, DAZE, point);
    }
  }

  #trickle(perSecond: number, burst: Burst, at: Vector3, colour?: number): void {
    const chance = perSecond * this.#seconds * this.particles.density;
    if (Math.random() < chance) this.particles.emit(burst, at, colour);
  }
}
