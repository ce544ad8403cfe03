/** The system under test: a temporary Postgres, a realm run by `start`, and its players. */

import type { TransportChoice } from "../../channel/net/transports/choice.ts";
import { type ChannelRow, listChannels, STALE_MS } from "../../platform/channels/mod.ts";
import { giveOffline } from "../../platform/characters/mod.ts";
import { placeBots } from "../../platform/characters/offline.ts";
import { connect, type Database } from "../../platform/database/mod.ts";
import { ZONES } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { levelStart } from "../../shared/rules/mod.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { type PostgresServer, requirePostgres } from "../../tests/support/postgres.ts";
import { type Realm, startRealm } from "../../tests/support/realm.ts";
import { seededRandom } from "../bench/random.ts";
import { botAccounts } from "../bots/mod.ts";
import { DEALER_STOCK } from "./dealer.ts";
import { Player } from "./player.ts";
import { STOCK, WORKLOADS } from "./workloads.ts";
import { type Interceptor, startInterceptor } from "./interceptor.ts";

export interface Testbed extends AsyncDisposable {
  readonly postgres: PostgresServer;
  /** Connected directly, and not through the interceptor. */
  readonly database: Database;
  readonly interceptor: Interceptor;
  readonly realm: Realm;
  readonly players: readonly Player[];
}

/** Long enough that the supervisor lets a frozen channel resume, which is when it can do damage. */
const HUNG_SECONDS = 90;

export async function startTestbed(
  bots: number,
  seed: number,
  transport: TransportChoice,
): Promise<Testbed> {
  await using stack = new AsyncDisposableStack();
  const postgres = stack.adopt(await requirePostgres(), (server) => server.stop());
  const database = stack.adopt(connect(postgres.url), (pool) => pool.end({ timeout: 1 }));
  const interceptor = stack.use(await startInterceptor(postgres.url));
  const workloads = Array.from({ length: bots }, (_, place) => WORKLOADS[place % WORKLOADS.length]);
  const channels = `forest=2,desert=${workloads.includes("sailor") ? 1 : 0}`;
  const realm = stack.use(
    await startRealm({
      databaseUrl: interceptor.url,
      args: [
        ...["--no-panoptico", "--min-channels", channels, "--hung-seconds", `${HUNG_SECONDS}`],
        ...["--transport", transport],
      ],
      // At this level, `start` logs the pid of each program.
      env: { LOG_LEVEL: "debug" },
    }),
  );
  const accounts = await botAccounts(database, bots);
  const dealers = accounts.filter((_, place) => workloads[place] === "dealer").map(({ name }) =>
    name
  );
  const players = accounts.map((account, place) =>
    stack.use(
      new Player(account, workloads[place], realm.url, seededRandom(seed + place + 1), dealers),
    )
  );
  await equip(database, players);
  for (const player of players) player.logIn();
  const owned = stack.move();
  return {
    ...{ postgres, database, interceptor, realm, players },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

async function equip(database: Database, players: readonly Player[]): Promise<void> {
  for (const { account, workload } of players) {
    const stock = workload === "dealer" ? [...STOCK, ...DEALER_STOCK] : STOCK;
    for (const stack of stock) await giveOffline(database, account.id, stack);
  }
  const { spawn } = createTerrain("forest", DEFAULT_SEEDS.forest).layout;
  const level = ZONES.desert.ferryLevel;
  // That is above the level for trading too.
  const veterans = players.filter(({ workload }) => workload === "sailor" || workload === "dealer")
    .map((
      { account: { id } },
    ) => (
      { id, faction: Faction.Tide, level, experience: levelStart(level), ...spawn }
    ));
  await placeBots(database, "forest", veterans);
}

/** The channels that a player could be sent to now. None while the database is away. */
export async function openChannels({ database }: Testbed, zone?: string): Promise<ChannelRow[]> {
  const rows = await listChannels(database).catch(() => []);
  return rows.filter((row) =>
    /open|full/.test(row.state) && row.silentMs < STALE_MS / 2 && row.zone === (zone ?? row.zone)
  );
}
