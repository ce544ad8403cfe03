/**
 * A backup is gzipped lines of text:
 *
 *     {"format":"ilha-backup","schemaVersion":5,"createdAt":"…","columns":{…},"lastIds":{…}}
 *     accounts 2 [{"id":1,…},{"id":2,…}]      a page: table, number of rows, the rows as JSON
 *     …
 *     end <SHA-256 of all the lines above, in hex>
 */

import { createHash } from "node:crypto";
import { z } from "zod";
import { causeOf } from "../../cause.ts";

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

const MAX_LINE_CHARACTERS = 60_000_000;

/** Writes beside `path` and renames at the end, so that `path` is only ever a whole backup. */
export async function writeBackupFile(
  path: string,
  produce: (write: (part: Header | Page) => Promise<void>) => Promise<void>,
): Promise<void> {
  const draft = `${path}.${Deno.pid}.partial`;
  const unwritable = (cause: unknown): never => {
    throw new Error(`cannot write the backup ${path}: ${causeOf(cause)}`, { cause });
  };
  // It holds password hashes.
  using file = await Deno.open(draft, { write: true, createNew: true, mode: 0o600 })
    .catch(unwritable);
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
  for await (const line of linesOf(path)) {
    const page = /^([a-z_]+) (\d+) (?=\[)/.exec(line);
    if (state === "header") {
      yield parseHeader(path, line);
      state = "pages";
    } else if (state === "pages" && page !== null) {
      yield { table: page[1], rowCount: Number(page[2]), json: line.slice(page[0].length) };
    } else if (state === "pages" && line === `end ${hash.copy().digest("hex")}`) {
      state = "ended";
    } else throw damaged(path, "its checksum does not match");
    hash.update(`${line}\n`);
  }
  if (state !== "ended") throw damaged(path, "it is cut short");
}

function parseHeader(path: string, line: string): Header {
  try {
    return HEADER.parse(JSON.parse(line));
  } catch {
    throw damaged(path, "it doesn't begin like one");
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const file = await Deno.open(path).catch((cause) => {
    throw new Error(`cannot read the backup: ${causeOf(cause)}`, { cause });
  });
  const text = file.readable.pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }));
  let partial = "";
  try {
    for await (const chunk of text) {
      const lines = chunk.split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop()!;
      if (partial.length > MAX_LINE_CHARACTERS) throw new Error("a line is too long");
      yield* lines;
    }
  } catch (error) {
    throw damaged(path, causeOf(error));
  }
}

function damaged(path: string, why: string): Error {
  return new Error(`${path} is damaged or is not an Ilha backup: ${why}`);
}
