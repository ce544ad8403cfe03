/** What needs a real connection, a simulation or a process that dies. */

import assert from "node:assert/strict";
import { ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { giveOffline } from "../../platform/characters/mod.ts";
import { GUILD_FEE_COINS } from "../../shared/rules/mod.ts";
import { Scene } from "../game/scene.ts";
import { allPlaying, enter, servingChannels } from "../realm/crowd.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";

Deno.test("a message counts as received only when its frame is acknowledged", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  let calls = 0;
  player.mute = true;
  player.session.whenReceived(() => calls++);
  player.send({ type: "input", seq: 0, move: 0, aim: 0, buttons: 0, ack: scene.world.tick });
  scene.run(5);
  assert.equal(calls, 0);
  player.mute = false;
  scene.run(2);
  assert.equal(calls, 1);
});

Deno.test("a guild's tag reaches all who see its member, and those who come later", async () => {
  const scene = new Scene();
  const [member, early] = [await scene.player(scene.at(0)), await scene.player(scene.at(1))];
  const { peer } = scene.channel.roster.seatOf(member.id);
  const groups = { kind: "groups", characterId: member.characterId, partyId: 0, role: "player" };
  peer.simulate({ ...groups, guildTag: "MARÉ" });
  const late = await scene.player(scene.at(2));
  const seen = () => [member, early, late].map(({ game }) => game.entities.get(member.id).guildTag);
  scene.ask(member, { type: "equip", item: "training_bow", refine: 0 });
  assert.deepEqual(seen(), ["MARÉ", "MARÉ", "MARÉ"]);
  peer.simulate({ ...groups, guildTag: "" });
  scene.run(0.1);
  assert.deepEqual(seen(), ["", "", ""]);
});

Deno.test("a party and a guild outlast their channel, and are together again", async () => {
  await using realm = await startRealm({ args: ["--min-channels", "forest=2,desert=0,ice=0"] });
  const channels = await servingChannels(realm, 2);
  const wanted = ["Ana", "Bia", "Cid"].map((name) => ({ name, faction: 1 }));
  const accounts = await ensureBotAccounts(realm.database, wanted);
  const purse = { item: "coin", refine: 0, count: GUILD_FEE_COINS + 1 };
  await giveOffline(realm.database, accounts[0].id, purse);
  await using players = enter(realm, accounts);
  await allPlaying(players);
  const [ana, ...guests] = players;
  const ask = async (player, type, fields) => (await player.request({ type, ...fields })).code;

  const guild = { name: "Maré Alta", tag: "MARÉ" };
  assert.equal(await ask(ana, "foundGuild", guild), "noCharter");
  assert.equal(await ask(guests[0], "buyCharter"), "notEnoughCoins");
  const [first, second] = await Promise.all([ask(ana, "buyCharter"), ask(ana, "buyCharter")]);
  assert.equal(first, undefined);
  assert.match(second, /^(busy|notEnoughCoins)$/);
  assert.equal(await ask(ana, "foundGuild", guild), undefined);
  for (const guest of guests) {
    for (const kind of ["party", "guild"]) {
      await ask(ana, "inviteTo", { kind, name: guest.name });
      await ask(guest, "answer", { kind, name: "Ana", accept: true });
    }
  }

  const doomed = channels.find(({ id }) => id === ana.game.place.channel);
  Deno.kill(doomed.pid, "SIGKILL");
  await allPlaying(players, (channel) => channel !== doomed.id);
  await until(() => players.every(({ game }) => game.party.length === 3 && game.self.guildTag));
  assert.equal(ana.game.countOf(purse), 1);
  assert.deepEqual(ana.game.people.guild.members.map(({ name }) => name), ["Ana", "Bia", "Cid"]);
});
