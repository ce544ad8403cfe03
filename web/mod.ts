/** The site. It keeps everything in Postgres, so any number of instances can serve one realm. */

import {
  deleteExpiredSessions,
  deleteExpiredThrottles,
  PasswordHasher,
} from "../platform/accounts/mod.ts";
import { type Database, openDatabase } from "../platform/database/mod.ts";
import { Assets, listen, type Listener, type ListenOptions } from "../platform/http/mod.ts";
import type { Log } from "../platform/log.ts";
import { createSite } from "./app.ts";
import type { SiteConfig } from "./config.ts";
import { Crowding } from "./crowding.ts";

const ASSET_TARGETS = ["theme", "terrain", "game", "site"];
const SWEEP_INTERVAL_MS = 10 * 60 * 1000;

export interface SiteOptions extends ListenOptions {
  readonly config: SiteConfig;
  readonly databaseUrl: string;
  readonly log: Log;
}

/** Expired rows count for nothing as it is: this only keeps their tables small. */
async function sweep(database: Database): Promise<void> {
  await deleteExpiredSessions(database);
  await deleteExpiredThrottles(database);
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
  const hasher = parts.use(new PasswordHasher());
  const services = { config, database, hasher, assets, log, crowding: new Crowding() };
  const { url } = parts.use(listen(options, createSite(services)));
  return Object.assign(parts.move(), { url });
}
