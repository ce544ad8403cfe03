import { BLOCKS_PER_TILE } from "../../shared/constants.ts";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import type { Game, GameEvent } from "../net/mod.ts";
import type { View } from "../render/types.ts";
import { Background } from "./background.ts";
import { BodyCues } from "./body_cues.ts";
import { type Cue, place, REACH_TILES } from "./cue.ts";
import { EventCues } from "./event_cues.ts";
import { Mixer } from "./mixer.ts";
import { WORK } from "./recipes/doings.ts";

/** Others' doings are this much quieter than the player's own. */
const BYSTANDER_GAIN = 0.6;
/** The most that a sound's pitch is changed by chance, so that no two steps are alike. */
const VARIETY = 0.05;

export interface SoundOptions {
  readonly game: Game;
  readonly view: Pick<View, "terrain" | "yaw">;
  /** Read at every frame, so a change needs no call. `volume` is from 0 to 1. */
  readonly settings: { readonly volume: number; readonly muted: boolean };
}

/** All that the player hears, on any audio context. */
export class Soundscape {
  readonly #mixer: Mixer;
  #events: EventCues;
  #bodies: BodyCues;
  #background: Background | undefined;

  constructor(context: BaseAudioContext, private readonly options: SoundOptions) {
    this.#mixer = new Mixer(context, this.#volume);
    this.#events = new EventCues(options.game, this.play);
    this.#bodies = new BodyCues(options.game, this.play);
  }

  get #volume(): number {
    const { muted, volume } = this.options.settings;
    return muted ? 0 : volume;
  }

  hear(event: GameEvent): void {
    const { terrain } = this.options.view;
    this.#events.hear(event);
    if (event.type === "frame" && terrain) this.#bodies.listen(terrain);
    if (event.type === "nodes" && !event.replace) this.#collapse(event);
  }

  frame(): void {
    const { game: { self }, view: { terrain, yaw } } = this.options;
    this.#mixer.volume = this.#volume;
    this.#events.advance();
    if (!self || !terrain) return;
    if (this.#background?.terrain !== terrain) {
      this.#background = new Background(this.#mixer, terrain);
    }
    this.#background.advance(self, yaw, this.options.game.tick);
    this.#bodies.listen(terrain);
  }

  /** After a silence, so that what changed meanwhile is not taken for news. */
  forget(): void {
    this.#events = new EventCues(this.options.game, this.play);
    this.#bodies = new BodyCues(this.options.game, this.play);
  }

  readonly play = (cue: Cue): void => {
    const { recipe, at, vital, reachTiles = REACH_TILES.usual, rate = 1 } = cue;
    if (!at) return this.#mixer.play("own", recipe);
    const { game: { self }, view: { yaw } } = this.options;
    const placed = self && place(at, self, yaw, reachTiles);
    if (!placed) return;
    this.#mixer.play(vital ? "own" : "world", recipe, {
      gain: placed.gain * (vital ? 1 : BYSTANDER_GAIN),
      pan: placed.pan,
      rate: rate * (1 + (Math.random() * 2 - 1) * VARIETY),
    });
  };

  #collapse({ depleted }: ServerMessageOf<"nodes">): void {
    for (const id of depleted) {
      const plant = this.options.view.terrain?.plant(id);
      if (!plant) continue;
      const at = { x: plant.column / BLOCKS_PER_TILE, z: plant.row / BLOCKS_PER_TILE };
      this.play({ recipe: WORK.collapse, at });
    }
  }
}
