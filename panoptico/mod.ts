/** The operator's view of a realm. It changes nothing. */

import { openDatabase } from "../platform/database/mod.ts";
import {
  type AddressList,
  Assets,
  type Listener,
  type ListenOptions,
} from "../platform/http/mod.ts";
import { serve } from "../platform/http/serve.ts";
import type { Log } from "../platform/log.ts";
import { createPanoptico } from "./app.ts";
import { Access } from "./access.ts";
import { PortraitCache } from "./portraits.ts";
import { StatusPoller } from "./status.ts";

export interface PanopticoOptions extends ListenOptions {
  readonly token: string;
  readonly databaseUrl: string;
  readonly trustedProxies: AddressList;
  readonly log: Log;
}

export async function startPanoptico(options: PanopticoOptions): Promise<Listener> {
  const { token, log } = options;
  await using parts = new AsyncDisposableStack();
  const assets = await Assets.load(["theme", "terrain", "panoptico"]);
  const database = await openDatabase(options.databaseUrl, {
    program: "panoptico",
    connections: 1,
    schema: "check",
  });
  parts.defer(() => database.end({ timeout: 1 }));
  const poller = parts.use(await StatusPoller.start(database, log));
  const services = {
    assets,
    poller,
    access: new Access(token),
    portraits: new PortraitCache(token),
  };
  const { url } = parts.use(
    await serve(options, createPanoptico(services, options.trustedProxies, log)),
  );
  return Object.assign(parts.move(), { url });
}
