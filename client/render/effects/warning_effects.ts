/** How each kind of warning looks: its colour, its word, and what flies as it lands. */

import { Vector3 } from "three";
import { type Warning, WARNINGS } from "../../../shared/content/abilities.ts";
import { type Text, text } from "../../../shared/content/text.ts";
import { NOBODY } from "../../../shared/entity.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { pageLanguage } from "../../../ui/language.ts";
import type { Game, GameEvent } from "../../net/mod.ts";
import { type Circle, Warnings } from "../../warnings.ts";
import type { Actor } from "../bodies/actor.ts";
import type { Actors } from "../bodies/actors.ts";
import { type Burst, Shape } from "./burst.ts";
import {
  CHIPS,
  FIRE,
  flare,
  FROST,
  GOLDEN,
  HEALING,
  MOTES,
  ONE_FRAME_SECONDS,
  POOF,
  RUBBLE,
  WAKE,
} from "./bursts.ts";
import { Pattern } from "./decal_glsl.ts";
import type { Decals } from "./decals.ts";
import type { FloatingNumbers } from "./floating_numbers.ts";
import type { EffectEmitter } from "./skill_effects.ts";

interface WarningLook {
  readonly colour: number;
  readonly word: Text;
  /** Spread over the circle. Its count is for each tile of the radius. */
  readonly spray: Burst;
  /** In its middle. Its size is for each tile of the radius. */
  readonly flash?: Burst;
}

const ROCKS: Burst = { ...RUBBLE, count: 10 };
const SHARDS: Burst = { ...ROCKS, shape: Shape.Streak, colours: FROST, sizeTiles: 0.2 };
/** Shows from afar where to gather. */
const GATHERING_LIGHT = flare(Shape.Beam, 2.2, ONE_FRAME_SECONDS);

const LOOKS: Readonly<Record<Warning, WarningLook>> = {
  strike: { colour: 0xff2038, word: text("Dodge!", "Desvie!"), spray: { ...ROCKS, upwards: 9 } },
  charge: {
    colour: 0xf0500a,
    word: text("Charge!", "Investida!"),
    spray: { ...POOF, count: 10, sizeTiles: 0.4, outwards: 5 },
    flash: flare(Shape.Star, 1.6, 0.3),
  },
  heal: {
    colour: 0x1fae5a,
    word: text("Healing!", "Curando!"),
    spray: { ...MOTES, count: 5, colours: HEALING, sizeTiles: 0.9 },
  },
  summon: {
    colour: 0x8a4ae8,
    word: text("Summoning!", "Invocando!"),
    spray: { ...POOF, count: 8, colours: [0x5a2ab0, 0xc8a0ff], around: 6, upwards: 6 },
    flash: flare(Shape.Beam, 0.5, 0.7),
  },
  burst: {
    colour: 0xff3c14,
    word: text("It will burst!", "Vai explodir!"),
    spray: { ...CHIPS, count: 10, colours: FIRE, sizeTiles: 0.32, outwards: 5, gravity: 4 },
    flash: flare(Shape.Glow, 2.6, 0.4),
  },
  ring: {
    colour: 0xe81848,
    word: text("To the middle!", "Para o centro!"),
    spray: { ...ROCKS, count: 16, colours: FIRE, sizeTiles: 0.45, upwards: 10 },
  },
  pool: {
    colour: 0xc8148c,
    word: text("Burning ground!", "Chão ardente!"),
    spray: { ...ROCKS, colours: [0xff6ad0, 0x9c1070], sizeTiles: 0.22, upwards: 5 },
  },
  shared: {
    colour: 0x28c0ff,
    word: text("Gather!", "Juntem-se!"),
    spray: { ...SHARDS, heightTiles: 6, upwards: -8, outwards: 0 },
    flash: flare(Shape.Beam, 1, 0.7),
  },
  stun: {
    colour: 0xc86a00,
    word: text("Stun!", "Atordoamento!"),
    spray: { ...MOTES, count: 3, colours: GOLDEN, sizeTiles: 1.3, around: 3 },
    flash: flare(Shape.Hoop, 2, 0.4),
  },
  slow: { colour: 0x3a3cd8, word: text("Slow!", "Lentidão!"), spray: SHARDS },
};

