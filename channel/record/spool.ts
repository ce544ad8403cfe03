/** Takes blocks from the tick at once, and writes them when the disk gets round to it. */

import { dirname } from "node:path";
import { FRAME_BYTES, frameBlock, OPENING } from "./blocks.ts";
import { makeRoom } from "./folder.ts";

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
  readonly #failed: (error: unknown) => void;
  readonly #queue: Waiting[] = [];
  #waitingBytes = 0;
  #path = "";
  #offset = 0;
  #file?: Deno.FsFile;
  #writing?: Promise<void>;

  /** After `failed`, give it nothing more. */
  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  beginFile(path: string, header: Uint8Array<ArrayBuffer>, keepBytes: number): void {
    this.#path = path;
    this.#offset = 0;
    this.#add(header, keepBytes);
  }

  /** The payload is the spool's from now on. Throws if too much is waiting. */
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
      this.#failed(error);
    }
    this.#writing = undefined;
  }

  async #write(waiting: Waiting): Promise<void> {
    const { path, payload, keepBytes } = waiting;
    if (keepBytes !== undefined) {
      this.#file?.close();
      this.#file = undefined;
      await makeRoom(dirname(path), keepBytes);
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
