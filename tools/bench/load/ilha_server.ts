/** The real channel process on a real database, with bots for players. */

import { setTimeout as sleep } from "node:timers/promises";
import { siteTickets } from "../../../client/net/mod.ts";
import { DEFAULT_MOBS } from "../../../channel/sim/mod.ts";
import { levelStart } from "../../../shared/rules/mod.ts";
import { type BotAccount, ensureBotAccounts } from "../../../platform/accounts/mod.ts";
import {
  type ChannelRow,
  listChannels,
  removeChannel,
  reserveChannel,
  sendCommand,
} from "../../../platform/channels/mod.ts";
import { issueTicket } from "../../../platform/channels/tickets.ts";
import { placeBots } from "../../../platform/characters/offline.ts";
import { type Database, openDatabase } from "../../../platform/database/mod.ts";
import { spawnProgram, stopChild } from "../../../platform/process.ts";
import { createTestDatabase } from "../../../tests/support/database.ts";
import { freePorts } from "../../../tests/support/ports.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { until } from "../../../tests/support/wait.ts";
import { mean } from "../figures.ts";
import { IlhaLink, Sightings } from "./ilha_link.ts";
import { nameOf, type Seat, ZONE } from "./seats.ts";
import type { LoadOptions, Server } from "./types.ts";

const HOST = "127.0.0.1";
const STOP_LIMIT_MS = 20_000;
const QUEUE_POLL_MS = 1000;

/** A heartbeat's tick times cover this many seconds. */
const HEALTH_SECONDS = 10;

interface Store {
  readonly database: Database;
  readonly url: string;
}

/** A running channel, and the way to its tickets. */
interface Stage {
  readonly database: Database;
  readonly channel: ChannelRow;
  ticketFor(seat: Seat): Promise<string>;
}

export async function startIlha(seats: readonly Seat[], options: LoadOptions): Promise<Server> {
  await using stack = new AsyncDisposableStack();
  const stage = await (options.realm ? stageRealm : stageChannel)(stack, seats, options);
  const { database, channel: { id, pid, port } } = stage;
  const sightings = new Sightings();
  let rows: ChannelRow[] = [];
  const resources = stack.move();
  return {
    pid,
    async join(seat) {
      // Those who fight must know where their enemies are, and how they fare.
      const attention = seat.isSampled ? "all" : options.village ? "nothing" : "states";
      const ticket = await stage.ticketFor(seat);
      return await IlhaLink.open(`ws://${HOST}:${port}/`, ticket, sightings, attention);
    },
    async tend() {
      rows.push(...(await listChannels(database)).filter((row) => row.id === id));
      // A crowd fells the boss in seconds, so an operator keeps calling it back.
      if (options.crowd) await sendCommand(database, id, { kind: "spawn_boss" });
    },
    beginMeasuring() {
      Object.assign(sightings, new Sightings());
      rows = [];
    },
    endMeasuring: (seconds) => ({
      mobs: Math.max(...rows.map((row) => row.mobs)),
      tickP99Ms: tickP99Of(rows),
      meanInView: sightings.inView / Math.max(1, sightings.frames),
      meanChanged: sightings.changed / Math.max(1, sightings.frames),
      hitsPerSecond: sightings.hits / seconds,
      deaths: sightings.deaths,
    }),
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}

/** Past the site's queue, which would spare a busy channel the players that it is to be tried on. */
async function stageChannel(
  stack: AsyncDisposableStack,
  seats: readonly Seat[],
  options: LoadOptions,
): Promise<Stage> {
  const store = await openStore(stack);
  const { database } = store;
  const bots = await makeBots(database, seats);
  const channel = await startChannel(stack, store, options);
  return {
    database,
    channel,
    ticketFor: (seat) => issueTicket(database, bots[seat.number].id, channel.id),
  };
}

/** A public realm with no setting changed. Every player must be admitted, and to its first channel. */
async function stageRealm(
  stack: AsyncDisposableStack,
  seats: readonly Seat[],
  { transport }: LoadOptions,
): Promise<Stage> {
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

async function makeBots(database: Database, seats: readonly Seat[]): Promise<BotAccount[]> {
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

async function startChannel(
  stack: AsyncDisposableStack,
  { database, url }: Store,
  { players, mobs = DEFAULT_MOBS, transport, profile }: LoadOptions,
): Promise<ChannelRow> {
  const id = await reserveChannel(database, ZONE);
  stack.defer(() => removeChannel(database, id));
  const port = freePorts();
  const capacity = Math.max(1, players);
  const flags = {
    zone: ZONE,
    id,
    host: HOST,
    "channel-ports": `${port}-${port}`,
    "public-url": `ws://${HOST}:{port}/`,
    capacity,
    mobs,
    transport,
  };
  const child = spawnProgram("channel/main.ts", {
    args: Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]),
    // With a token it draws portraits, as it does in a realm.
    env: {
      DATABASE_URL: url,
      PANOPTICO_TOKEN: crypto.randomUUID(),
      LOG_LEVEL: Deno.env.get("LOG_LEVEL") ?? "warn",
    },
    runtimeArgs: profile ? ["--cpu-prof-md", `--cpu-prof-dir=${profile}`] : [],
    stdout: "null",
  });
  stack.defer(async () => void await stopChild(child, STOP_LIMIT_MS));
  let hasEnded = false;
  child.status.then(() => hasEnded = true);
  await until(async () => {
    return hasEnded ||
      (await listChannels(database)).some((row) => row.id === id && row.state === "open");
  }, { what: "the channel to open" });
  if (hasEnded) throw new Error("the channel did not start");
  return (await listChannels(database)).find((row) => row.id === id)!;
}
