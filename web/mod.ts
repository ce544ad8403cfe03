/** The site. It keeps everything in Postgres, so any number of instances can serve one realm. */

import {
  deleteExpiredSessions,
  deleteExpiredSubmissions,
  deleteExpiredThrottles,
  fillNameSkeletons,
  PasswordHasher,
} from "../platform/accounts/mod.ts";
import { deleteExpiredSources } from "../platform/accounts/sources.ts";
import { PeriodicTask } from "../platform/periodic_task.ts";
import { type Database, openDatabase } from "../platform/database/mod.ts";
import { Assets, type Listener, type ListenOptions } from "../platform/http/mod.ts";
import { serve } from "../platform/http/serve.ts";
import { type Handler, LOCAL_PEER } from "../platform/http/listen.ts";
import type { Log } from "../platform/log.ts";
import { pruneOnce } from "../platform/privacy/retention.ts";
import { createSite } from "./app.ts";
import type { SiteConfig } from "./config.ts";
import { InFlightLimit } from "./in_flight.ts";
import { LiveRealmCache } from "./live_realm.ts";
import { StandingsCache } from "./standings_cache.ts";

const ASSET_TARGETS = ["theme", "terrain", "game", "site"];
const SWEEP_INTERVAL_MS = 10 * 60 * 1000;
/** How often to look for accounts that a restore has left without their skeletons. */
const SKELETONS_INTERVAL_MS = 60 * 1000;

export interface SiteOptions extends ListenOptions {
  readonly config: SiteConfig;
  readonly databaseUrl: string;
  readonly log: Log;
  /** How old the realm's settings may be. Default 2 s. */
  readonly settingsMaxAgeMs?: number;
}

/** Queries ignore expired rows. Deleting them only keeps the tables small. */
async function sweep(database: Database): Promise<void> {
  await deleteExpiredSessions(database);
  await deleteExpiredSources(database);
  await deleteExpiredSubmissions(database);
  await deleteExpiredThrottles(database);
}

/** `batch` says whether more is left. It rests as long as each took, so that requests are served. */
function inBackground(
  name: string,
  log: Log,
  intervalMs: number,
  batch: () => Promise<boolean>,
): AsyncDisposable {
  const task = new PeriodicTask(name, log, intervalMs, async () => {
    const startMs = performance.now();
    return await batch() ? performance.now() - startMs : intervalMs;
  });
  task.runWithin(0);
  return { [Symbol.asyncDispose]: () => task.stop() };
}

/** A page's first view opens connections and compiles code, which no visitor should wait for. */
async function warmUp(site: Handler): Promise<void> {
  await Promise.all(["/", "/leaderboard"].map(async (path) => {
    await (await site(new Request(`http://localhost${path}`), LOCAL_PEER)).text();
  }));
}

export async function startSite(options: SiteOptions): Promise<Listener> {
  const { config, log } = options;
  await using parts = new AsyncDisposableStack();
  const assets = await Assets.load(ASSET_TARGETS);
  const database = await openDatabase(options.databaseUrl, { program: "web", connections: 8 });
  parts.defer(() => database.end({ timeout: 1 }));
  await sweep(database);
  const sweeper = setInterval(
    () => sweep(database).catch((err) => log.warn({ err }, "could not sweep expired rows")),
    SWEEP_INTERVAL_MS,
  );
  parts.defer(() => clearInterval(sweeper));
  parts.use(
    inBackground("name skeletons", log, SKELETONS_INTERVAL_MS, () => fillNameSkeletons(database)),
  );
  const prune = async (): Promise<boolean> =>
    Object.values(await pruneOnce(database)).some(Boolean);
  parts.use(inBackground("retention", log, SWEEP_INTERVAL_MS, prune));
  const hasher = parts.use(new PasswordHasher());
  const liveRealm = await LiveRealmCache.open(database, log, options.settingsMaxAgeMs);
  const inFlight = new InFlightLimit();
  const standings = new StandingsCache();
  const services = { config, database, hasher, assets, log, inFlight, liveRealm, standings };
  const site = createSite(services);
  await warmUp(site);
  const { url } = parts.use(await serve(options, site));
  return Object.assign(parts.move(), { url });
}
