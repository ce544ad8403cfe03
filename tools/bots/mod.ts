/** Headless players that hunt, loot, gather, forge and chat. */

export { botAccounts, signUp } from "./accounts.ts";
export { Bot, type BotOptions } from "./bot.ts";
export { type BotProfile, Brain } from "./brain.ts";
export { keepTally, type Tally } from "./tally.ts";
/** @deprecated Use `BotProfile`. */
export type { BotProfile as Character } from "./brain.ts";
