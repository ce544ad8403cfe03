/** `bench market`: searches and orders by real clients on three channels, at two sizes of the book. */

import { setTimeout as sleep } from "node:timers/promises";
import { GameClient, type Request, siteTickets } from "../../../client/net/mod.ts";
import { listChannels } from "../../../platform/channels/mod.ts";
import { checkLedger, giveOffline, setLevelOffline } from "../../../platform/characters/mod.ts";
import { COIN } from "../../../shared/content/mod.ts";
import { EXCHANGE_LEVEL, ORDER_SIDES, stacksOf } from "../../../shared/rules/mod.ts";
import { requirePostgres } from "../../../tests/support/postgres.ts";
import { type Realm, startRealm } from "../../../tests/support/realm.ts";
import { until } from "../../../tests/support/wait.ts";
import { botAccounts } from "../../bots/mod.ts";
import { type Figures, percentile } from "../figures.ts";
import { seededRandom } from "../random.ts";
import { fillBook, MIDDLE_PRICE, STAPLES } from "./book.ts";

export interface MarketOptions {
  readonly orders: number;
  readonly players: number;
  /** For each second, in the whole realm. */
  readonly fills: number;
  readonly seconds: number;
  readonly transport: string;
}

const CHANNELS = 3;
const STEP_MS = 10;
const QUIET_FILLS_PER_SECOND = 10;
const SEARCHES_PER_SECOND = 10;
/** For so many orders that fill at once, a player who is online lists a new one for as many. */
const FILLS_PER_LISTING = 8;
const STOCK = stacksOf({
  [COIN]: 50_000_000,
  ...Object.fromEntries(STAPLES.map((item) => [item, 5000])),
});

export async function benchMarket(
  options: MarketOptions,
): Promise<{ figures: Figures; faults: string[] }> {
  await using stack = new AsyncDisposableStack();
  const postgres = stack.adopt(await requirePostgres({ durable: true }), (server) => server.stop());
  const flags = [
    "--no-panoptico",
    "--min-channels",
    `forest=${CHANNELS}`,
    "--transport",
    options.transport,
  ];
  const realm = stack.use(await startRealm({ databaseUrl: postgres.url, args: flags }));
  const clients = await join(realm, options.players, stack);

  const figures: Record<string, Figures> = {};
  const faults: string[] = [];
  for (const orders of [Math.ceil(options.orders / 10), options.orders]) {
    for (
      const [name, rate] of [["quiet", QUIET_FILLS_PER_SECOND], ["busy", options.fills]] as const
    ) {
      console.error(`Measuring ${rate} fills a second among ${orders} orders.`);
      await fillBook(realm.database, orders);
      figures[`${name}@${orders}`] = await measure(realm, clients, rate, options.seconds, faults);
    }
  }
  const { imbalances } = await checkLedger(realm.database);
  if (imbalances.length > 0) faults.push(`${imbalances.length} stacks differ from the ledger`);
  return { figures, faults: [...new Set(faults)] };
}

async function join(
  realm: Realm,
  count: number,
  stack: AsyncDisposableStack,
): Promise<GameClient[]> {
  const { database, url } = realm;
  const channels = await until(async () => {
    const open = (await listChannels(database)).filter(({ state }) => state === "open");
    return open.length === CHANNELS && open;
  }, { what: `${CHANNELS} channels to open`, timeoutMs: 120_000 });
  const clients: GameClient[] = [];
  for (const [place, { id, cookie }] of (await botAccounts(database, count)).entries()) {
    await setLevelOffline(database, id, EXCHANGE_LEVEL);
    for (const stock of STOCK) await giveOffline(database, id, stock);
    const client = new GameClient({
      tickets: siteTickets(url, cookie),
      channel: channels[place % CHANNELS].id,
    });
    const ended = client.run();
    stack.defer(async () => void await (client.stop(), ended));
    clients.push(client);
  }
  await until(() => clients.every(({ game }) => game.people.revision > 0), { timeoutMs: 120_000 });
  return clients;
}

/** An order's time runs from the request to its answer, which follows the goods into the bag. */
async function measure(
  { database }: Realm,
  clients: readonly GameClient[],
  fillsPerSecond: number,
  seconds: number,
  faults: string[],
): Promise<Figures> {
  const random = seededRandom(1);
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)];
  const times = { fill: [] as number[], search: [] as number[], listing: [] as number[] };
  const idle = [...clients];
  const running = new Set<Promise<void>>();
  const start = (kind: keyof typeof times, requestOf: (place: number) => Request): boolean => {
    const client = idle.shift();
    if (!client) return false;
    const startMs = performance.now();
    const run = client.request(requestOf(clients.indexOf(client))).then((answer) => {
      if (answer.type === "done") times[kind].push(performance.now() - startMs);
      else faults.push(`a request ended as ${"code" in answer ? answer.code : answer.type}`);
      idle.push(client);
      running.delete(run);
    });
    return Boolean(running.add(run));
  };
  // Each player only buys or only sells, so that none meets an order of their own.
  const order = (crosses: boolean) => (place: number): Request => {
    const side = ORDER_SIDES[place % 2];
    const price = MIDDLE_PRICE + (side === "buy" ? 1 : -1) * (crosses ? 950 : -5);
    const count = crosses ? 1 : FILLS_PER_LISTING / 2;
    return { type: "placeOrder", side, item: pick(STAPLES), refine: 0, count, price };
  };
  const countFills = async (): Promise<number> =>
    (await database`select coalesce(sum(count), 0)::bigint as fills from prices`)[0].fills;

  // An idle client is sent few frames, so it asks something to learn the tick.
  const readTicks = (): Promise<number[]> =>
    Promise.all(
      clients.slice(0, CHANNELS).map((client) =>
        client.request({ type: "askOrders" }).then(() => client.game.tick)
      ),
    );

  const [fillsBefore, ticksBefore] = [await countFills(), await readTicks()];
  const started = { fill: 0, search: 0, listing: 0 };
  const startMs = performance.now();
  for (let past = 0; past < seconds; past = (performance.now() - startMs) / 1000) {
    // Of the whole market, which costs the most.
    const search = (): Request => ({ type: "searchMarket", query: "" });
    while (started.search < past * SEARCHES_PER_SECOND && start("search", search)) started.search++;
    while (started.listing < started.fill / FILLS_PER_LISTING && start("listing", order(false))) {
      started.listing++;
    }
    while (started.fill < past * fillsPerSecond && start("fill", order(true))) started.fill++;
    await sleep(STEP_MS);
  }
  await Promise.all(running);
  const ticks = (await readTicks()).map((tick, place) => tick - ticksBefore[place] & 0xffff);
  const spentSeconds = (performance.now() - startMs) / 1000;
  return {
    openOrders: (await database`select count(*) from orders`)[0].count,
    fillsPerSecond: (await countFills() - fillsBefore) / seconds,
    fillP50Ms: percentile(times.fill, 0.5),
    fillP99Ms: percentile(times.fill, 0.99),
    searchP50Ms: percentile(times.search, 0.5),
    searchP99Ms: percentile(times.search, 0.99),
    slowestChannelHz: Math.min(...ticks) / spentSeconds,
  };
}
