/** Headless players that hunt, loot, gather, forge and chat. */

export { botAccounts, signUp } from "./accounts.ts";
export { Bot, type BotOptions } from "./bot.ts";
export { Brain, type Character } from "./brain.ts";
export { keepTally, type Tally } from "./tally.ts";
