import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { causeOf } from "../cause.ts";
import { syncFolder, syncTree } from "../disk.ts";
import { addFsync, Errno } from "./fsync.ts";
import { dropSnapshots } from "./snapshot.ts";
import { encode, split, typeOf } from "./wire.ts";

/** What the backend said to one message. */
export interface Answer {
  messages: Buffer[];
  /** Whether it now stands between transactions, so that another client may use it. */
  idle: boolean;
}

const SYNC = encode("S");
const ROLLBACK = encode("Q", "rollback");
const IDLE = "I".charCodeAt(0);
const REPORTED_SETTINGS = [
  "server_version",
  "server_encoding",
  "client_encoding",
  "DateStyle",
  "TimeZone",
  "integer_datetimes",
  "standard_conforming_strings",
];

/** The most files that Postgres keeps open. */
export const MAX_OPEN_FILES = 100;

const SETTINGS = {
  timezone: "UTC",
  wal_sync_method: "fsync",
  max_files_per_process: MAX_OPEN_FILES,
  // An ANALYZE blocks every client while it reads 300 pages for each unit of this.
  default_statistics_target: 10,
  // Reading a page costs the same in any order here, and with the default, joins scan whole tables.
  random_page_cost: 1.1,
};
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]),
];

/** PGlite: one Postgres backend in WebAssembly, which can serve one client at a time. */
export class Backend {
  private constructor(
    private readonly pglite: PGlite,
    /** The settings that Postgres reports to a client when it connects. */
    readonly settings: [name: string, value: string][],
  ) {}

  /** Opens the files in `directory`, creating them on first use. The caller has locked the folder. */
  static async open(directory: string): Promise<Backend> {
    // A first start that was cut short leaves files that can never be opened, and no data.
    const unfinished = `${directory}.unfinished`;
    if (!existsSync(directory)) await Deno.writeTextFile(unfinished, "");
    else if (existsSync(unfinished)) await Deno.remove(directory, { recursive: true });
    await syncFolder(dirname(directory));
    const pglite = await startPglite(directory);
    if (existsSync(unfinished)) {
      // PGlite copies a new database's files into place, so Postgres has synced none of them.
      await syncTree(directory);
      await syncFolder(dirname(directory));
      await Deno.remove(unfinished);
      await syncFolder(dirname(directory));
    }
    await pglite.exec(dropSnapshots(0));
    const { rows } = await pglite.query<[string, string]>(
      "select name, setting from pg_settings where name = any($1)",
      [REPORTED_SETTINGS],
      { rowMode: "array" },
    );
    return new Backend(pglite, rows);
  }

  async run(message: Uint8Array): Promise<Answer> {
    const chunks: Buffer[] = [];
    await this.pglite.execProtocolRawStream(message, {
      syncToFs: false,
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    const all = [...split(Buffer.concat(chunks))];
    // After an error PGlite says ReadyForQuery at once. Postgres says it only to Query and Sync.
    const messages = all.filter((answer) => typeOf(answer) !== "Z");
    const endsRequest = typeOf(message) === "Q" || typeOf(message) === "S";
    const ready = endsRequest ? all.findLast((answer) => typeOf(answer) === "Z") : undefined;
    if (ready) messages.push(ready);
    return { messages, idle: ready?.[5] === IDLE };
  }

  /** Undoes whatever a client left half done. */
  async reset(): Promise<void> {
    // A bare Sync would commit a statement that was executed but not yet synced: fail it first.
    await this.run(encode("P", "", "abandoned", new Uint8Array(2)));
    await this.run(SYNC);
    await this.run(ROLLBACK);
  }

  /** Runs statements of our own, and gives the first column. The caller must hold the lock. */
  async execute(statements: string): Promise<string[]> {
    const results = await this.pglite.exec(statements, { rowMode: "array" });
    return results.flatMap(({ rows }) => rows.map((row) => String(row[0])));
  }

  close(): Promise<void> {
    return this.pglite.close();
  }
}

/** PGlite doesn't report why Postgres stopped, as on a full disk, so the cause is read from its log. */
function startPglite(directory: string): Promise<PGlite> {
  let lastFatal: string | undefined;
  const explain = (error: unknown): string =>
    causeOf(Object(error).errno === Errno.ENOSPC ? "No space left on device" : lastFatal ?? error);
  const setup: Extension["setup"] = (_pglite, options) =>
    Promise.resolve({
      emscriptenOpts: {
        ...options,
        preRun: [...options.preRun, addFsync],
        printErr(line: string): void {
          lastFatal = /^[^\t]*?\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? lastFatal;
        },
        // It must end the process: PGlite would run the dead backend again, for ever.
        onAbort(what: unknown): never {
          console.error(`database: the database in ${directory} had to stop: ${explain(what)}`);
          Deno.exit(1);
        },
      },
    });
  return PGlite.create({
    extensions: { ilha: { name: "ilha", setup } },
    dataDir: directory,
    startParams: START_PARAMETERS,
  }).catch((cause) => {
    throw new Error(explain(cause), { cause });
  });
}
