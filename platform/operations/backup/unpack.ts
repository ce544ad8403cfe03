/** The lines of a backup file, or what the file is instead. */

import { Buffer } from "node:buffer";
import { causeOf } from "../../cause.ts";

const MAX_LINE_CHARACTERS = 60_000_000;
const GZIP = "\x1f\x8b";

/** Files that people take for a backup, by their first bytes read as Latin-1. */
const OTHER_FILES: readonly [begins: (head: string) => boolean, what: string][] = [
  [(head) => head === "", "it is empty"],
  [(head) => head.startsWith(GZIP), "it was gzipped twice, so unpack it once"],
  [(head) => head.startsWith("PK\x03\x04"), "it is a zip archive, so unpack it first"],
  [(head) => head.startsWith("ustar", 257), "it is a tar archive, so unpack it first"],
  [
    (head) => /^(\(\xb5\/\xfd|\xfd7zXZ|BZh\d|7z\xbc\xaf)/.test(head),
    "it is packed with zstd, xz, bzip2 or 7-Zip, so unpack it first",
  ],
  [
    (head) => /^(PGDMP|--\s+-- PostgreSQL database)/.test(head),
    "it is a dump by pg_dump, which pg_restore or psql loads",
  ],
  [
    (head) => /^(\xff\xfe|\xfe\xff|.\xef\xbf\xbd)/.test(head),
    "it was converted as text, as by > in PowerShell, so copy the original again",
  ],
  [
    (head) => /^\s*<(!doctype|html|\?xml)/i.test(head),
    "it is a web page, so its download may have failed",
  ],
];

/** A file that can be read, and cannot be restored. */
export class BadBackup extends Error {}

export function damaged(path: string, why: string): Error {
  return new BadBackup(`${path} is damaged: ${why}`);
}

export function foreign(path: string, why: string): Error {
  return new BadBackup(`${path} is not an Ilha backup: ${why}`);
}

/** The file may have been unpacked, as some browsers do, and then saved with other line ends. */
export async function* linesOf(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let partial = "";
  let isFirst = true;
  for await (const bytes of unpacked(path)) {
    if (isFirst) refuseOtherFile(path, bytes);
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      throw isFirst ? foreign(path, "it is not text") : damaged(path, "some of it is not text");
    }
    isFirst = false;
    const lines = text.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop()!;
    if (partial.length > MAX_LINE_CHARACTERS) throw damaged(path, "a line is too long");
    yield* lines.map((line) => line.endsWith("\r") ? line.slice(0, -1) : line);
  }
  if (isFirst) refuseOtherFile(path, new Uint8Array());
  if (partial !== "") yield partial;
}

function refuseOtherFile(path: string, bytes: Uint8Array): void {
  const head = Buffer.from(bytes.subarray(0, 512)).toString("latin1");
  const [, what] = OTHER_FILES.find(([begins]) => begins(head)) ?? [];
  if (what) throw foreign(path, what);
}

async function* unpacked(path: string): AsyncGenerator<Uint8Array> {
  const unreadable = (cause: unknown): never => {
    throw new Error(`cannot read the backup: ${causeOf(cause)}`, { cause });
  };
  if ((await Deno.stat(path).catch(unreadable)).isDirectory) {
    throw foreign(path, "it is a folder. A data folder keeps its backups in backups/");
  }
  const file = await Deno.open(path).catch(unreadable);
  const head = Buffer.alloc(GZIP.length);
  await file.read(head).catch(unreadable);
  await file.seek(0, Deno.SeekMode.Start).catch(unreadable);
  if (head.toString("latin1") !== GZIP) return yield* file.readable;
  try {
    yield* file.readable.pipeThrough(new DecompressionStream("gzip"));
  } catch (error) {
    throw damaged(path, `it is cut short or altered, for gzip says: ${causeOf(error)}`);
  }
}
