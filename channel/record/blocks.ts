/**
 * A recording is one line of text, then blocks: a header, a checkpoint, and a second of ticks each.
 *
 *     "ilha-recording 1\n" | block | block | ...
 *     block = length u32 | payload | the first 8 bytes of the payload's SHA-256
 */

import { createHash } from "node:crypto";
import { MalformedError, Reader } from "../../shared/protocol/bytes.ts";

const FORMAT_VERSION = 1;
export const EXTENSION = ".ilharec";
export const OPENING: Uint8Array = new TextEncoder().encode(`ilha-recording ${FORMAT_VERSION}\n`);

const LENGTH_BYTES = 4;
const CHECK_BYTES = 8;
const MAX_OPENING_BYTES = 32;
/** What a block adds to its payload. */
export const FRAME_BYTES = LENGTH_BYTES + CHECK_BYTES;

/** The digest of a large payload is best made off the thread, and passed in. */
export function frameBlock(payload: Uint8Array, digest = digestOf(payload)): Uint8Array {
  const block = new Uint8Array(payload.length + FRAME_BYTES);
  new DataView(block.buffer).setUint32(0, payload.length, true);
  block.set(payload, LENGTH_BYTES);
  block.set(digest.subarray(0, CHECK_BYTES), LENGTH_BYTES + payload.length);
  return block;
}

/** The payloads, up to the first that is cut short or damaged, where it throws `MalformedError`. */
export function* readBlocks(file: Uint8Array): Generator<Uint8Array, void> {
  checkOpening(file);
  const from = new Reader(file.subarray(OPENING.length));
  while (from.remaining > 0) {
    const where = `the block at byte ${file.length - from.remaining}`;
    const length = from.remaining < LENGTH_BYTES ? Infinity : from.u32();
    if (length + CHECK_BYTES > from.remaining) throw new MalformedError(`${where} is cut short`);
    const payload = from.take(length);
    const digest = digestOf(payload);
    if (from.take(CHECK_BYTES).some((byte, place) => byte !== digest[place])) {
      throw new MalformedError(`${where} does not match its checksum`);
    }
    yield payload;
  }
}

function checkOpening(file: Uint8Array): void {
  const start = String.fromCharCode(...file.subarray(0, MAX_OPENING_BYTES));
  const [, version, ending] = /^ilha-recording ([1-9]\d*)(\r\n?|\n)/.exec(start) ?? [];
  if (start.startsWith("\x1f\x8b")) throw new MalformedError("it is gzipped: unpack it first");
  if (version === undefined) throw new MalformedError("it is not an Ilha recording");
  if (ending !== "\n") throw new MalformedError("it was copied as text, which changed its bytes");
  if (Number(version) !== FORMAT_VERSION) {
    throw new MalformedError(`it is in format ${version}; this release reads ${FORMAT_VERSION}`);
  }
}

function digestOf(payload: Uint8Array): Uint8Array {
  return createHash("sha256").update(payload).digest();
}
