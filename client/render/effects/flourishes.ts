import { Vector3 } from "three";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import type { Actor } from "../bodies/actor.ts";
import { Shape } from "./burst.ts";
import { CHIPS, FIRE, flare, FROST, GOLDEN, MOTES, SPARKS } from "./bursts.ts";
import type { EffectEmitter } from "./skill_effects.ts";

type Flourish = (emitter: EffectEmitter, actor: Actor, feet: Vector3) => void;

const CONFETTI = [...GOLDEN, 0xff7aa8, 0x6ae0ff, 0xffffff];
const ROSY = [0xff6a94, 0xffc0d0];
const point = new Vector3();

export const FLOURISHES: Readonly<Record<ServerMessageOf<"flourish">["kind"], Flourish>> = {
  levelUp(emitter, actor, feet) {
    actor.perform("cheer");
    emitter.ripple({ ...feet, radiusTiles: 3.5 }, GOLDEN[1], 0.9);
    emitter.emit(flare(Shape.Beam, 2.2, 1.4), feet, GOLDEN[0]);
    emitter.emit(
      { ...MOTES, colours: GOLDEN, count: 22, seconds: 1.4, upwards: 3, around: 1 },
      feet,
    );
    const flutter = { count: 44, seconds: 1.5, outwards: 4, upwards: 9, gravity: 7, drag: 2 };
    emitter.emit({ ...CHIPS, ...flutter, colours: CONFETTI }, actor.pointAt(0.8, point));
  },
  potion(emitter, _actor, feet) {
    emitter.ripple({ ...feet, radiusTiles: 1.2 }, ROSY[0], 0.6);
    emitter.emit(
      { ...MOTES, colours: ROSY, count: 16, sizeTiles: 0.7, upwards: 2, around: 1 },
      feet,
    );
  },
  arrive(emitter, _actor, feet) {
    emitter.ripple({ ...feet, radiusTiles: 1.8 }, FROST[1], 0.7);
    emitter.emit(flare(Shape.Beam, 1.3, 0.7), feet, FROST[1]);
    emitter.emit({ ...MOTES, colours: FROST }, feet);
  },
  forge(emitter, actor) {
    actor.perform("blow");
    const anvil = inFrontOf(actor, 0.9, point);
    emitter.emit(flare(Shape.Glow, 2.4, 0.35), anvil, FIRE[1]);
    emitter.emit({ ...SPARKS, count: 34, seconds: 0.7, outwards: 3.5, upwards: 6 }, anvil);
  },
  enrage(emitter, actor, feet) {
    emitter.ripple({ ...feet, radiusTiles: 9 }, FIRE[2], 0.9);
    emitter.emit(flare(Shape.Hoop, 12, 0.6), actor.pointAt(0.6, point), FIRE[2]);
    const blaze = { count: 50, sizeTiles: 0.35, radiusTiles: 2, heightTiles: 4, gravity: -2 };
    emitter.emit({ ...CHIPS, ...blaze, colours: FIRE, seconds: 0.9 }, feet);
  },
};

/** Writes the point at the height of a body's hands, some way before it. */
export function inFrontOf(actor: Actor, tiles: number, out: Vector3): Vector3 {
  actor.pointAt(0.4, out);
  out.x += Math.sin(actor.track.yaw) * tiles;
  out.z += Math.cos(actor.track.yaw) * tiles;
  return out;
}
