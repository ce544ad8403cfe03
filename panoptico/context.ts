/** What a route is handed. Routes know Hono only through this type. */

import type { Context as HonoContext } from "hono";
import type { Assets, Visitor } from "../platform/http/mod.ts";
import type { Access } from "./access.ts";
import type { PortraitCache } from "./portraits.ts";
import type { StatusPoller } from "./status.ts";

/** No database is among them: routes see only what the poller has read. */
export interface Services {
  readonly assets: Assets;
  readonly access: Access;
  readonly poller: StatusPoller;
  readonly portraits: PortraitCache;
}

export interface PanopticoEnvironment {
  Bindings: Services & { readonly visitor: Visitor };
}

export type Context = HonoContext<PanopticoEnvironment>;
