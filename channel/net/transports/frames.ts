/** A server's side of WebSocket framing (RFC 6455, section 5), with no extensions and no I/O. */

import { MAX_CLIENT_MESSAGE_BYTES } from "../../../shared/protocol/mod.ts";
import { MAX_FRAGMENTS } from "./transport.ts";

export enum Opcode {
  Continuation = 0,
  Text = 1,
  Binary = 2,
  Close = 8,
  Ping = 9,
  Pong = 10,
}

const FINAL = 0x80;
const RESERVED = 0x70;
const OPCODE = 0x0f;
const MASKED = 0x80;
const MASK_BYTES = 4;
/** The longest payload whose length fits in the second byte, and the longest of a control frame. */
const MAX_SHORT_LENGTH = 125;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** The size of the frame that carries this many bytes. */
export function frameBytes(length: number): number {
  return length + (length <= MAX_SHORT_LENGTH ? 2 : length <= 0xffff ? 4 : 10);
}

/** Writes one final, unmasked frame. */
export function writeFrame(
  to: Uint8Array,
  start: number,
  opcode: Opcode,
  payload: Uint8Array,
): void {
  const { length } = payload;
  const headerBytes = frameBytes(length) - length;
  to[start] = FINAL | opcode;
  to[start + 1] = headerBytes === 2
    ? length
    : headerBytes === 4
    ? LENGTH_IN_2_BYTES
    : LENGTH_IN_8_BYTES;
  for (let at = headerBytes - 1, rest = length; at >= 2; at--, rest >>>= 8) to[start + at] = rest;
  to.set(payload, start + headerBytes);
}

/** Each payload is unmasked into this. A view of each length is kept, as making one is slow. */
const unmasked = new Uint8Array(MAX_CLIENT_MESSAGE_BYTES);
const payloads = Array.from({ length: unmasked.length + 1 }, (_, n) => unmasked.subarray(0, n));

/** Reads one client's frames. Between calls it holds at most one message and one frame. */
export abstract class FrameReader {
  /** The start of a frame whose end has not come. */
  #partial?: Uint8Array;
  /** The fragments so far of an unfinished message, joined. */
  #message?: Uint8Array;
  #fragments = 0;
  #isOver = false;

  /** A whole binary message, or a control frame. The bytes last until this returns. */
  protected abstract frame(opcode: Opcode, payload: Uint8Array): void;

  /** The client broke the protocol or a limit, or sent text. Nothing more is read. */
  protected abstract violation(): void;

  /** Takes the next bytes of the stream. */
  read(bytes: Uint8Array, start: number, end: number): void {
    if (this.#partial) {
      const joined = join(this.#partial, bytes.subarray(start, end));
      this.#partial = undefined;
      return this.read(joined, 0, joined.length);
    }
    for (let at = start; at < end && !this.#isOver;) {
      const next = this.#readFrame(bytes, at, end);
      if (next === at) return void (this.#partial = new Uint8Array(bytes.subarray(at, end)));
      at = next;
    }
  }

  /** Gives where the next frame starts, or `start` if this one is not all there. */
  #readFrame(bytes: Uint8Array, start: number, end: number): number {
    if (end - start < 2) return start;
    const first = bytes[start];
    const second = bytes[start + 1];
    let length = second & ~MASKED;
    const mask = start + (length <= MAX_SHORT_LENGTH ? 2 : length === LENGTH_IN_2_BYTES ? 4 : 10);
    if (mask > end) return start;
    if (length > MAX_SHORT_LENGTH) {
      length = 0;
      for (let at = start + 2; at < mask; at++) length = length * 256 + bytes[at];
    }
    if (!this.#isAllowed(first, second, length)) {
      this.#isOver = true;
      this.violation();
      return end;
    }
    const body = mask + MASK_BYTES;
    if (body + length > end) return start;
    for (let at = 0; at < length; at++) unmasked[at] = bytes[body + at] ^ bytes[mask + (at & 3)];
    this.#take(first, payloads[length]);
    return body + length;
  }

  /** Judges a frame by its header, so that nothing too large is waited for. */
  #isAllowed(first: number, second: number, length: number): boolean {
    if (first & RESERVED || !(second & MASKED)) return false;
    switch (first & OPCODE) {
      case Opcode.Binary:
        return !this.#message && length <= MAX_CLIENT_MESSAGE_BYTES;
      case Opcode.Continuation:
        return this.#message !== undefined && this.#fragments < MAX_FRAGMENTS &&
          this.#message.length + length <= MAX_CLIENT_MESSAGE_BYTES;
      case Opcode.Close:
      case Opcode.Ping:
      case Opcode.Pong:
        return (first & FINAL) !== 0 && (second & ~MASKED) <= MAX_SHORT_LENGTH;
      default:
        return false;
    }
  }

  #take(first: number, payload: Uint8Array): void {
    const opcode = first & OPCODE;
    if (opcode === Opcode.Close) this.#isOver = true;
    if (first & FINAL && opcode !== Opcode.Continuation) return this.frame(opcode, payload);
    const message = join(this.#message ?? payloads[0], payload);
    this.#message = first & FINAL ? undefined : message;
    this.#fragments = first & FINAL ? 0 : this.#fragments + 1;
    if (first & FINAL) this.frame(Opcode.Binary, message);
  }
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}
