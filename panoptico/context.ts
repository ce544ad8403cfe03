/** What a route is handed. Routes know Hono only through this type. */

import type { Context as HonoContext } from "hono";
import type { Assets, Visitor } from "../platform/http/mod.ts";
import type { Access } from "./access.ts";
import type { Gallery } from "./gallery.ts";
import type { Surveyor } from "./surveyor.ts";

/** No database is among them: routes see only what the surveyor has read. */
export interface Services {
  readonly assets: Assets;
  readonly access: Access;
  readonly surveyor: Surveyor;
  readonly gallery: Gallery;
}

export interface PanopticoEnvironment {
  Bindings: Services & { readonly visitor: Visitor };
}

export type Context = HonoContext<PanopticoEnvironment>;
