/** What visitors and players do while a benchmark loads the realm, each timed over and over. */

import { setTimeout as sleep } from "node:timers/promises";
import type { GameClient } from "../../client/net/mod.ts";
import { until } from "../../tests/support/wait.ts";
import { percentile } from "./figures.ts";

/** A saving player discards these one at a time. */
export const SPARE_STACK = { item: "timber", refine: 0, count: 9999 };

const GAP_MS = 200;
const LIMIT_MS = 15_000;

/** False if there was nothing to time. It throws if it failed. */
export type Probe = () => Promise<boolean>;

export async function viewPage(url: string, cookie = "", limitMs = LIMIT_MS): Promise<true> {
  const signal = AbortSignal.timeout(limitMs);
  const response = await fetch(url, { headers: { cookie }, redirect: "manual", signal });
  await response.bytes();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return true;
}

/** From a request to the news of its commit. False if the client was not playing throughout. */
export async function save(client: GameClient, limitMs = LIMIT_MS): Promise<boolean> {
  const { game, status } = client;
  if (status.state !== "playing") return false;
  const before = game.countOf(SPARE_STACK);
  client.send({ type: "discard", ...SPARE_STACK, count: 1 });
  const isOver = (): boolean => client.status !== status || game.countOf(SPARE_STACK) < before;
  await until(isOver, { what: "a save", everyMs: 5, timeoutMs: limitMs });
  return client.status === status;
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** Repeats a probe until `done`, and gives its figures, with `name` before each. */
export async function timeUntil(
  done: AbortSignal,
  name: string,
  probe: Probe,
): Promise<Record<string, number>> {
  const samplesMs: number[] = [];
  let failures = 0;
  do {
    const startMs = performance.now();
    const counts = await probe().catch(() => ++failures);
    if (counts) samplesMs.push(performance.now() - startMs);
    await sleep(GAP_MS);
  } while (!done.aborted);
  return {
    [`${name}P50Ms`]: percentile(samplesMs, 0.5),
    [`${name}MaxMs`]: percentile(samplesMs, 1),
    [`${name}Failures`]: failures,
  };
}
