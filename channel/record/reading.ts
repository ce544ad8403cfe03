import { MalformedError } from "../../shared/protocol/mod.ts";
import { readBlocks } from "./blocks.ts";
import { readTicks, type RecordedTick } from "./entries.ts";
import { HEADER, type Header, readJson } from "./schemas.ts";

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
    const ticks = readTicks(block);
    let next = ticks.next();
    for (; !next.done; next = ticks.next()) {
      const { tick } = next.value;
      if (tick !== ++last) throw new MalformedError(`tick ${tick} stands where ${last} belongs`);
      yield next.value;
    }
    ended = next.value;
  }
  return ended;
}
