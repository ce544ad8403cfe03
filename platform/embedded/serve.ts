import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../cause.ts";
import { PARENT_GONE } from "../cli.ts";
import { Backend } from "./backend.ts";
import { claimFolder, filesOf, lockedError, publishAddress, withdrawAddress } from "./folder.ts";
import { Gate, limitsThatFit } from "./gate.ts";
import { keepUp, UPKEEP_EVERY_MS } from "./upkeep.ts";

export interface ServeOptions {
  folder: string;
  /** The address of an earlier run, to be served again. */
  formerUrl?: string;
  onReady(url: string): void;
  stop: Promise<string>;
}

/** How long orphaned programs get to finish saving. */
const LINGER_MS = 30_000;

/** Serves the folder's database until `stop`. */
export async function serve({ folder, formerUrl, onReady, stop }: ServeOptions): Promise<void> {
  const claim = await claimFolder(folder);
  if ("holder" in claim) throw lockedError(folder, claim.holder);
  using _lock = claim.lock;
  const backend = await Backend.open(filesOf(folder)).catch((cause) => {
    throw new Error(`cannot open the database in ${folder}: ${causeOf(cause)}`, { cause });
  });
  const former = formerUrl ? new URL(formerUrl) : undefined;
  const password = former?.password ?? randomBytes(24).toString("base64url");
  const limits = limitsThatFit(join(filesOf(folder), "PG_VERSION"));
  const gate = new Gate(backend, Number(former?.port ?? 0), password, limits);
  const url = `postgres://postgres:${password}@127.0.0.1:${gate.port}/postgres`;
  await publishAddress(folder, { url, pid: Deno.pid });
  onReady(url);

  let reason: string | undefined;
  const stopped = new AbortController();
  stop.then((why) => (reason = why, stopped.abort()));
  while (await sleep(UPKEEP_EVERY_MS, true, stopped).catch(() => false)) {
    await keepUp(backend, gate.turns);
  }

  withdrawAddress(folder);
  // When the realm's parent is killed, all its programs learn of it at once: outlast the others.
  const deadline = performance.now() + (reason === PARENT_GONE ? LINGER_MS : 0);
  while (gate.clients > 0 && performance.now() < deadline) await sleep(50);
  await gate.close();
  await backend.close();
}
