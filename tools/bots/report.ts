import type { Bot } from "./bot.ts";
import type { Tally } from "./tally.ts";

export interface BotReport extends Tally {
  joined: number;
  failed: number;
  snapshotsPerSecond: number;
  bytesPerPlayerSecond: number;
}

/** `playedSeconds` adds up the time that each bot spent in the world. */
export function reportOn(bots: readonly Bot[], wanted: number, playedSeconds: number): BotReport {
  const total = (of: (bot: Bot) => number): number => bots.reduce((sum, bot) => sum + of(bot), 0);
  const rate = (amount: number): number =>
    Math.round(10 * amount / Math.max(1, playedSeconds)) / 10;
  const joined = total((bot) => Math.min(1, bot.joins));
  return {
    joined,
    failed: wanted - joined,
    snapshotsPerSecond: rate(total((bot) => bot.client.traffic.frames)),
    bytesPerPlayerSecond: rate(total((bot) => bot.client.traffic.bytes)),
    maxInView: Math.max(0, ...bots.map((bot) => bot.tally.maxInView)),
    kills: total((bot) => bot.tally.kills),
    levelUps: total((bot) => bot.tally.levelUps),
    gathered: total((bot) => bot.tally.gathered),
    forged: total((bot) => bot.tally.forged),
    deaths: total((bot) => bot.tally.deaths),
  };
}
