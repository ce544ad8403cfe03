/** Lists and reads a pack's files, within limits, and never outside its folder. */

import { join, resolve, sep } from "node:path";

const MAX_ENTRIES = 2000;
const MAX_DEPTH = 4;
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_TOTAL_BYTES = { text: 2 * 1024 * 1024, model: 32 * 1024 * 1024 };

/** A file that can't be used. Its message follows the file's name. */
export class FileError extends Error {}

export class PackFolder {
  readonly #readBytes = { text: 0, model: 0 };

  /** `names` are from the folder, with forward slashes. */
  private constructor(private readonly root: string, readonly names: readonly string[]) {}

  /** Leaves out hidden files and an editor's backups, and follows no link to a folder. */
  static open(path: string): PackFolder {
    let root: string;
    try {
      root = Deno.realPathSync(path);
    } catch {
      throw new Error(`there is no folder ${resolve(path)}`);
    }
    if (!Deno.statSync(root).isDirectory) {
      throw new Error(`${resolve(path)} is a file: name the folder that holds pack.yaml`);
    }
    const names: string[] = [];
    let entries = 0;
    const walk = (parts: readonly string[]): void => {
      for (const { name, isDirectory } of Deno.readDirSync(join(root, ...parts))) {
        if (/^([.~#]|__MACOSX$)/.test(name)) continue;
        if (++entries > MAX_ENTRIES || parts.length > MAX_DEPTH) {
          throw new Error(
            `${root} is too large for a pack: ${MAX_ENTRIES} files, ${MAX_DEPTH} folders deep`,
          );
        }
        if (isDirectory) walk([...parts, name]);
        else names.push([...parts, name].join("/"));
      }
    };
    walk([]);
    return new PackFolder(root, names.sort());
  }

  /** The file that a name means on any system: whatever its slashes, case and form of accents. */
  find(written: string): string | undefined {
    const plain = (name: string): string =>
      name.normalize().replaceAll("\\", "/").replace(/^\.\//, "").toLowerCase();
    return this.names.find((name) => name === written) ??
      this.names.find((name) => plain(name) === plain(written));
  }

  /** Throws `FileError`. */
  read(name: string, kind: keyof typeof MAX_TOTAL_BYTES): Uint8Array {
    try {
      const path = Deno.realPathSync(join(this.root, name));
      if (!path.startsWith(this.root + sep)) {
        throw new Error("is a link that leads out of the pack");
      }
      const { isFile, size } = Deno.statSync(path);
      if (!isFile) throw new Error("is not an ordinary file");
      if (size > MAX_FILE_BYTES) {
        throw new Error(`is over the limit of ${megabytes(MAX_FILE_BYTES)}`);
      }
      if ((this.#readBytes[kind] += size) > MAX_TOTAL_BYTES[kind]) {
        throw new Error(`takes the pack's ${kind} files over ${megabytes(MAX_TOTAL_BYTES[kind])}`);
      }
      return Deno.readFileSync(path);
    } catch (error) {
      const { message, name: type } = error as Error;
      throw new FileError(type === "Error" ? message : `can't be read: ${message}`);
    }
  }
}

function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}
