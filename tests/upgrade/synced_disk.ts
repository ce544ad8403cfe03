/**
 * Watches this process's syncs under a folder, and can write out what a power cut would leave at
 * worst: each file as it was at its last sync, and in each folder the names that its last sync saw.
 * It needs Linux, to find the file behind a descriptor.
 */

import fs from "node:fs";
import { join } from "node:path";

export class SyncedDisk implements Disposable {
  /** By inode: a file's bytes, or a folder's entries. */
  readonly #synced = new Map();
  readonly #undo = new DisposableStack();
  readonly #root;

  constructor(root) {
    this.#root = identify(root);
    const record = (path) => {
      const { id, isDirectory } = identify(path);
      const entries = () => fs.readdirSync(path).map((name) => [name, identify(join(path, name))]);
      this.#synced.set(id, isDirectory ? entries() : Deno.readFileSync(path));
    };
    for (const name of ["fsyncSync", "fdatasyncSync"]) {
      this.#replace(fs, name, () => (fd) => record(`/proc/self/fd/${fd}`));
    }
    this.#replace(Deno, "open", (open) => async (path, options) => {
      const file = await open(path, options);
      return Object.assign(file, { sync: () => Promise.resolve(record(path)) });
    });
  }

  /** Writes what would be left into the new folder `target`. */
  cutPower(target, { id, isDirectory } = this.#root) {
    const contents = this.#synced.get(id);
    if (!isDirectory) return Deno.writeFileSync(target, contents ?? new Uint8Array());
    Deno.mkdirSync(target, { mode: 0o700 });
    for (const [name, entry] of contents ?? []) this.cutPower(join(target, name), entry);
  }

  [Symbol.dispose]() {
    this.#undo.dispose();
  }

  #replace(owner, name, wrap) {
    const original = owner[name];
    owner[name] = wrap(original);
    this.#undo.defer(() => owner[name] = original);
  }
}

/** A deleted file's inode may be given out again. */
function identify(path) {
  const stats = fs.statSync(path);
  return { id: `${stats.ino} ${stats.birthtimeMs}`, isDirectory: stats.isDirectory() };
}
