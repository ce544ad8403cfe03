import { directory } from "../../../platform/channels/mod.ts";
import type { Handlers } from "../../context.ts";

export const handlers: Handlers = {
  async GET(context) {
    return context.json(await directory(context.env.database, context.var.visit.url.hostname));
  },
};
