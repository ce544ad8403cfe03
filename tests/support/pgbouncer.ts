/** A real PgBouncer in transaction mode, in front of one of the test's own databases. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { connect } from "../../platform/database/mod.ts";
import { temporaryFolder } from "./embedded.ts";
import { freePorts } from "./ports.ts";
import { findProgram } from "./programs.ts";
import { until } from "./wait.ts";

export interface Pooler extends AsyncDisposable {
  /** The database's URL, through the pooler. */
  readonly url: string;
}

/** Debian puts it where only root's `PATH` looks. */
export function findPgBouncer(): string | undefined {
  return findProgram("pgbouncer") ?? ["/usr/sbin/pgbouncer"].find(existsSync);
}

/** It has fewer connections to the server than a realm has to it, so clients swap them often. */
export async function startPgBouncer(databaseUrl: string): Promise<Pooler> {
  await using stack = new AsyncDisposableStack();
  const { path: folder } = stack.use(await temporaryFolder());
  const { hostname, port: serverPort, username, password } = new URL(databaseUrl);
  const port = freePorts();
  const settings = `
[databases]
* = host=${hostname} port=${serverPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${join(folder, "users")}
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`;
  await Deno.chmod(folder, 0o755);
  await Deno.writeTextFile(join(folder, "settings"), settings);
  await Deno.writeTextFile(join(folder, "users"), `"${username}" "${password}"\n`);
  const child = new Deno.Command(findPgBouncer()!, {
    // It refuses to run as root.
    args: ["--quiet", ...Deno.uid() === 0 ? ["--user", "nobody"] : [], join(folder, "settings")],
  }).spawn();
  stack.defer(async () => {
    child.kill("SIGKILL");
    await child.status;
  });
  const url = Object.assign(new URL(databaseUrl), { hostname: "127.0.0.1", port }).href;
  const probe = connect(url);
  await until(() => probe`select 1`, { what: "PgBouncer" }).finally(() => probe.end());
  return Object.assign(stack.move(), { url });
}
