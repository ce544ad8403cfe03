/** Records a channel as files that each begin with a checkpoint, and so can be replayed alone. */

import { join } from "node:path";
import type { Log } from "../../platform/log.ts";
import { VERSION } from "../../platform/release.ts";
import { PROTOCOL_VERSION, ticksOf } from "../../shared/constants.ts";
import { CONTENT_HASH, PACKS } from "../../shared/content/mod.ts";
import { type ClientMessage, Writer } from "../../shared/protocol/mod.ts";
import { terrainFingerprint } from "../../shared/terrain/mod.ts";
import { hashWorld, saveWorld } from "../sim/checkpoint/mod.ts";
import type { Inbox, World } from "../sim/mod.ts";
import { FRAME_BYTES } from "./blocks.ts";
import { Tag, writeArrival, writeBlockStart, writeMessage } from "./entries.ts";
import { DEFAULT_RECORD_MB, type RecordFlags } from "./flags.ts";
import type { Header } from "./schemas.ts";
import { fileNameOf, Spool } from "./spool.ts";

const BLOCK_TICKS = ticksOf(1);
const FILE_TICKS = ticksOf(600);
/** A file also ends when its ticks take this share of the folder, or this many bytes. */
const FILE_SHARE = 1 / 16;
const MAX_TICK_BYTES = 64_000_000;
const FATAL_EVENTS = ["error", "unhandledrejection"];

export interface RecorderOptions {
  readonly world: World;
  readonly channelId: number;
  readonly folder: string;
  /** For all the recordings in the folder. */
  readonly maxBytes: number;
  readonly log: Pick<Log, "error">;
}

/** Undefined unless the flags ask for a recording. */
export function startRecording(
  world: World,
  channelId: number,
  { record: folder, recordMb = DEFAULT_RECORD_MB, log }: RecordFlags & Pick<RecorderOptions, "log">,
): Recorder | undefined {
  if (folder === undefined) return undefined;
  return new Recorder({ world, channelId, folder, maxBytes: recordMb * 1_000_000, log });
}

/** No method waits for the disk, and none throws: whatever goes wrong only ends the recording. */
export class Recorder implements AsyncDisposable {
  readonly #spool = new Spool((error) => this.#fail(error));
  readonly #block = new Writer(4096);
  readonly #tickBytesLimit: number;
  #blockTicks = 0;
  #fileTicks = 0;
  #tickBytes = 0;
  #stopped = false;

  /** Call between ticks. */
  constructor(private readonly options: RecorderOptions) {
    this.#tickBytesLimit = Math.min(MAX_TICK_BYTES, options.maxBytes * FILE_SHARE);
    for (const event of FATAL_EVENTS) addEventListener(event, this.#flushOnCrash);
    this.#attempt(() => this.#beginFile(hashWorld(options.world)));
  }

  heard(characterId: number, message: ClientMessage): void {
    this.#attempt(() => writeMessage(this.#block, Tag.Chat, characterId, message));
  }

  beforeStep(inbox: Inbox): void {
    this.#attempt(() => {
      for (const arrival of inbox) writeArrival(this.#block, arrival);
      this.#block.u8(Tag.Step);
    });
  }

  afterStep(): void {
    this.#attempt(() => {
      const hash = hashWorld(this.options.world);
      this.#block.u8(Tag.Hash);
      this.#block.u32(hash);
      const isFull = this.#tickBytes + this.#block.length >= this.#tickBytesLimit;
      if (++this.#fileTicks === FILE_TICKS || isFull) {
        this.#endFile();
        this.#beginFile(hash);
      } else if (++this.#blockTicks === BLOCK_TICKS) this.#endBlock();
    });
  }

  /** Resolves when the disk has caught up. For callers that tick faster than real time. */
  settled(): Promise<void> {
    return this.#spool.settled();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#attempt(() => this.#endFile());
    this.#stopped = true;
    for (const event of FATAL_EVENTS) removeEventListener(event, this.#flushOnCrash);
    await this.#spool.close();
  }

  /** An uncaught error is about to end the process, so write the tick that caused it. */
  readonly #flushOnCrash = (): void => {
    this.#attempt(() => {
      this.#endBlock();
      this.#spool.writeNow();
    });
    this.#stopped = true;
  };

  #beginFile(hash: number): void {
    const { world, channelId: channel, folder, maxBytes } = this.options;
    const { tick, terrain: { zone, seed } } = world;
    const header: Header = {
      ...{ channel, zone, seed, protocol: PROTOCOL_VERSION, fingerprint: terrainFingerprint() },
      ...{ tick, hash, startedAt: new Date().toISOString(), release: VERSION },
      ...PACKS.length > 0 && { packs: PACKS, content: CONTENT_HASH },
    };
    const checkpoint = saveWorld(world);
    // The limit is looked at after each tick, so a file can pass it. Twice is ample.
    const keepBytes = maxBytes - checkpoint.length - 2 * this.#tickBytesLimit;
    const path = join(folder, fileNameOf(header));
    this.#spool.beginFile(path, new TextEncoder().encode(JSON.stringify(header)), keepBytes);
    this.#spool.addBlock(checkpoint);
    this.#fileTicks = this.#tickBytes = 0;
    this.#beginBlock();
  }

  #endFile(): void {
    this.#block.u8(Tag.End);
    this.#endBlock();
  }

  #beginBlock(): void {
    this.#block.length = this.#blockTicks = 0;
    writeBlockStart(this.#block, this.options.world.tick + 1, Date.now());
  }

  #endBlock(): void {
    this.#tickBytes += this.#block.length + FRAME_BYTES;
    this.#spool.addBlock(this.#block.view().slice());
    this.#beginBlock();
  }

  #attempt(work: () => void): void {
    if (this.#stopped) return;
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(err: unknown): void {
    this.#stopped = true;
    const { log, folder } = this.options;
    log.error({ err, folder }, "the recording has stopped; the channel goes on");
  }
}
