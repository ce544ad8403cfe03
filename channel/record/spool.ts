/** Queues blocks so that the tick never waits for the disk, and bounds the folder that they go to. */

import { dirname, join } from "node:path";
import { EXTENSION, FRAME_BYTES, frameBlock, OPENING } from "./blocks.ts";
import type { Header } from "./schemas.ts";

/** A disk that falls this far behind ends the recording. */
const MAX_WAITING_BYTES = 64 * 1024 * 1024;
/** It holds the loot seed and whispers. */
const OWNER_ONLY = 0o600;

interface Waiting {
  readonly path: string;
  readonly offset: number;
  readonly payload: Uint8Array<ArrayBuffer>;
  /** On a file's first block: how much of the older files may stay. */
  readonly keepBytes?: number;
}

export class Spool {
  readonly #queue: Waiting[] = [];
  #waitingBytes = 0;
  #path = "";
  #offset = 0;
  #file?: Deno.FsFile;
  #writing?: Promise<void>;

  /** After `failed`, give it nothing more. */
  constructor(private readonly failed: (error: unknown) => void) {}

  beginFile(path: string, header: Uint8Array<ArrayBuffer>, keepBytes: number): void {
    this.#path = path;
    this.#offset = 0;
    this.#add(header, keepBytes);
  }

  /** The caller must not change the payload afterwards. Throws if too much is waiting. */
  addBlock(payload: Uint8Array<ArrayBuffer>): void {
    this.#add(payload);
  }

  /** Resolves when nothing waits. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  async close(): Promise<void> {
    await this.settled();
    this.#file?.close();
    this.#file = undefined;
  }

  /** For a process about to die. A write still under way puts the same bytes in the same place. */
  writeNow(): void {
    for (const waiting of this.#queue) {
      using file = Deno.openSync(waiting.path, { write: true, create: true, mode: OWNER_ONLY });
      file.seekSync(waiting.offset, Deno.SeekMode.Start);
      let bytes = bytesOf(waiting);
      while (bytes.length > 0) bytes = bytes.subarray(file.writeSync(bytes));
    }
  }

  #add(payload: Uint8Array<ArrayBuffer>, keepBytes?: number): void {
    if (this.#waitingBytes > MAX_WAITING_BYTES) throw new Error("the disk is too slow");
    this.#queue.push({ path: this.#path, offset: this.#offset, payload, keepBytes });
    this.#offset += (this.#offset === 0 ? OPENING.length : 0) + payload.length + FRAME_BYTES;
    this.#waitingBytes += payload.length;
    this.#writing ??= this.#drain();
  }

  async #drain(): Promise<void> {
    try {
      for (; this.#queue.length > 0; this.#queue.shift()) {
        await this.#write(this.#queue[0]);
        this.#waitingBytes -= this.#queue[0].payload.length;
      }
    } catch (error) {
      this.#queue.length = 0;
      this.failed(error);
    }
    this.#writing = undefined;
  }

  async #write(waiting: Waiting): Promise<void> {
    const { path, payload, keepBytes } = waiting;
    if (keepBytes !== undefined) {
      this.#file?.close();
      this.#file = undefined;
      await pruneFolder(dirname(path), keepBytes);
      this.#file = await Deno.open(path, { write: true, createNew: true, mode: OWNER_ONLY });
    }
    let bytes = bytesOf(waiting, new Uint8Array(await crypto.subtle.digest("SHA-256", payload)));
    while (bytes.length > 0) bytes = bytes.subarray(await this.#file!.write(bytes));
  }
}

function bytesOf({ offset, payload }: Waiting, digest?: Uint8Array): Uint8Array {
  const block = frameBlock(payload, digest);
  return offset === 0 ? Uint8Array.of(...OPENING, ...block) : block;
}

/** Only files with such names are counted or deleted. Rename a file to keep it. */
const RECORDING_NAME = /^\d{8}T\d{6}Z-[a-z]+-\d+-\d+\.ilharec$/;

/** Sorts by time: `20270131T120000Z-forest-7-9000.ilharec` is channel 7 from tick 9,000. */
export function fileNameOf({ startedAt, zone, channel, tick }: Header): string {
  return `${startedAt.replace(/[-:]|\.\d+/g, "")}-${zone}-${channel}-${tick}${EXTENSION}`;
}

/** Makes the folder, and deletes the recordings written longest ago until the rest fit. */
export async function pruneFolder(folder: string, keepBytes: number): Promise<void> {
  await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
  const files = [];
  for await (const { name, isFile } of Deno.readDir(folder)) {
    if (!isFile || !RECORDING_NAME.test(name)) continue;
    const path = join(folder, name);
    const info = await Deno.stat(path).catch(ignoreMissing);
    if (info) files.push({ path, size: info.size, writtenMs: Number(info.mtime) });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  files.sort((a, b) => b.writtenMs - a.writtenMs || compare(b.path, a.path));
  for (const { path, size } of files) {
    keepBytes -= size;
    if (keepBytes < 0) await Deno.remove(path).catch(ignoreMissing);
  }
}

/** Another channel may be deleting the same files. */
function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof Deno.errors.NotFound)) throw error;
}
