import { BLOCKS_PER_TILE, ISLAND_COLUMNS } from "../../shared/constants.ts";
import { isNight } from "../../shared/rules/mod.ts";
import { SEA_LEVEL_BLOCKS } from "../../shared/terrain/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import type { Mixer } from "./mixer.ts";
import { place } from "./cue.ts";
import { NIGHT_CALLS } from "./recipes/night.ts";
import { DRONE, OUTDOORS, SURF } from "./recipes/outdoors.ts";
import { compose, type Note, pick, PIECE_BEATS } from "./tune.ts";

/** Notes are handed over this early, so that a slow frame doesn't make one late. */
const AHEAD_SECONDS = 0.5;
const FIRST_PIECE_SECONDS = 2;
/** The quiet between two pieces, from the least to the most. */
const REST_SECONDS = [25, 50] as const;
const SURF_REACH_TILES = 48;
const SEA_PROBE_TILES = [4, 10, 18, 30];
const SEA_PROBE_DIRECTIONS = 8;

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

/** One island's wind, surf, wildlife and tune. What falls due while nobody listens is skipped. */
export class Background {
  /** When each is next heard, on the mixer's clock. */
  readonly #due = { wind: 0, surf: 0, call: 0, piece: 0 };
  #notes: Note[] = [];
  #pieceStartSeconds = 0;

  constructor(readonly mixer: Mixer, readonly terrain: Terrain) {
    this.#due.piece = mixer.context.currentTime + FIRST_PIECE_SECONDS;
  }

  advance(ears: Spot, yaw: number, tick: number): void {
    const { mixer, terrain } = this;
    const { wind, calls } = OUTDOORS[terrain.biome];
    const now = mixer.context.currentTime, due = this.#due;
    if (now >= due.wind) {
      due.wind = now + between(1.8, 3);
      mixer.play("background", wind, { pan: between(-0.6, 0.6), rate: between(0.8, 1.2) });
    }
    if (now >= due.call) {
      due.call = now + (isNight(tick) ? between(1.5, 5) : between(2.5, 9));
      const manner = { gain: between(0.4, 1), pan: between(-0.8, 0.8), rate: between(0.9, 1.15) };
      mixer.play("background", pick(isNight(tick) ? NIGHT_CALLS[terrain.biome] : calls), manner);
    }
    if (now >= due.surf) {
      due.surf = now + between(3, 4.5);
      const sea = nearestSea(terrain, ears);
      const placed = sea && place(sea, ears, yaw, SURF_REACH_TILES);
      if (placed) mixer.play("background", SURF, { ...placed, rate: between(0.85, 1.1) });
    }
    this.#playTune(now);
  }

  #playTune(now: number): void {
    const { instrument, tonic, scale, beatSeconds } = OUTDOORS[this.terrain.biome];
    if (now >= this.#due.piece) {
      this.#notes = compose(scale);
      this.#pieceStartSeconds = now + AHEAD_SECONDS;
      this.#due.piece = now + PIECE_BEATS * beatSeconds + between(...REST_SECONDS);
    }
    while (this.#notes.length > 0) {
      const { beat, semitones, part } = this.#notes[0];
      const afterSeconds = this.#pieceStartSeconds + beat * beatSeconds - now;
      if (afterSeconds > AHEAD_SECONDS) return;
      this.#notes.shift();
      if (afterSeconds < 0) continue;
      const rate = 2 ** ((tonic + semitones) / 12);
      const manner = { afterSeconds, rate, gain: beat % 2 === 0 ? 1 : 0.7 };
      this.mixer.play("background", part === "melody" ? instrument : DRONE, manner);
    }
  }
}

function nearestSea(terrain: Terrain, ears: Spot): Spot | undefined {
  const columnOf = (tiles: number): number =>
    Math.max(0, Math.min(ISLAND_COLUMNS - 1, Math.floor(tiles * BLOCKS_PER_TILE)));
  for (const tiles of SEA_PROBE_TILES) {
    for (let direction = 0; direction < SEA_PROBE_DIRECTIONS; direction++) {
      const radians = direction / SEA_PROBE_DIRECTIONS * 2 * Math.PI;
      const x = ears.x + Math.sin(radians) * tiles, z = ears.z + Math.cos(radians) * tiles;
      if (terrain.heightAt(columnOf(x), columnOf(z)) < SEA_LEVEL_BLOCKS) return { x, z };
    }
  }
}
