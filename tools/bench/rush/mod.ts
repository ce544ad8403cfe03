/** A crowd joins a whole realm at once through the site, or comes back after a channel is killed. */

import { GameClient, siteTickets } from "../../../client/net/mod.ts";
import { ensureBotAccounts } from "../../../platform/accounts/mod.ts";
import { type ChannelRow, listChannels } from "../../../platform/channels/mod.ts";
import { giveOffline } from "../../../platform/characters/mod.ts";
import type { Database } from "../../../platform/database/mod.ts";
import { ZONE_KEYS } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import { createTestDatabase, type Engine } from "../../../tests/support/database.ts";
import { type Realm, startRealm } from "../../../tests/support/realm.ts";
import { startRelay } from "../../../tests/support/relay.ts";
import { until } from "../../../tests/support/wait.ts";
import type { CrowdCommand, CrowdReport } from "./crowd.ts";
import { save, SPARE_STACK, timeUntil, viewPage } from "../probes.ts";

export interface RushOptions {
  readonly players: number;
  readonly engine: Engine;
  /** Added to each round trip to Postgres. */
  readonly delayMs: number;
  readonly kill?: boolean;
  readonly limitSeconds: number;
  readonly transport: string;
  readonly capacity?: number;
}

export async function benchRush(
  options: RushOptions,
): Promise<{ figures: object; faults: string[] }> {
  await using stack = new AsyncDisposableStack();
  const { realm, database } = await startDefaultRealm(stack, options);
  const [resident, ...accounts] = await ensureBotAccounts(
    database,
    Array.from({ length: options.players + 1 }, (_, number) => ({
      name: `Rush${number}`,
      faction: number % 2 === 0 ? Faction.Tide : Faction.Ember,
    })),
  );
  await giveOffline(database, resident.id, SPARE_STACK);
  const saver = new GameClient({ tickets: siteTickets(realm.url, resident.cookie) });
  stack.adopt(saver.run(), async (ended) => void await Promise.all([saver.stop(), ended]));
  await until(() => saver.status.state === "playing", { what: "the first player to get in" });

  const crowd = startCrowd(stack, options.limitSeconds);
  const cookies = accounts.map(({ cookie }) => cookie);
  let command: CrowdCommand = { kind: "join", siteUrl: realm.url, cookies };
  if (options.kill) {
    const { joined, players } = await crowd(command);
    if (joined < players) throw new Error(`only ${joined} of ${players} got in before the kill`);
    const { id, pid } = await fullestChannel(database, players + 1);
    command = { kind: "kill", channel: id, pid };
  }

  const done = new AbortController();
  const [report, ...timings] = await Promise.all([
    crowd(command).finally(() => done.abort()),
    timeUntil(done.signal, "healthz", () => viewPage(`${realm.url}/healthz`)),
    timeUntil(done.signal, "page", () => viewPage(realm.url, resident.cookie)),
    timeUntil(done.signal, "save", () => save(saver)),
  ]);
  const left = report.players - report.joined;
  return {
    figures: Object.assign(report, ...timings),
    faults: left > 0 ? [`${left} were not in after ${options.limitSeconds} s`] : [],
  };
}

/** `database` is for the benchmark's own statements, which are not delayed. */
async function startDefaultRealm(
  stack: AsyncDisposableStack,
  { engine, delayMs, transport, capacity }: RushOptions,
): Promise<{ realm: Realm; database: Database }> {
  if (engine === "embedded" && delayMs > 0) throw new Error("--delay-ms needs --engine postgres");
  const postgres = engine === "postgres"
    ? stack.use(await createTestDatabase({ engine }))
    : undefined;
  const databaseUrl = postgres && delayMs > 0
    ? stack.use(startRelay(postgres.url, delayMs)).url
    : postgres?.url;
  const args = ["--transport", transport];
  if (capacity) args.push("--capacity", String(capacity));
  const realm = stack.use(await startRealm({ engine, databaseUrl, args, defaultPolicy: true }));
  const database = postgres?.database ?? realm.database;
  await until(async () => {
    const open = (await listChannels(database)).filter(({ state }) => state === "open");
    return ZONE_KEYS.every((zone) => open.some((channel) => channel.zone === zone));
  }, { what: "every island to open", timeoutMs: 120_000 });
  return { realm, database };
}

function startCrowd(
  stack: AsyncDisposableStack,
  limitSeconds: number,
): (command: CrowdCommand) => Promise<CrowdReport> {
  const worker = new Worker(new URL("./crowd.ts", import.meta.url), { type: "module" });
  stack.defer(() => worker.terminate());
  return (command) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage({ command, limitMs: limitSeconds * 1000 });
    });
}

/** Once the heartbeats have counted everybody. */
function fullestChannel(database: Database, players: number): Promise<ChannelRow> {
  return until(async () => {
    const channels = (await listChannels(database)).sort((a, b) => b.players - a.players);
    return channels.reduce((sum, row) => sum + row.players, 0) === players && channels[0];
  }, { what: "the heartbeats to count everybody" });
}
