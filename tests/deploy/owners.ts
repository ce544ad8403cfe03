/** Bots that remember what they were told they own, on either side of each change of channel. */

import assert from "node:assert/strict";
import { checkLedger, readLedger } from "../../platform/characters/mod.ts";
import { Bot, botAccounts } from "../../tools/bots/mod.ts";

/** A potion is drunk first and debited after, so a crash may give one back. */
function describe(stacks) {
  const counts = {};
  for (const { item, refine, count } of stacks) {
    if (!/potion/i.test(item)) {
      counts[`${item}+${refine}`] = (counts[`${item}+${refine}`] ?? 0) + count;
    }
  }
  return Object.entries(counts).filter(([, count]) => count !== 0).sort().join(" ");
}

export async function hireOwners(database, siteUrl, count, first = 0) {
  return (await botAccounts(database, count, first)).map(({ id, name, cookie }) => {
    const bot = Object.assign(new Bot({ siteUrl, name, cookie }), { id, gains: 0, crossings: [] });
    const { game } = bot.client;
    let shown;
    game.subscribe((event) => {
      if (event.type === "gained") bot.gains++;
      if (event.type !== "frame" || !game.self) return;
      const before = shown;
      shown = { joins: bot.joins, level: game.progress.level, bag: describe(game.bag.values()) };
      if (before && before.joins !== shown.joins) bot.crossings.push({ before, after: shown });
    });
    return bot;
  });
}

/** What each was last shown is a point of its ledger, and what it found next is that or a later one. */
export async function assertNothingLost(database, owners) {
  for (const { id, name, crossings } of owners) {
    const lines = await readLedger(database, id);
    const history = Array.from({ length: lines.length + 1 }, (_, n) => describe(lines.slice(0, n)));
    for (const { before, after } of crossings) {
      const story = `${name} had [${before.bag}], and then [${after.bag}]`;
      assert.ok(history.includes(before.bag), story);
      assert.ok(history.lastIndexOf(after.bag) >= history.indexOf(before.bag), story);
      assert.ok(after.level >= before.level, `${name} lost a level`);
    }
  }
  assert.deepEqual((await checkLedger(database)).imbalances, []);
}
