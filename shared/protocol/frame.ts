/**
 * What a channel sends: at most one frame a tick to each player.
 *
 *     tick u16 | section | section | ...        section = tag u8 | length varint | body
 *
 * A client skips a section that it doesn't know and bytes after the fields that it knows, so the
 * wire grows without a new version.
 */

import { Reader, Writer } from "./bytes.ts";
import { type EntityMeta, type EntityState, readMeta, readState } from "./entities.ts";
import { Codec, UnknownCodeError } from "./fields.ts";
import { SERVER_MESSAGES, type ServerMessage } from "./server_messages.ts";

/** The sections that are runs of entity records. They come in this order. */
export enum Section {
  Leaves = 1,
  Metas = 2,
  States = 3,
  Steps = 4,
}

const CODEC = new Codec(SERVER_MESSAGES);
const body = new Writer();

/** Adds a section, unless it is an empty run. */
export function writeSection(to: Writer, tag: number, content: Writer): void {
  if (content.length === 0) return;
  to.u8(tag);
  to.varint(content.length);
  to.append(content);
}

export function writeMessage(to: Writer, message: ServerMessage): void {
  body.length = 0;
  CODEC.write(body, message);
  writeSection(to, CODEC.tagOf(message), body);
}

/** Is told what a frame holds, in order. */
export interface FrameSink {
  leave(id: number): void;
  meta(meta: EntityMeta): void;
  state(state: EntityState): void;
  step(id: number, dx: number, dz: number): void;
  message(message: ServerMessage): void;
}

/** Returns the frame's tick. Throws `MalformedError`. */
export function readFrame(bytes: Uint8Array, sink: FrameSink): number {
  const frame = new Reader(bytes);
  const tick = frame.u16();
  while (frame.remaining > 0) {
    const tag = frame.u8();
    readSection(tag, new Reader(frame.take(frame.varint())), sink);
  }
  return tick;
}

function readSection(tag: number, from: Reader, sink: FrameSink): void {
  switch (tag) {
    case Section.Leaves:
      while (from.remaining > 0) sink.leave(from.u16());
      return;
    case Section.Metas:
      while (from.remaining > 0) sink.meta(readMeta(from));
      return;
    case Section.States:
      while (from.remaining > 0) sink.state(readState(from));
      return;
    case Section.Steps:
      while (from.remaining > 0) sink.step(from.u16(), from.i8(), from.i8());
      return;
  }
  try {
    sink.message(CODEC.read(tag, from));
  } catch (error) {
    if (!(error instanceof UnknownCodeError)) throw error;
  }
}
