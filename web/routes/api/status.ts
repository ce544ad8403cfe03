import { directory } from "../../../platform/channels/mod.ts";
import type { Handlers } from "../../context.ts";
import { answerPublicly } from "./public.ts";

export const handlers: Handlers = {
  GET: (context) =>
    answerPublicly(context, async () => {
      const { realm, url } = context.var.visit;
      const channels = await directory(context.env.database, url.hostname);
      return {
        name: realm.settings.name,
        players: channels.reduce((sum, channel) => sum + channel.players, 0),
        channels: channels.length,
        event: realm.events[0] ?? null,
      };
    }),
};
