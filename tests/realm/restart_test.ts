import assert from "node:assert/strict";
import { listChannels, retireChannel } from "../../platform/channels/mod.ts";
import { listOnline } from "../../platform/characters/mod.ts";
import { Bot, botAccounts } from "../../tools/bots/mod.ts";
import { readStored } from "../../tools/chaos/compare.ts";
import { checkCharacter } from "../../tools/chaos/check.ts";
import { recordClient } from "../../tools/chaos/client_log.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { decisionsOf, servingChannels } from "./crowd.ts";

const PATIENT = { timeoutMs: 180_000, everyMs: 200 };

/** Keeps a bot's log, with its experience at each farewell and at the welcome that follows. */
function witness({ client }) {
  const { game } = client;
  const seen = { log: { connections: [], sent: {} }, farewells: [], before: [], after: [] };
  let leftMs = 0;
  recordClient(seen.log, game, () => leftMs);
  const send = client.send.bind(client);
  client.send = (message) => {
    seen.log.sent[message.type] = (seen.log.sent[message.type] ?? 0) + 1;
    send(message);
  };
  game.subscribe((event) => {
    if (event.type === "bye") {
      leftMs = game.nowMs();
      seen.farewells.push(event.code);
      seen.before.push(game.progress.experience);
    }
    if (event.type === "progress" && seen.after.length < seen.before.length) {
      seen.after.push(event.experience);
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
  const accounts = await botAccounts(realm.database, 50);
  const bots = accounts.map((account) => crowd.use(new Bot({ siteUrl: realm.url, ...account })));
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
    // More than it was told, if a goal was being committed just then.
    after.forEach((experience, place) => assert.ok(experience >= before[place]));
  }
  const actions = (await decisionsOf(realm)).map((line) => line.split(":")[0]);
  assert.deepEqual(actions.filter((action) => action !== "hold").slice(2), [
    "open",
    "close",
    "open",
    "close",
  ]);

  await crowd.disposeAsync();
  await until(async () => (await listOnline(realm.database, 1)).length === 0, PATIENT);
  for (const [index, { log }] of witnesses.entries()) {
    const books = await readStored(realm.database, accounts[index].id);
    assert.equal(log.connections.length, bots[index].joins);
    assert.deepEqual(checkCharacter(log, books).findings, []);
  }
});
