/**
 * A backup is gzipped lines of text:
 *
 *     {"format":"ilha-backup","schemaVersion":5,"createdAt":"…","columns":{…},"lastIds":{…}}
 *     accounts 2 [{"id":1,…},{"id":2,…}]      a page: table, number of rows, the rows as JSON
 *     …
 *     end <SHA-256 of all the lines above, in hex>
 */

import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { causeOf } from "../../cause.ts";
import { syncFolder } from "../../disk.ts";
import { SCHEMA_VERSION } from "../../migrations/mod.ts";
import { BadBackup, damaged, foreign, linesOf } from "./unpack.ts";

const HEADER = z.object({
  format: z.literal("ilha-backup"),
  schemaVersion: z.int(),
  createdAt: z.iso.datetime(),
  /** By table. A column added by a later schema takes its default. */
  columns: z.record(z.string(), z.array(z.string().regex(/^[a-z_0-9]+$/))),
  /** The last id given out in each table that numbers its rows, so that none is used again. */
  lastIds: z.record(z.string(), z.int().min(0)),
});

export type Header = z.infer<typeof HEADER>;

export interface Page {
  readonly table: string;
  readonly rowCount: number;
  /** A JSON array as Postgres wrote it. It is never parsed here, so no number loses a digit. */
  readonly json: string;
}

/** Writes beside `path` and renames at the end, so that `path` is only ever a whole backup. */
export async function writeBackupFile(
  path: string,
  produce: (write: (part: Header | Page) => Promise<void>) => Promise<void>,
): Promise<void> {
  const draft = `${path}.${Deno.pid}.partial`;
  const unwritable = (cause: unknown): never => {
    throw new Error(`cannot write the backup ${path}: ${causeOf(cause)}`, { cause });
  };
  await removeAbandonedDrafts(path).catch(() => {});
  // It holds password hashes.
  using file = await Deno.open(draft, { write: true, createNew: true, mode: 0o600 })
    .catch(unwritable);
  await file.tryLock(true).catch(() => {});
  const gzip = new CompressionStream("gzip");
  const piped = gzip.readable.pipeTo(sinkOf(file, unwritable));
  piped.catch(() => {});
  const writer = gzip.writable.getWriter();
  const hash = createHash("sha256");
  const encoder = new TextEncoder();
  try {
    await produce(async (part) => {
      const line = "json" in part
        ? `${part.table} ${part.rowCount} ${part.json}\n`
        : `${JSON.stringify(part)}\n`;
      const bytes = encoder.encode(line);
      hash.update(bytes);
      await writer.write(bytes);
    });
    await writer.write(encoder.encode(`end ${hash.digest("hex")}\n`));
    await writer.close();
    await piped;
    await file.sync().catch(unwritable);
    await Deno.rename(draft, path);
  } catch (error) {
    await writer.abort().catch(() => {});
    await piped.catch(() => {});
    await Deno.remove(draft);
    throw error;
  }
  await syncFolder(dirname(path)).catch(unwritable);
}

/** Those of backups that were killed, in the same folder. A draft in use is locked. */
async function removeAbandonedDrafts(path: string): Promise<void> {
  for await (const { name, isFile } of Deno.readDir(dirname(path))) {
    const [, target] = /^(.+)\.\d+\.partial$/.exec(name) ?? [];
    if (!isFile || target !== basename(path) && !target?.endsWith(".backup.gz")) continue;
    const draft = join(dirname(path), name);
    using file = await Deno.open(draft);
    if (await file.tryLock(true)) await Deno.remove(draft);
  }
}

/** `file.writable` holds its last bytes back until it closes the file, too late for a sync. */
function sinkOf(file: Deno.FsFile, onError: (cause: unknown) => never): WritableStream<Uint8Array> {
  return new WritableStream({
    async write(bytes): Promise<void> {
      while (bytes.length > 0) bytes = bytes.subarray(await file.write(bytes).catch(onError));
    },
  });
}

/** The header, then the pages. Damage may show only at the end, so trust none of it until then. */
export async function* readBackupFile(path: string): AsyncGenerator<Header | Page> {
  const hash = createHash("sha256");
  let state: "header" | "pages" | "ended" = "header";
  // Thrown only if another line follows. A bad last line is where the file was cut.
  let fault: Error | undefined;
  for await (const line of linesOf(path)) {
    if (fault) throw fault;
    const page = /^([a-z_]+) (\d+) (?=\[)/.exec(line);
    if (state === "header") {
      const header = parseHeader(path, line);
      if (header) yield header;
      else fault = damaged(path, "its first line was altered");
      state = "pages";
    } else if (state === "ended") {
      if (line !== "") throw damaged(path, "something follows its last line");
    } else if (page !== null && line.endsWith("]")) {
      yield { table: page[1], rowCount: Number(page[2]), json: line.slice(page[0].length) };
    } else if (/^end \w{64}$/.test(line)) {
      if (line.slice(4) !== hash.copy().digest("hex")) {
        throw damaged(path, "its checksum does not match, so it was altered");
      }
      state = "ended";
    } else fault = damaged(path, "one of its lines was altered");
    hash.update(`${line}\n`);
  }
  if (state !== "ended") throw damaged(path, "it is cut short");
}

function parseHeader(path: string, line: string): Header | undefined {
  if (!line.includes('"ilha-backup"')) throw foreign(path, "it doesn't begin like one");
  // Before the rest, which a newer release may write in another way.
  const version = Number(/"schemaVersion":(\d+)/.exec(line)?.[1]);
  if (version > SCHEMA_VERSION) {
    throw new BadBackup(
      `${path} has schema version ${version}, from a newer release: upgrade Ilha`,
    );
  }
  try {
    return HEADER.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
