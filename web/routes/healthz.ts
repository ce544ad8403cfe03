import { readRealm } from "../../platform/operations/mod.ts";
import type { Handlers } from "../context.ts";

export const handlers: Handlers = {
  /** 200 while the database answers, and otherwise the 503 that any page would give. */
  async GET(context) {
    await readRealm(context.env.database);
    return context.text("ok\n");
  },
};
