/** What flashes, flies and is painted on the ground. Every pool has a limit, and nothing queues. */

import { Group, Vector3 } from "three";
import { EntityKind } from "../../../shared/entity.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { isEnemy } from "../../input/targeting.ts";
import type { Game, GameEvent } from "../../net/mod.ts";
import type { Actors } from "../bodies/actors.ts";
import { disposeMeshes } from "../meshes.ts";
import type { Frame, Stage } from "../stage.ts";
import { Auras } from "./auras.ts";
import { HitEffects } from "./hits.ts";
import type { Burst } from "./burst.ts";
import { GOLDEN } from "./bursts.ts";
import { Pattern } from "./decal_glsl.ts";
import { Decals, TimedDecals } from "./decals.ts";
import { FloatingNumbers } from "./floating_numbers.ts";
import { FLOURISHES } from "./flourishes.ts";
import { Particles } from "./particles.ts";
import { Missiles } from "./missiles.ts";
import type { EffectEmitter } from "./skill_effects.ts";
import { WarningEffects } from "./warning_effects.ts";

const MAX_RIPPLES = 32;
const TRAIL_STEP_TILES = 0.4;
const MAX_TRAIL_STEPS = 40;
const CLICK_MS = 550;
/** Bodies farther than this from the player get no dust, sparkle or shadow spot. */
const DETAIL_TILES = 30;
const DANGER = 0xff2038, FRIENDLY = 0x6af0ff, SHADE = 0x10203a;

const point = new Vector3();

export class Effects {
  readonly object: Group = new Group();
  readonly #particles: Particles;
  readonly #decals: Decals;
  readonly #missiles: Missiles;
  readonly #numbers: FloatingNumbers;
  readonly #auras: Auras;
  readonly #hits: HitEffects;
  readonly #warnings: WarningEffects;
  readonly #ripples = new TimedDecals(MAX_RIPPLES);
  readonly #click = new TimedDecals(1);
  readonly #emitter: EffectEmitter = {
    emit: (burst, at, colour, drift) => this.#particles.emit(burst, at, colour, drift),
    fire: (missile, from, to, colour) => this.#missiles.fire(missile, from, to, colour),
    trail: (burst, from, to, colour) => this.#trail(burst, from, to, colour),
    ripple: (area, colour, seconds) =>
      this.#ripples.add({
        ...area,
        pattern: Pattern.Ripple,
        colour,
        ...this.#span(seconds * 1000),
      }),
  };

  constructor(
    readonly stage: Stage,
    readonly game: Game,
    readonly actors: Actors,
    overlay: HTMLElement,
  ) {
    this.#particles = new Particles(stage.shading);
    this.#decals = new Decals(stage);
    this.#missiles = new Missiles(this.#particles);
    this.#numbers = new FloatingNumbers(overlay);
    this.#auras = new Auras(this.#particles, this.#decals);
    this.#hits = new HitEffects(actors, this.#emitter, this.#numbers);
    this.#warnings = new WarningEffects(game, actors, this.#decals, this.#emitter, this.#numbers);
    this.object.add(this.#decals.mesh, ...this.#particles.meshes);
  }

  hear(event: GameEvent): void {
    // A warning is kept even unseen: it may still hold when the player looks again.
    this.#warnings.hear(event);
    if (this.actors.away) return;
    if (event.type === "hit") this.#hits.hit(event);
    else if (event.type === "skill") this.#hits.skill(event);
    else if (event.type === "frame") this.#hits.endSnapshot();
    else if (event.type === "flourish") {
      const actor = this.actors.actorOf(event.source);
      if (!actor) return;
      if (event.kind === "arrive") actor.track.snap(actor.entity);
      FLOURISHES[event.kind](this.#emitter, actor, actor.pointAt(0, point));
    }
  }

  markClick(x: number, z: number): void {
    const look = { radiusTiles: 0.8, pattern: Pattern.Pinpoint, colour: GOLDEN[1] };
    this.#click.add({ x, z, ...look, ...this.#span(CLICK_MS) });
  }

  update(frame: Frame): void {
    const { seconds, reducedMotion, quality } = frame;
    const turnRadians = reducedMotion ? 0 : frame.clockSeconds % (2 * Math.PI);
    const nowMs = this.game.nowMs();
    this.#particles.density = reducedMotion ? 0.25 : quality.rich ? 1 : 0.5;
    this.#particles.advance(seconds);
    this.#missiles.advance(seconds);
    this.#decals.count = 0;
    this.#warnings.lay(turnRadians);
    for (const actor of this.actors.all) {
      const { x, z } = actor.track;
      if (Math.hypot(x - frame.focus.x, z - frame.focus.z) > DETAIL_TILES) continue;
      const isDrop = actor.entity.kind === EntityKind.Drop;
      const spot = { x, z, radiusTiles: actor.radiusTiles * 1.15 + (isDrop ? 0.3 : 0) };
      const strength = (isDrop ? 0.55 : frame.shadowFrustum ? 0.22 : 0.42) * actor.presence;
      this.#decals.lay(Pattern.Blot, spot, isDrop ? GOLDEN[0] : SHADE, strength);
      this.#auras.show(actor, seconds, turnRadians);
    }
    this.#ringTarget(turnRadians);
    this.#ripples.lay(this.#decals, nowMs);
    this.#click.lay(this.#decals, nowMs);
    this.#numbers.update(frame);
    this.#particles.upload();
    this.#decals.upload();
  }

  /** Forgets what was in flight. */
  clear(): void {
    this.#particles.clear();
    this.#missiles.clear();
    this.#numbers.clear();
  }

  dispose(): void {
    disposeMeshes(this.object);
    this.#numbers.dispose();
  }

  #ringTarget(turnRadians: number): void {
    const target = this.actors.actorOf(this.game.targetId);
    if (!target) return;
    const area = { x: target.track.x, z: target.track.z, radiusTiles: target.radiusTiles + 0.65 };
    const colour = isEnemy(this.game.self, target.entity) ? DANGER : FRIENDLY;
    this.#decals.lay(Pattern.Selection, area, colour, turnRadians);
  }

  #trail(burst: Burst, from: Spot, to: Spot, colour?: number): void {
    const tiles = Math.hypot(to.x - from.x, to.z - from.z);
    const steps = Math.min(MAX_TRAIL_STEPS, tiles / TRAIL_STEP_TILES);
    for (let step = 0; step < steps; step++) {
      const x = from.x + (to.x - from.x) * step / steps;
      const z = from.z + (to.z - from.z) * step / steps;
      this.#particles.emit(burst, { x, y: this.stage.groundAt(x, z), z }, colour);
    }
  }

  #span(ms: number): { startMs: number; endMs: number } {
    const startMs = this.game.nowMs();
    return { startMs, endMs: startMs + ms };
  }
}
