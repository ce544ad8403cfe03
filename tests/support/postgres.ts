/** A throwaway Postgres server, from the binaries installed on this machine. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { connect } from "../../platform/database/mod.ts";
import { findProgram } from "./programs.ts";
import { freePorts } from "./ports.ts";
import { until } from "./wait.ts";

export interface PostgresServer {
  /** A superuser's connection to the database `postgres`. */
  url: string;
  /** Holds its socket, and its files under `data/`. */
  folder: string;
  /** Takes it down for a while, by a shutdown or as if it had crashed, and waits for its return. */
  restart(how: "shutdown" | "crash", downSeconds: number): Promise<void>;
  /** Stops the server and deletes its files. It also does so by itself when this process ends. */
  stop(): Promise<void>;
}

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const NOBODY_ID = 65534;
const QUICK = "-F -c full_page_writes=off -c shared_buffers=32MB";

// The shell cleans up however this process ends, because its input then closes. Until then, each
// line of its input asks for a restart.
const SERVE = `
  trap '' INT TERM HUP
  echo "$PASSWORD" > password
  "$BIN/initdb" -D data -U ilha -A scram-sha-256 --pwfile password -E UTF8 --locale C -N >&2 || exit
  serve() {
    "$BIN/postgres" -D data -p "$PORT" -h 127.0.0.1 -k "$PWD" -c max_connections=300 \\
      $SETTINGS > log 2>&1 &
  }
  serve
  while read -r signal seconds; do kill -"$signal" $!; wait; sleep "$seconds"; serve; done
  kill -QUIT $!; wait; rm -rf "$PWD"`;

/** The folder that holds `initdb` and `postgres`, if this machine has one. */
export function findPostgres(): string | undefined {
  const given = Deno.env.get("POSTGRES_BIN");
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort() : [];
  const onPath = findProgram("initdb");
  const folders = given ? [given] : [
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
    ...(onPath ? [join(Deno.realPathSync(onPath), "..")] : []),
  ];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

/** For a task that can't do without one. Only a `durable` one waits for the disk, as a realm's does. */
export function requirePostgres({ durable = false } = {}): Promise<PostgresServer> {
  const bin = findPostgres();
  if (bin) return startPostgres(bin, durable);
  throw new Error("found no Postgres: install it, or set POSTGRES_BIN to the folder of initdb");
}

export async function startPostgres(bin: string, durable = false): Promise<PostgresServer> {
  const folder = await Deno.makeTempDir({ prefix: "ilha-postgres-" });
  // Postgres refuses to run as root.
  const user = Deno.uid() === 0 ? { uid: NOBODY_ID, gid: NOBODY_ID } : undefined;
  if (user) await Deno.chown(folder, user.uid, user.gid);
  const [port, password] = [freePorts(), crypto.randomUUID()];
  const shell = new Deno.Command("sh", {
    args: ["-c", `{ ${SERVE}\n} 2> errors`],
    cwd: folder,
    env: { BIN: bin, PORT: String(port), PASSWORD: password, SETTINGS: durable ? "" : QUICK },
    stdin: "piped",
    stdout: "null",
    stderr: "null",
    detached: true,
    ...user,
  }).spawn();
  let exited = false;
  shell.status.then(() => exited = true);
  const url = `postgres://ilha:${password}@127.0.0.1:${port}/postgres`;
  const what = `Postgres in ${folder}`;
  await until(async () => exited || await startTimeOf(url), { what });
  if (exited) throw new Error(`initdb failed: ${await Deno.readTextFile(join(folder, "errors"))}`);
  shell.unref();
  return {
    url,
    folder,
    async restart(how, downSeconds) {
      const before = await startTimeOf(url);
      const writer = shell.stdin.getWriter();
      const line = `${how === "crash" ? "QUIT" : "INT"} ${downSeconds}\n`;
      await writer.write(new TextEncoder().encode(line)).finally(() => writer.releaseLock());
      await until(async () => await startTimeOf(url) !== before, { what, everyMs: 200 });
    },
    async stop() {
      shell.ref();
      await shell.stdin.close();
      await shell.status;
    },
  };
}

async function startTimeOf(url: string): Promise<string> {
  const probe = connect(url);
  const [{ at }] = await probe`select pg_postmaster_start_time()::text as at`
    .finally(() => probe.end({ timeout: 0 }));
  return at;
}
