import { directory } from "../../../platform/channels/mod.ts";
import type { Handlers } from "../../context.ts";

export const handlers: Handlers = {
  /** For other sites' widgets and for bots, so it is the same for everybody. */
  async GET(context) {
    const { realm, url } = context.var.visit;
    // First, so that another site can read a 503 too.
    context.header("access-control-allow-origin", "*");
    context.header("cross-origin-resource-policy", "cross-origin");
    const channels = await directory(context.env.database, url.hostname);
    context.header("cache-control", "public, max-age=2");
    return context.json({
      name: realm.settings.name,
      players: channels.reduce((sum, channel) => sum + channel.players, 0),
      channels: channels.length,
      event: realm.events[0] ?? null,
    });
  },
};