const INTERRUPTED = text("Interrupted", "Interrompido");
/** A boss's head may be off a small screen, so its word is no higher than this. */
const HIGHEST_WORD_TILES = 3;
/** A pool fades for this long as it ends. */
const FADE_MS = 400;

const point = new Vector3();

export class WarningEffects {
  readonly #warnings: Warnings;
  /** The last circle that got a word. Those that a mob marks at once share one. */
  #announced: Circle | undefined;

  constructor(
    readonly game: Game,
    readonly actors: Actors,
    readonly decals: Decals,
    readonly emitter: EffectEmitter,
    readonly numbers: Pick<FloatingNumbers, "say">,
  ) {
    this.#warnings = new Warnings(game, this);
  }

  hear(event: GameEvent): void {
    if (event.type === "frame") this.#announced = undefined;
    this.#warnings.hear(event);
  }

  /** Pools go under the warnings. `turnRadians` moves their bubbles, and a shared one's arrows. */
  lay(turnRadians: number): void {
    this.#warnings.advance();
    const nowMs = this.game.nowMs();
    const { circles } = this.#warnings;
    for (const pool of circles.filter(({ landed }) => landed)) {
      const strength = Math.min(1, (pool.endMs - nowMs) / FADE_MS);
      this.decals.lay(Pattern.Pool, pool, LOOKS.pool.colour, strength, turnRadians);
    }
    for (const circle of circles.filter(({ landed }) => !landed)) {
      const { kind, radiusTiles, safeTiles, from, startMs, landMs } = circle;
      const { x, z } = this.actors.actorOf(circle.follows)?.track ?? circle;
      const detail = kind === "charge"
        ? Math.atan2(z - from.z, x - from.x)
        : kind === "shared"
        ? turnRadians
        : safeTiles / radiusTiles;
      const pattern = Pattern.Warning + WARNINGS.indexOf(kind);
      const share = (nowMs - startMs) / (landMs - startMs);
      this.decals.lay(pattern, { x, z, radiusTiles }, LOOKS[kind].colour, share, detail);
      if (kind === "shared") this.emitter.emit(GATHERING_LIGHT, this.#middleOf({ x, z }), FROST[0]);
    }
  }

  begin(circle: Circle): void {
    const { source, kind } = circle;
    if (this.actors.away || source === NOBODY || source === this.#announced?.source) return;
    this.#announced = circle;
    const mob = this.actors.actorOf(source);
    const at = mob ? overHead(mob) : this.#middleOf(circle);
    this.numbers.say("warning", LOOKS[kind].word[pageLanguage()], at);
  }

  land(circle: Circle): void {
    const { kind, radiusTiles, safeTiles } = circle;
    const { colour, spray, flash } = LOOKS[kind];
    this.actors.actorOf(circle.source)?.perform("blow");
    const middle = this.#middleOf(circle);
    const spread = { radiusTiles, clearTiles: safeTiles, filled: true };
    this.emitter.emit({ ...spray, ...spread, count: spray.count! * radiusTiles }, middle);
    if (flash) {
      if (flash.shape !== Shape.Beam) middle.y += radiusTiles / 3;
      this.emitter.emit({ ...flash, sizeTiles: flash.sizeTiles * radiusTiles }, middle, colour);
    }
    if (kind === "charge") {
      this.emitter.trail({ ...WAKE, colours: POOF.colours }, circle.from, circle);
    }
    this.emitter.ripple(circle, colour, 0.45);
  }

  interrupt(source: number): void {
    const mob = this.actors.actorOf(source);
    if (!mob || this.actors.away) return;
    this.numbers.say("interrupted", INTERRUPTED[pageLanguage()], overHead(mob));
    this.emitter.emit({ ...SHARDS, radiusTiles: 0.5, outwards: 5 }, mob.pointAt(0.6, point));
  }

  #middleOf({ x, z }: Spot): Vector3 {
    return point.set(x, this.decals.stage.groundAt(x, z), z);
  }
}

function overHead(mob: Actor): Vector3 {
  return mob.pointAt(Math.min(1, HIGHEST_WORD_TILES / mob.heightTiles), point);
}
