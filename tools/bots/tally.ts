import type { Game } from "../../client/net/mod.ts";
import { questOf } from "../../shared/content/mod.ts";

/** What one player has done, counted from what its client was told. */
export interface Tally {
  kills: number;
  deaths: number;
  levelUps: number;
  gathered: number;
  forged: number;
  maxInView: number;
  /** Each trade counts for both of its sides. */
  swaps: number;
  /** Its orders that traded at once, with others that were waiting. */
  marketFills: number;
  /** Those finished. */
  quests: number;
}

export function keepTally(game: Game): Tally {
  const tally = {
    kills: 0,
    deaths: 0,
    levelUps: 0,
    gathered: 0,
    forged: 0,
    maxInView: 0,
    swaps: 0,
    marketFills: 0,
    quests: 0,
  };
  /** Swings whose yield has not come yet, by item. */
  const swings = new Set<string>();
  game.subscribe((event) => {
    const mine = "source" in event && event.source === game.selfId;
    if (event.type === "frame") tally.maxInView = Math.max(tally.maxInView, game.entities.size);
    if (event.type === "hit" && mine && game.entities.get(event.target)?.hp === 0) tally.kills++;
    if (event.type === "died") tally.deaths++;
    if (event.type === "flourish" && mine && event.kind === "levelUp") tally.levelUps++;
    if (event.type === "tradeEnded" && event.swapped) tally.swaps++;
    if (event.type === "ordered" && event.filled > 0) tally.marketFills++;
    if (event.type === "stepDone" && event.step + 1 === questOf(event.quest)?.steps.length) {
      tally.quests++;
    }
    if (event.type === "forged") tally.forged++;
    if (event.type === "activity" && event.kind === "gather") swings.add(event.key);
    if (event.type === "gained" && swings.delete(event.item)) tally.gathered += event.count;
  });
  return tally;
}
