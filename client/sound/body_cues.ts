import { BLOCKS_PER_TILE } from "../../shared/constants.ts";
import { MOBS } from "../../shared/content/mod.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import { SURFACES } from "../../shared/terrain/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import type { Entity, Game } from "../net/mod.ts";
import { FOOTSTEP_TILES, GATHER_SWING_SECONDS } from "../render/bodies/gaits/animate.ts";
import { type Cue, type Play, REACH_TILES } from "./cue.ts";
import { CRIES } from "./recipes/cries.ts";
import { STEPS, WORK } from "./recipes/doings.ts";
import { FIGHT } from "./recipes/fighting.ts";
import type { Recipe } from "./synth.ts";

const GIANT_STEP_TILES = 2.25;
/** A longer way than this between two snapshots was not walked. */
const TELEPORT_TILES = 2;
const DYING_RATE = 0.72;

/** By a surface's key. The first that fits counts, and what none fits is grass. */
const STEP_SOUNDS: readonly (readonly [RegExp, Recipe])[] = [
  [/plank/, STEPS.wood],
  [/paving|kerb|tile|rock|mesa|lair|_ice|glacier/, STEPS.stone],
  [/^ice|snow/, STEPS.snow],
  [/sand|dune|road|earth|desert_scrub/, STEPS.sand],
];

/** A body as the last snapshot had it. */
interface PreviousState extends Pick<Entity, "x" | "z" | "flags" | "action"> {
  strideTiles: number;
  nextSwingMs: number;
}

/** The sounds that no message tells of: they follow from how bodies change between snapshots. */
export class BodyCues {
  readonly #pasts = new WeakMap<Entity, PreviousState>();

  constructor(readonly game: Game, readonly play: Play) {}

  /** Called after each snapshot, and at each frame: a body that only gathers is in no snapshot. */
  listen(terrain: Terrain): void {
    for (const entity of this.game.entities.values()) {
      const { x, z, flags, action, kind } = entity;
      if (kind !== EntityKind.Player && kind !== EntityKind.Mob) continue;
      const past = this.#pasts.get(entity) ??
        { x, z, flags, action, strideTiles: 0, nextSwingMs: 0 };
      if (kind === EntityKind.Mob) this.#mob(entity, past);
      else this.#player(entity, past, terrain);
      past.x = x;
      past.z = z;
      past.flags = flags;
      past.action = action;
      this.#pasts.set(entity, past);
    }
  }

  #mob(mob: Entity, past: PreviousState): void {
    const kind = MOBS[mob.species];
    const isBoss = kind?.style === "boss";
    const reachTiles = isBoss ? REACH_TILES.boss : REACH_TILES.usual;
    const raised = mob.flags & ~past.flags;
    const cry = CRIES[kind?.body];
    if (cry && raised & (Flag.Dead | Flag.Fighting)) {
      this.#sound(mob, cry, { reachTiles, rate: raised & Flag.Dead ? DYING_RATE : 1 });
    }
    if (isBoss && hasStepped(mob, past, GIANT_STEP_TILES)) this.#sound(mob, STEPS.giant);
  }

  #player(player: Entity, past: PreviousState, terrain: Terrain): void {
    const faint = { reachTiles: REACH_TILES.step };
    const raised = player.flags & ~past.flags;
    if (raised & Flag.Dead) this.#sound(player, FIGHT.fall);
    else if (raised & Flag.Jumping) this.#sound(player, WORK.jump, faint);
    else if (past.flags & ~player.flags & Flag.Jumping) this.#sound(player, WORK.land, faint);
    else if (!(player.flags & Flag.Jumping) && hasStepped(player, past, FOOTSTEP_TILES)) {
      this.#sound(player, stepSoundAt(terrain, player), faint);
    }
    this.#work(player, past);
  }

  #work(player: Entity, past: PreviousState): void {
    const { action } = player;
    const nowMs = this.game.nowMs();
    const swingMs = GATHER_SWING_SECONDS * 1000;
    if (action !== past.action) {
      past.nextSwingMs = nowMs + swingMs;
      if (action === Action.Cast) this.#sound(player, FIGHT.cast);
      if (action === Action.Recall) this.#sound(player, WORK.recall);
    } else if ((action === Action.Chop || action === Action.Mine) && nowMs >= past.nextSwingMs) {
      past.nextSwingMs = nowMs + swingMs - (nowMs - past.nextSwingMs) % swingMs;
      this.#sound(player, action === Action.Chop ? WORK.chop : WORK.mine);
    }
  }

  #sound(at: Entity, recipe: Recipe, manner?: Partial<Cue>): void {
    const { selfId, targetId } = this.game;
    this.play({ recipe, at, vital: at.id === selfId || at.id === targetId, ...manner });
  }
}

function hasStepped({ x, z }: Entity, past: PreviousState, stepTiles: number): boolean {
  const movedTiles = Math.hypot(x - past.x, z - past.z);
  if (movedTiles < TELEPORT_TILES) past.strideTiles += movedTiles;
  if (past.strideTiles < stepTiles) return false;
  past.strideTiles %= stepTiles;
  return true;
}

function stepSoundAt(terrain: Terrain, { x, z }: Spot): Recipe {
  const surface = terrain.surfaceAt(
    Math.floor(x * BLOCKS_PER_TILE),
    Math.floor(z * BLOCKS_PER_TILE),
  );
  return STEP_SOUNDS.find(([pattern]) => pattern.test(SURFACES[surface].key))?.[1] ?? STEPS.grass;
}
