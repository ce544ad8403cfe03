/** The real channel process on a real database, with bots for players. */

import { setTimeout as sleep } from "node:timers/promises";
import { siteTickets } from "../../../client/net/mod.ts";
import { DEFAULT_MOBS } from "../../../channel/sim/mod.ts";
import { levelStart } from "../../../shared/rules/mod.ts";
import { type BotAccount, ensureBotAccounts } from "../../../platform/accounts/mod.ts";
import { type ChannelRow, listChannels, sendCommand } from "../../../platform/channels/mod.ts";
import { issueTicket } from "../../../platform/channels/tickets.ts";
import { placeBots } from "../../../platform/characters/offline.ts";
import { type Database, openDatabase, transaction } from "../../../platform/database/mod.ts";
import { installPack } from "../../../platform/packs/install.ts";
import { followPacks } from "../../../platform/packs/store.ts";
import { spawnChannel } from "../../../tests/support/channel.ts";
import { createTestDatabase } from "../../../tests/support/database.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { mean } from "../figures.ts";
import { IlhaLink, ReceivedTotals } from "./ilha_link.ts";
import { nameOf, type Seat, ZONE } from "./seats.ts";
import type { LoadOptions, Server } from "./types.ts";

const HOST = "127.0.0.1";
const QUEUE_POLL_MS = 1000;

/** A heartbeat's tick times cover this many seconds. */
const HEALTH_SECONDS = 10;

interface Store {
  readonly database: Database;
  readonly url: string;
}

/** A running channel, and the way to its tickets. */
interface RunningChannel {
  readonly database: Database;
  readonly channel: ChannelRow;
  ticketFor(seat: Seat): Promise<string>;
}

export async function startIlha(seats: readonly Seat[], options: LoadOptions): Promise<Server> {
  await using stack = new AsyncDisposableStack();
  const running = await (options.realm ? startDefaultRealm : startLoneChannel)(
    stack,
    seats,
    options,
  );
  const { database, channel: { id, pid, port } } = running;
  const totals = new ReceivedTotals();
  let rows: ChannelRow[] = [];
  const resources = stack.move();
  return {
    pid,
    async join(seat) {
      // Those who fight must know where their enemies are, and how they fare.
      const decoding = seat.isSampled ? "all" : options.village ? "nothing" : "states";
      const counted = seat.crewPlace === undefined ? totals : new ReceivedTotals();
      const ticket = await running.ticketFor(seat);
      return await IlhaLink.open(`ws://${HOST}:${port}/`, ticket, counted, decoding);
    },
    async everySecond() {
      rows.push(...(await listChannels(database)).filter((row) => row.id === id));
      // A crowd kills the boss in seconds, so it is respawned every second.
      if (options.crowd) await sendCommand(database, id, { kind: "spawn_boss" });
    },
    beginMeasuring() {
      Object.assign(totals, new ReceivedTotals());
      rows = [];
    },
    endMeasuring: (seconds) => ({
      mobs: Math.max(...rows.map((row) => row.mobs)),
      tickP99Ms: tickP99Of(rows),
      meanInView: totals.inView / Math.max(1, totals.frames),
      meanChanged: totals.changed / Math.max(1, totals.frames),
      hitsPerSecond: totals.hits / seconds,
      deaths: totals.deaths,
    }),
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}

/** Bypasses the site's queue, which would keep the test's players out of a busy channel. */
async function startLoneChannel(
  stack: AsyncDisposableStack,
  seats: readonly Seat[],
  { mobs = DEFAULT_MOBS, transport, profile, pack }: LoadOptions,
): Promise<RunningChannel> {
  const store = await openStore(stack);
  const { database } = store;
  if (pack) await transaction(database, (sql) => installPack(sql, pack));
  await followPacks(database);
  const bots = await makeBots(database, seats);
  const capacity = Math.max(1, seats.length);
  const flags = { host: HOST, "public-url": `ws://${HOST}:{port}/`, capacity, mobs, transport };
  // With a token it draws portraits, as it does in a realm.
  const env = {
    PANOPTICO_TOKEN: crypto.randomUUID(),
    LOG_LEVEL: Deno.env.get("LOG_LEVEL") ?? "warn",
  };
  const runtimeArgs = profile ? ["--cpu-prof-md", `--cpu-prof-dir=${profile}`] : [];
  const channel = stack.use(await spawnChannel(store, flags, { env, runtimeArgs }));
  return {
    database,
    channel,
    ticketFor: (seat) => issueTicket(database, bots[seat.number].id, channel.id),
  };
}

/** A public realm with no setting changed. Every player must be admitted, and to its first channel. */
async function startDefaultRealm(
  stack: AsyncDisposableStack,
  seats: readonly Seat[],
  { transport }: LoadOptions,
): Promise<RunningChannel> {
  const { database, url } = stack.use(
    await startRealm({
      engine: "embedded",
      databaseUrl: Deno.env.get("DATABASE_URL"),
      defaultPolicy: true,
      args: ["--host", "0.0.0.0", "--transport", transport],
    }),
  );
  const bots = await makeBots(database, seats);
  const channel = (await listChannels(database)).find(({ zone }) => zone === ZONE)!;
  async function ticketFor({ number }: Seat): Promise<string> {
    const answer = await siteTickets(url, bots[number].cookie)(undefined);
    if ("position" in answer) {
      return await sleep(QUEUE_POLL_MS).then(() => ticketFor(seats[number]));
    }
    if ("error" in answer) {
      throw new Error(`the site refused player ${number + 1}: ${answer.error}`);
    }
    if (Number(new URL(answer.url).port) === channel.port) return answer.ticket;
    throw new Error(`player ${number + 1} was sent to a second channel`);
  }
  return { database, channel, ticketFor };
}

/** From a reading each second, leaving out those that reach back into the warm-up, if it can. */
export function tickP99Of(readings: readonly { tickP99Ms: number }[]): number {
  const whole = readings.slice(Math.min(HEALTH_SECONDS, readings.length - 1));
  return mean(whole.map(({ tickP99Ms }) => tickP99Ms));
}

/** `DATABASE_URL`, or else a throwaway Postgres, or else a throwaway embedded database. */
async function openStore(stack: AsyncDisposableStack): Promise<Store> {
  const url = Deno.env.get("DATABASE_URL");
  if (!url) {
    const fresh = stack.use(await createTestDatabase());
    console.error(`Using a temporary ${fresh.engine} database.`);
    return fresh;
  }
  const database = await openDatabase(url, { program: "bench", schema: "migrate" });
  stack.defer(() => database.end({ timeout: 1 }));
  return { database, url };
}

export async function makeBots(database: Database, seats: readonly Seat[]): Promise<BotAccount[]> {
  const accounts = await ensureBotAccounts(
    database,
    seats.map(({ number, faction }) => ({ name: nameOf(number), faction })),
  );
  const placed = await placeBots(
    database,
    ZONE,
    accounts.map(({ id }, number) => {
      const { level, faction, start } = seats[number];
      return { id, level, faction, experience: levelStart(level), ...start };
    }),
  );
  if (placed < seats.length) {
    throw new Error("some of the accounts Bench1, Bench2... are in use: use another database");
  }
  return accounts;
}
