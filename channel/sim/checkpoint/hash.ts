/**
 * 32 bits of a world, cheap enough for every tick. Hashing all of its megabytes is not, so:
 *
 * - always: its numbers, its generator, each column of every id ever used, what moves fastest in
 *   each player, and the operations and departures of the tick;
 * - in turn: a 64th of everything, so that a difference that lasts shows within 64 ticks.
 */

import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { type Column, partsOf } from "./parts.ts";

export const SWEEP_TICKS = 64;

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);
/** The objects met in this call. Parties and their members lead to each other. */
const met = new Set<object>();

export function hashWorld(world: World): number {
  const { columns, fields } = partsOf(world);
  const turn = world.tick % SWEEP_TICKS;
  let hash = 1;
  for (const column of columns) hash = mixColumn(hash, column, world, turn);
  for (const { owner, key } of fields) hash = mixShare(hash, owner[key], turn);
  for (const player of world.players) hash = mixPlayer(hash, player);
  hash = mixValue(mixValue(hash, world.outbox.operations), world.outbox.departures);
  met.clear();
  for (const islet of world.islets) hash = mix(hash, hashWorld(islet));
  return hash >>> 0;
}

/** Each step can be undone, so a difference in one word is never lost. */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product << 15 | product >>> 17;
}

function mixWords(hash: number, words: Int32Array, start: number, end: number): number {
  for (let at = start; at < end; at++) hash = mix(hash, words[at]);
  return hash;
}

function mixColumn(hash: number, column: Column, { ids, bodies }: World, turn: number): number {
  const { words, bytes, length } = column;
  for (let at = words.length * 4; at < bytes.length; at++) hash = mix(hash, bytes[at]);
  if (words.length <= SWEEP_TICKS) return mixWords(hash, words, 0, words.length);
  if (length === bodies.capacity) {
    hash = mixWords(hash, words, 0, Math.ceil(words.length * ids.limit / length));
  }
  const share = Math.ceil(words.length / SWEEP_TICKS);
  return mixWords(hash, words, turn * share, Math.min(words.length, (turn + 1) * share));
}

/** Of a collection, its size and every 64th element. */
function mixShare(hash: number, value: unknown, turn: number): number {
  if (Array.isArray(value)) {
    for (let at = turn; at < value.length; at += SWEEP_TICKS) hash = mixValue(hash, value[at]);
    return mix(hash, value.length);
  }
  if (!(value instanceof Map || value instanceof Set)) return mixValue(hash, value);
  let place = 0;
  for (const key of value.keys()) {
    if (place++ % SWEEP_TICKS !== turn) continue;
    hash = mixValue(mixValue(hash, key), value instanceof Map ? value.get(key) : undefined);
  }
  return mix(hash, value.size);
}

function mixPlayer(hash: number, player: Player): number {
  hash = mix(hash, player.move | player.aim << 8 | player.intent << 16 | player.goal << 24);
  hash = mix(mix(hash, player.experience), player.journal.size);
  hash = mix(mix(hash, player.lastSequence), player.pending.length | player.held.size << 16);
  return mixNumber(hash, player.mana);
}

function mixNumber(hash: number, value: number): number {
  float[0] = value;
  return mix(mix(hash, floatWords[0]), floatWords[1]);
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === "number") return mixNumber(hash, value);
  if (typeof value === "string") {
    for (let at = 0; at < value.length; at++) hash = mix(hash, value.charCodeAt(at));
    return mix(hash, value.length);
  }
  if (typeof value !== "object" || value === null) {
    return mix(hash, value === undefined ? 2 : value === null ? 3 : Number(value));
  }
  if (met.has(value)) return mix(hash, 4);
  met.add(value);
  const elements = Symbol.iterator in value ? value as Iterable<unknown> : Object.values(value);
  for (const element of elements) hash = mixValue(hash, element);
  return mix(hash, 5);
}
