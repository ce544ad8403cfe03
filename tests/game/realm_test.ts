/** What an owner's settings, and staff, do to the simulation. */

import assert from "node:assert/strict";
import { DEFAULT_SETTINGS } from "../../platform/realm/settings.ts";
import { ITEMS } from "../../shared/content/mod.ts";
import { BAG_SLOTS, NORMAL_RATES } from "../../shared/rules/mod.ts";
import { heard, Scene } from "./scene.ts";

const realmOf = ({ rates, gifts = [], events = [], settings } = {}) => (
  {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    rates: { ...NORMAL_RATES, ...rates },
    gifts,
    events,
  }
);
const tell = (scene, { id, characterId }, arrival) =>
  scene.channel.roster.seatOf(id).peer.simulate({ characterId, ...arrival });
const countOf = ({ game }, item) => game.countOf({ item, refine: 0 });

Deno.test("rates multiply a kill's experience, coins and drops", async () => {
  async function hunt(rates) {
    const scene = new Scene();
    const player = await scene.player(scene.at(0));
    scene.channel.setRealm(realmOf({ rates }));
    player.send({ type: "target", id: scene.mob("slime", scene.at(1)) });
    scene.run(20);
    const gained = scene.store.ledger.filter(({ reason }) => reason === "loot").flatMap((
      { changes },
    ) => changes);
    const items = gained.filter(({ item }) => item !== "coin").reduce(
      (sum, { count }) => sum + count,
      0,
    );
    return { experience: player.game.progress.experience, coins: countOf(player, "coin"), items };
  }
  const normal = await hunt({});
  const raised = await hunt({ xpRate: 2, coinRate: 3, dropRate: 100 });
  assert.ok(normal.experience > 0 && normal.coins > 0 && normal.items <= 2, JSON.stringify(normal));
  assert.ok(Math.abs(raised.experience - 2 * normal.experience) <= 1, JSON.stringify(raised));
  assert.ok(
    Math.abs(raised.coins - 3 * normal.coins) <= 2 && raised.items >= 10,
    JSON.stringify(raised),
  );
});

Deno.test("players hear of the realm on arriving, and again only when it changes", async () => {
  const scene = new Scene();
  const event = { name: "Double", endsAt: "2027-01-01T00:00:00.000Z", secondsLeft: 90 };
  const during = (secondsLeft) =>
    realmOf({ events: [{ ...event, secondsLeft }], rates: { xpRate: 2.5 } });
  scene.channel.setRealm(during(90));
  const player = await scene.player(scene.at(0));
  assert.deepEqual([player.game.realm.event, player.game.realm.xpRate], ["Double", 2.5]);
  player.heard.length = 0;
  for (const realm of [during(88), realmOf({ settings: { motd: "Olá" } })]) {
    scene.channel.setRealm(realm);
  }
  scene.run(0.1);
  assert.deepEqual(heard(player, "realm").map(({ event, motd }) => [event, motd]), [["", "Olá"]]);
});

Deno.test("a gift to everybody is taken once, waits for room, and skips later characters", async () => {
  const scene = new Scene();
  const gear = ITEMS.filter(({ kind }) => kind === "gear").flatMap(({ key }) =>
    [1, 2].map((refine) => ({ item: key, refine, count: 1 }))
  );
  const player = await scene.player(scene.at(0));
  const full = await scene.join({ holdings: gear.slice(0, BAG_SLOTS) });
  const newcomer = await scene.player(scene.at(1));
  const gift = { item: "jade", refine: 0, count: 2, lastCharacterId: full.characterId };
  scene.channel.setRealm(realmOf({ gifts: [{ ...gift, id: 1 }, { ...gift, id: 2 }] }));
  scene.run(3);
  assert.deepEqual([player, full, newcomer].map((one) => countOf(one, "jade")), [4, 0, 0]);

  full.send({ type: "discard", ...gear[BAG_SLOTS - 1] });
  player.session.closed();
  scene.run(0.1);
  const again = await scene.rejoin(player.characterId);
  scene.run(3);
  assert.deepEqual([again, full].map((one) => countOf(one, "jade")), [4, 4]);
});

Deno.test("an unseen moderator is in no view and no fight, from login until demotion", async () => {
  const scene = new Scene();
  const [player, first] = [await scene.player(scene.at(0)), await scene.player(scene.at(20))];
  tell(scene, first, { kind: "groups", partyId: 0, guildTag: "", role: "moderator" });
  scene.run(0.5);
  assert.equal(player.game.entities.get(first.id).role, "moderator");
  tell(scene, first, { kind: "unseen", on: true });
  scene.run(0.5);
  first.session.closed();
  scene.run(0.1);

  const mod = await scene.rejoin(first.characterId);
  const boar = scene.mob("boar", scene.at(21));
  mod.send({ type: "target", id: boar });
  mod.send({ type: "useSkill", index: 0 });
  const isShown = () => player.game.entities.has(mod.id);
  assert.equal(scene.run(5, isShown), false);
  const { hp, maxHp } = scene.world.fighters;
  assert.deepEqual([hp[boar], hp[mod.id], mod.game.unseen], [maxHp[boar], maxHp[mod.id], true]);

  const { x, z } = player.game.self;
  tell(scene, mod, { kind: "goTo", targetId: player.characterId, zone: "forest", position: null });
  assert.equal(scene.run(1, isShown), false);
  assert.deepEqual([player.game.self.x, player.game.self.z, mod.game.entities.has(player.id)], [
    x,
    z,
    true,
  ]);
  tell(scene, mod, { kind: "groups", partyId: 0, guildTag: "", role: "player" });
  assert.ok(scene.run(1, isShown));
});

Deno.test("going to a player on another island saves the moderator there", async () => {
  const scene = new Scene();
  const mod = await scene.player(scene.at(0));
  const there = { zone: "ice", position: { x: 300, z: 400 } };
  tell(scene, mod, { kind: "goTo", targetId: 99, ...there });
  scene.run(0.1);
  const { zone, position } = scene.store.characters.get(mod.characterId).state;
  assert.deepEqual({ zone, position }, there);
});

Deno.test("a kicked or banned player is told why before the connection ends", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  const { characterId } = player;
  scene.channel.listener.command({
    kind: "kick",
    characterId,
    reason: "banned",
    why: "spam",
    seconds: 60,
  });
  scene.run(0.1);
  await Promise.resolve();
  assert.deepEqual(player.heard.filter(({ type }) => /sanctioned|bye/.test(type)), [
    { type: "sanctioned", sanction: "ban", seconds: 60, reason: "spam" },
    { type: "bye", code: "banned" },
  ]);
});
