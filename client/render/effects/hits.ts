import { Vector3 } from "three";
import { MOBS, SKILLS } from "../../../shared/content/mod.ts";
import { text } from "../../../shared/content/text.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { pageLanguage } from "../../../ui/language.ts";
import type { Actor } from "../bodies/actor.ts";
import type { Actors } from "../bodies/actors.ts";
import { Shape } from "./burst.ts";
import { CHIPS, flare, GOLDEN, HEALING, MOTES, SHIELD } from "./bursts.ts";
import type { FloatingNumbers, NumberKind } from "./floating_numbers.ts";
import { inFrontOf } from "./flourishes.ts";
import { ARROW, BOLT } from "./missiles.ts";
import { type EffectEmitter, SKILL_EFFECTS } from "./skill_effects.ts";

type Hit = ServerMessageOf<"hit">;

/** Where a shot flies when its target is out of view. */
const UNSEEN_TARGET_TILES = 8;
const IMPACT = flare(Shape.Star, 1.5, 0.2);
const CRITICAL_IMPACT = flare(Shape.Star, 3, 0.28);
const GLINT = flare(Shape.Hoop, 3, 0.3);
const ABSORBED = text("Absorbed", "Absorvido");
const CUT = flare(Shape.Slash, 2, 0.2);

const feet = new Vector3();
const chest = new Vector3();
const mouth = new Vector3();

/** Shows skills and hits. */
export class HitEffects {
  /** Whose skill landed last in this snapshot: its hits follow, and need no missile of their own. */
  #casterId: number | undefined;

  constructor(
    readonly actors: Actors,
    readonly emitter: EffectEmitter,
    readonly numbers: Pick<FloatingNumbers, "show">,
  ) {}

  endSnapshot(): void {
    this.#casterId = undefined;
  }

  skill({ source, target, skill }: ServerMessageOf<"skill">): void {
    const caster = this.actors.actorOf(source);
    if (!caster) return;
    this.#casterId = source;
    caster.perform("blow");
    const effect = SKILL_EFFECTS[SKILLS[skill]?.look];
    if (!effect) return;
    const { aim, radiusTiles = 0 } = SKILLS[skill];
    locate(aim === "self" ? caster : this.actors.actorOf(target), caster);
    effect.play(this.emitter, { caster, feet, chest, radiusTiles }, effect.colour);
  }

  hit(hit: Hit): void {
    const source = this.actors.actorOf(hit.source);
    const target = this.actors.actorOf(hit.target);
    if (source && !source.has(Flag.Dead) && hit.kind !== "heal" && hit.source !== this.#casterId) {
      this.#attack(source, target);
    }
    if (!target) return;
    locate(target, target);
    const kind = this.#kindOf(hit, source, target);
    const from = numberSpot(kind, target);
    if (hit.amount === 0 && kind !== "heal") {
      if (kind !== "distant") this.numbers.show("absorbed", ABSORBED[pageLanguage()], from);
      return this.emitter.emit(GLINT, chest, SHIELD);
    }
    this.numbers.show(kind, kind === "heal" ? `+${hit.amount}` : String(hit.amount), from);
    if (hit.kind === "heal") return this.emitter.emit({ ...MOTES, colours: HEALING }, feet);
    target.flinch = 1;
    this.emitter.emit(hit.kind === "critical" ? CRITICAL_IMPACT : IMPACT, chest, GOLDEN[1]);
    this.emitter.emit(CHIPS, chest, target.appearance.figure.design.colour);
  }

  #attack(source: Actor, target: Actor | undefined): void {
    const { entity, appearance: { held, figure } } = source;
    source.perform("blow");
    locate(target, source);
    if (entity.kind === EntityKind.Mob) {
      if (MOBS[entity.species]?.style !== "ranged") return;
      this.emitter.fire(BOLT, source.pointAt(0.6, mouth), chest, figure.design.colour ?? 0xffffff);
    } else if (held?.hold === "bow") this.emitter.fire(ARROW, source.tip, chest, 0xfff3d0);
    else if (held?.hold === "staff") this.emitter.fire(BOLT, source.tip, chest, 0xb48cff);
    else if (target) this.emitter.emit(CUT, chest, 0xdff4ff);
  }

  #kindOf({ kind }: Hit, source: Actor | undefined, target: Actor): NumberKind {
    const { self } = this.actors;
    if (kind === "heal") return kind;
    return target === self ? "suffered" : source && source === self ? kind : "distant";
  }
}

/** Numbers start clear of the plate over a head, and others' anywhere on the body: a boss gets many. */
function numberSpot(kind: NumberKind, target: Actor): Vector3 {
  if (kind !== "distant") return target.pointAt(kind === "suffered" ? 0.15 : 0.45, mouth);
  const radians = Math.random() * 2 * Math.PI;
  target.pointAt(Math.random() * 0.6, mouth);
  mouth.x += Math.sin(radians) * target.radiusTiles;
  mouth.z += Math.cos(radians) * target.radiusTiles;
  return mouth;
}

/** Sets `feet` and `chest` to a target's, or to a place that the attacker faces. */
function locate(target: Actor | undefined, attacker: Actor): void {
  if (target) {
    target.pointAt(0, feet);
    chest.copy(feet).y += Math.min(2, target.heightTiles * 0.55);
  } else {
    feet.copy(inFrontOf(attacker, UNSEEN_TARGET_TILES, chest)).y = attacker.track.baseY;
  }
}
