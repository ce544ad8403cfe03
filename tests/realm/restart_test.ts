import assert from "node:assert/strict";
import { listChannels, retireChannel } from "../../platform/channels/mod.ts";
import { checkLedger } from "../../platform/characters/mod.ts";
import { Bot, botAccounts } from "../../tools/bots/mod.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { decisionsOf, servingChannels } from "./crowd.ts";

const PATIENT = { timeoutMs: 180_000, everyMs: 200 };

/** Notes what a bot was last told that it had at each farewell, and first told at each welcome. */
function witness({ client: { game } }) {
  const seen = { farewells: [], before: [], after: [] };
  const fortune = () => ({
    bag: Object.fromEntries([...game.bag].map(([key, { count }]) => [key, count])),
    level: game.progress.level,
    experience: game.progress.experience,
    goal: game.progress.goal,
  });
  let isArriving = false;
  game.subscribe((event) => {
    if (event.type === "bye") {
      seen.farewells.push(event.code);
      seen.before.push(fortune());
    }
    if (event.type === "welcome") isArriving = seen.before.length > 0;
    if (event.type === "frame" && isArriving && game.self) {
      seen.after.push(fortune());
      isArriving = false;
    }
  });
  return seen;
}

Deno.test("a rolling restart under 50 bots loses nobody and nothing", async () => {
  await using realm = await startRealm({
    args: [
      "--no-panoptico",
      "--capacity",
      "40",
      "--min-channels",
      "forest=2",
      "--max-channels",
      "2",
    ],
  });
  const old = (await servingChannels(realm, 2)).map(({ id }) => id);
  await using crowd = new AsyncDisposableStack();
  const bots = (await botAccounts(realm.database, 50))
    .map((account) => crowd.use(new Bot({ siteUrl: realm.url, ...account })));
  const witnesses = bots.map(witness);
  await until(() => bots.every((bot) => bot.isPlaying), PATIENT);
  await until(
    () => bots.filter(({ tally }) => tally.kills + tally.gathered > 0).length >= 5,
    PATIENT,
  );

  for (const id of old) await retireChannel(realm.database, id, "restart");
  await until(
    async () => (await listChannels(realm.database)).every(({ id }) => !old.includes(id)),
    PATIENT,
  );
  await until(() => bots.every((bot) => bot.isPlaying), PATIENT);

  for (const [index, { farewells, before, after }] of witnesses.entries()) {
    assert.deepEqual(new Set(farewells), new Set(["moved"]));
    assert.equal(bots[index].joins, farewells.length + 1);
    assert.deepEqual(after, before);
  }
  const actions = (await decisionsOf(realm)).map((line) => line.split(":")[0]);
  assert.deepEqual(actions.filter((action) => action !== "hold").slice(2), [
    "open",
    "close",
    "open",
    "close",
  ]);
  const { lines, imbalances } = await checkLedger(realm.database);
  assert.ok(lines > 0);
  assert.deepEqual(imbalances, []);
});
