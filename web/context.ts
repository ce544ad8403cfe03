/** What a route is handed. Routes know Hono only through this type. */

import type { Context as HonoContext } from "hono";
import type { PasswordHasher, SignedIn } from "../platform/accounts/mod.ts";
import type { Database } from "../platform/database/mod.ts";
import type { Assets, Visitor } from "../platform/http/mod.ts";
import type { Log } from "../platform/log.ts";
import type { LiveRealm } from "../platform/realm/mod.ts";
import type { Language } from "../ui/mod.ts";
import type { SiteConfig } from "./config.ts";
import type { InFlightLimit } from "./in_flight.ts";
import type { LiveRealmCache } from "./live_realm.ts";
import type { StandingsCache } from "./standings_cache.ts";
import type { SiteText } from "./text/mod.ts";

/** Shared by all requests. None of it holds state that another instance would need. */
export interface Services {
  readonly config: SiteConfig;
  readonly database: Database;
  readonly hasher: PasswordHasher;
  readonly inFlight: InFlightLimit;
  readonly liveRealm: LiveRealmCache;
  readonly standings: StandingsCache;
  readonly assets: Assets;
  readonly log: Log;
}

/** What the middleware learns of one request. Pages and components get it as `visit`. */
export interface Visit extends Visitor {
  readonly language: Language;
  readonly text: SiteText;
  readonly assets: Assets;
  /** At most 2 s old while the database answers. Its settings include a secret. */
  readonly realm: LiveRealm;
  /** When the request came, by `performance.now()`. */
  readonly arrivedMs: number;
  readonly account?: SignedIn;
}

export interface SiteEnvironment {
  Bindings: Services & { readonly peer: string };
  Variables: { visit: Visit };
}

export type Context = HonoContext<SiteEnvironment>;

/** What each file of `routes/` exports as `handlers`. */
export type Handlers = Partial<
  Record<"GET" | "POST", (context: Context) => Response | Promise<Response>>
>;
