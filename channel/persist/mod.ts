/**
 * A channel's only access to the database. It never makes the tick wait. See
 * docs/contributing/saving.md.
 */

export type { ChannelCommand, CommandResult } from "../../platform/channels/mod.ts";
export { openStore } from "./store.ts";
export type * from "./types.ts";
