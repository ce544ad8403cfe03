/** What the fuzzer needs of a decoder, and how it makes bad inputs out of good ones. */

import { Buffer } from "node:buffer";
import type { Random } from "../../channel/sim/random.ts";

/** A decoder, ready to be fed. */
export interface Decoder extends Partial<AsyncDisposable> {
  /** Good inputs, from which the bad ones are made. */
  readonly samples: readonly Uint8Array[];
  /** Whether it took the input. A proper refusal is false; anything thrown is a failure. */
  feed(input: Uint8Array<ArrayBuffer>, random: Random): boolean | Promise<boolean>;
}

export interface Target {
  /** Its part of all the inputs. Slow decoders get less. */
  readonly weight: number;
  open(): Decoder | Promise<Decoder>;
}

/** Whether `work` ends without the error by which a decoder refuses. Any other error passes. */
export function accepts(isRefusal: (error: Error) => boolean, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (isRefusal(error as Error)) return false;
    throw error;
  }
}

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  return ENCODER.encode(text);
}

export function textOf(bytes: Uint8Array): string {
  return DECODER.decode(bytes);
}

/** How much longer than its sample an input may get: enough to show what takes quadratic time. */
const MAX_GROWTH_BYTES = 20_000;

const EDGE_BYTES = [0, 1, 0x7f, 0x80, 0xff, 0x0a, 0x20, 0x22, 0x2c, 0x30, 0x39];
/** Lengths that are nothing, too little, just allowed by a limit, and far too much. */
const EDGE_WORDS = [0, 3, 4, 0xffff, 0x3ff_ffff, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff];
const TOKENS = [
  ...["null", "[", "{", "[]", "{}", '"', "\\", "-1", "1e999", "9".repeat(20), "NaN", "__proto__"],
  ...["\r\n", "\0", "\x1b[2J", "\u202e", "\u0301", "\ufeff", "\ufdfa", "😀", "%", "::", ";q=", "/"],
].map(bytesOf);

type Mutation = (input: Uint8Array, at: number, random: Random, other: Uint8Array) => Uint8Array;

const MUTATIONS: readonly Mutation[] = [
  (input, at, random) => put(input, at, 1, [input[at] ^ 1 << random.between(0, 7)]),
  (input, at, random) => put(input, at, 1, [random.between(0, 255)]),
  (input, at, random) => put(input, at, 1, [random.pick(EDGE_BYTES)]),
  (input, at, random) => put(input, at, 1, [input[at] + random.between(-2, 2)]),
  (input, at, random) => {
    const word = new Uint8Array(Uint32Array.of(random.pick(EDGE_WORDS)).buffer);
    return put(input, at, 4, random.chance(0.5) ? word : word.reverse());
  },
  (input, at) => put(input, at, 1, [0xff, 0xff, 0x7f]),
  (input, at) => input.subarray(0, at),
  (input, at, random) => put(input, at, random.between(1, 8), []),
  (input, at, random) => put(input, at, random.between(0, 3), random.pick(TOKENS)),
  (input, at, random, other) =>
    put(input, at, input.length, other.subarray(placeIn(other, random))),
  (input, _at, _random, other) => put(input, input.length, 0, other),
  (input, at, random) => {
    const piece = random.chance(0.5) ? input.subarray(at, at + 4) : random.pick(TOKENS);
    const length = random.chance(0.05) ? MAX_GROWTH_BYTES : random.between(1, 64);
    return piece.length === 0 ? input : put(input, at, 0, Buffer.alloc(length, piece));
  },
];

/** A sample with a few changes, or now and then plain noise. */
export function mutate(samples: readonly Uint8Array[], random: Random): Uint8Array<ArrayBuffer> {
  if (random.chance(0.03)) {
    return Uint8Array.from({ length: random.between(0, 64) }, () => random.between(0, 255));
  }
  let input = random.pick(samples);
  const maxBytes = input.length + MAX_GROWTH_BYTES;
  for (let left = random.pick([1, 1, 1, 2, 3, 6]); left > 0; left--) {
    input = random.pick(MUTATIONS)(input, placeIn(input, random), random, random.pick(samples));
  }
  return new Uint8Array(input.subarray(0, maxBytes));
}

function placeIn(input: Uint8Array, random: Random): number {
  return random.between(0, Math.max(0, input.length - 1));
}

function put(input: Uint8Array, at: number, removed: number, added: ArrayLike<number>): Uint8Array {
  const rest = input.subarray(at + removed);
  const output = new Uint8Array(at + added.length + rest.length);
  output.set(input.subarray(0, at));
  output.set(added, at);
  output.set(rest, at + added.length);
  return output;
}
