/** Bots among themselves and with a person, on a real realm. */

import assert from "node:assert/strict";
import { distanceBetween, GUILD_FEE_COINS } from "../../shared/rules/mod.ts";
import { fundFounder } from "../../tools/bots/accounts.ts";
import { Bot, botAccounts, signUp } from "../../tools/bots/mod.ts";
import { surroundingsOf } from "../../tools/bots/surroundings.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";

const namesOf = (list) => list.map(({ name }) => name).sort();

Deno.test("bots form groups, and join a person who asks, but invite no person", async () => {
  await using realm = await startRealm();
  await using stack = new AsyncDisposableStack();
  const { database, url: siteUrl } = realm;
  const cookie = await signUp(siteUrl, "Ana");
  const ana = stack.use(new Bot({ siteUrl, name: "Ana", cookie, idle: true }));
  const invitedBy = [];
  ana.client.game.subscribe(({ received = [] }) => invitedBy.push(...received));
  await until(() => ana.isPlaying);

  // Of one faction, and near each other until they have met.
  const accounts = (await botAccounts(database, 3)).filter((_, place) => place !== 1);
  const companions = new Set(namesOf(accounts));
  for (const _ of [1, 2]) await fundFounder(database, accounts[0].name);
  const [founder, other] = accounts.map((account, place) =>
    stack.use(new Bot({ siteUrl, ...account, companions, isFounder: place === 0, random: () => 0 }))
  );
  const { people } = other.client.game;
  await until(() => people.guild && people.party.length === 2 && people.friends.length === 1);
  assert.deepEqual(namesOf(people.guild.members), [...companions]);
  const coins = await database`
    select reason, count from ledger where reason in ('gift', 'charter') order by id`;
  assert.deepEqual(coins.map(({ count }) => count), [GUILD_FEE_COINS + 100, -GUILD_FEE_COINS]);

  const { game } = ana.client;
  const invite = async (kind) => {
    const answer = await ana.client.request({ type: "inviteTo", kind, name: founder.name });
    assert.equal(answer.code ?? answer.type, "done");
  };
  await invite("friend");
  await until(() => game.people.friends.length === 1 && people.party.length === 0);
  await invite("party");
  await until(() => game.people.party.length === 2);
  const dock = surroundingsOf(game.place.zone, game.place.seed).post("ferryman");
  assert.ok(distanceBetween(game.self, dock) > 12);
  ana.client.send({ type: "moveTo", x: dock.x, z: dock.z });
  await until(() => distanceBetween(game.self, dock) < 3);
  await until(() => distanceBetween(game.self, founder.client.game.self) <= 6);
  assert.deepEqual(invitedBy, []);
});
