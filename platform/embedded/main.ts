import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../cause.ts";
import { command, PARENT_GONE, runCommand, stopRequested } from "../cli.ts";
import { DATABASE_URL, readEnvironment } from "../config.ts";
import { randomToken } from "../secrets.ts";
import { autovacuum, AUTOVACUUM_EVERY_MS } from "./autovacuum.ts";
import { Backend } from "./backend.ts";
import { claimFolder, filesOf, lockedError, publishAddress, withdrawAddress } from "./folder.ts";
import { Gate, limitsThatFit } from "./gate.ts";

/** How long orphaned programs get to finish saving. */
const LINGER_MS = 30_000;

async function serve({ data: folder }: { data: string }): Promise<void> {
  const stop = stopRequested();
  // The address of an earlier run, to be served again.
  const formerUrl =
    readEnvironment({ ILHA_EMBEDDED_URL: DATABASE_URL.optional() }).ILHA_EMBEDDED_URL;
  const claim = await claimFolder(folder);
  if ("holder" in claim) throw lockedError(folder, claim.holder);
  using _lock = claim.lock;
  const backend = await Backend.open(filesOf(folder)).catch((cause) => {
    throw new Error(`cannot open the database in ${folder}: ${causeOf(cause)}`, { cause });
  });
  const former = formerUrl ? new URL(formerUrl) : undefined;
  const password = former?.password ?? randomToken(24);
  const limits = limitsThatFit(join(filesOf(folder), "PG_VERSION"));
  const gate = new Gate(backend, Number(former?.port ?? 0), password, limits);
  const url = `postgres://postgres:${password}@127.0.0.1:${gate.port}/postgres`;
  await publishAddress(folder, { url, pid: Deno.pid });
  console.log(url);

  let reason: string | undefined;
  const stopped = new AbortController();
  stop.then((why) => (reason = why, stopped.abort()));
  while (await sleep(AUTOVACUUM_EVERY_MS, true, stopped).catch(() => false)) {
    await autovacuum(backend, gate.lock);
  }

  withdrawAddress(folder);
  // When the realm's parent is killed, all its programs stop at once. Wait for them to save.
  const deadline = performance.now() + (reason === PARENT_GONE ? LINGER_MS : 0);
  while (gate.clients > 0 && performance.now() < deadline) await sleep(50);
  await gate.close();
  await backend.close();
}

await runCommand(
  command("database", "Serves a data folder's embedded database, and prints its address.")
    .option("--data <DIR>", "the data folder", "data")
    .action(serve),
);
