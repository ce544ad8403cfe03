/**
 * Writes and reads ticks. A block of them has its start, and then entries: a tag and a body.
 *
 *     first tick u32 | Unix seconds u32 | milliseconds u16 | entry | entry | ...
 *     one tick = chat and arrivals in any number | Step | Hash
 */

import { MalformedError, Reader, type Writer } from "../../shared/protocol/bytes.ts";
import {
  type ClientMessage,
  decodeClientMessage,
  encodeClientMessage,
} from "../../shared/protocol/mod.ts";
import type { Arrival, Request } from "../sim/mod.ts";
import { readBlocks } from "./blocks.ts";
import { ARRIVAL, HEADER, type Header, readJson } from "./schemas.ts";

export enum Tag {
  /** character u32 | length varint | the message as on the wire. The same for `Chat`. */
  Request = 1,
  Chat = 2,
  /** Any other arrival, as a text of JSON. */
  Arrival = 3,
  /** The simulation takes the arrivals so far. */
  Step = 4,
  /** u32: the state hash after the step. A step that threw has none. */
  Hash = 5,
  /** The file is complete. */
  End = 6,
}

/** What a player said, or asked of the chat, whether or not it was let through. */
export interface Chat {
  readonly characterId: number;
  readonly message: ClientMessage;
}

export interface RecordedTick {
  readonly tick: number;
  /** The wall clock as its block began. */
  readonly blockMs: number;
  readonly placeInBlock: number;
  readonly chat: Chat[];
  readonly inbox: Arrival[];
  hash?: number;
}

export function writeBlockStart(to: Writer, firstTick: number, nowMs: number): void {
  to.u32(firstTick);
  to.u32(Math.floor(nowMs / 1000));
  to.u16(nowMs % 1000);
}

export function writeArrival(to: Writer, arrival: Arrival): void {
  if (arrival.kind === "request") {
    return writeMessage(to, Tag.Request, arrival.characterId, arrival.request);
  }
  to.u8(Tag.Arrival);
  to.text(JSON.stringify(arrival));
}

export function writeMessage(to: Writer, tag: Tag, from: number, message: ClientMessage): void {
  const bytes = encodeClientMessage(message);
  to.u8(tag);
  to.u32(from);
  to.varint(bytes.length);
  to.copy(bytes, 0, bytes.length);
}

export interface Recording {
  readonly header: Header;
  readonly checkpoint: Uint8Array;
  /** Returns whether the channel finished the file. Throws `MalformedError` at any damage. */
  readonly ticks: Generator<RecordedTick, boolean>;
}

/** Throws `MalformedError` unless the header and the checkpoint are whole. */
export function openRecording(file: Uint8Array): Recording {
  const blocks = readBlocks(file);
  const next = (what: string): Uint8Array => {
    const { value } = blocks.next();
    if (!value) throw new MalformedError(`it ends before its ${what}`);
    return value;
  };
  const header = readJson(HEADER, new TextDecoder().decode(next("header")), "its header");
  return { header, checkpoint: next("checkpoint"), ticks: ticksIn(blocks, header.tick) };
}

function* ticksIn(blocks: Iterable<Uint8Array>, last: number): Generator<RecordedTick, boolean> {
  let ended = false;
  for (const block of blocks) {
    if (ended) throw new MalformedError("blocks follow its end");
    const from = new Reader(block);
    const firstTick = from.u32();
    const blockMs = from.u32() * 1000 + from.u16();
    for (let placeInBlock = 0; from.remaining > 0; placeInBlock++) {
      const tick = firstTick + placeInBlock;
      const recorded = { tick, blockMs, placeInBlock, chat: [], inbox: [] };
      ended = !readUpToStep(from, recorded);
      if (ended) break;
      if (from.remaining > 0 && from.u8() !== Tag.Hash) {
        throw new MalformedError(`tick ${tick} has no hash`);
      }
      const hash = from.remaining > 0 ? from.u32() : undefined;
      if (tick !== ++last) throw new MalformedError(`tick ${tick} stands where ${last} belongs`);
      yield { ...recorded, hash };
    }
  }
  return ended;
}

/** False if the file ends first. */
function readUpToStep(from: Reader, { chat, inbox }: RecordedTick): boolean {
  for (let tag = from.u8(); tag !== Tag.Step; tag = from.u8()) {
    if (tag === Tag.End) return false;
    if (tag === Tag.Arrival) {
      inbox.push(readJson(ARRIVAL, from.text(), "an arrival"));
    } else if (tag === Tag.Request || tag === Tag.Chat) {
      const characterId = from.u32();
      const message = decodeClientMessage(from.take(from.varint()));
      if (tag === Tag.Chat) chat.push({ characterId, message });
      else inbox.push({ kind: "request", characterId, request: message as Request });
    } else throw new MalformedError(`unknown entry ${tag}`);
  }
  return true;
}
