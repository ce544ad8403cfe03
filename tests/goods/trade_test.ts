import assert from "node:assert/strict";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { setMute } from "../../platform/operations/mod.ts";
import { ticksOf } from "../../shared/constants.ts";
import { clutter, goodsTest, stack, stacks } from "./realm.ts";

const step = (player, type) => player.ask(type, { revision: player.game.trade.revision });

async function open(ana, bea, fromAna, fromBea) {
  await ana.reply("requestTrade", { name: bea.name.toUpperCase() });
  assert.deepEqual(bea.game.tradeRequests, [ana.name]);
  await bea.reply("requestTrade", { name: ana.name });
  await ana.reply("offerTrade", { stacks: stacks(fromAna) });
  await bea.reply("offerTrade", { stacks: stacks(fromBea) });
}

async function lockBoth(...players) {
  for (const player of players) assert.equal(await step(player, "lockTrade"), "done");
}

goodsTest("a trade swaps exactly the offers that both have locked and confirmed", async (realm) => {
  const ana = await realm.player("Ana", { jade_blade: 1, copper_blade: 1 });
  const bea = await realm.player("Bea", { coin: 500 });
  await open(ana, bea, { jade_blade: 1 }, { coin: 300 });
  assert.equal(await step(ana, "confirmTrade"), "notLocked");
  await lockBoth(ana, bea);
  assert.deepEqual([ana.has("jade_blade"), bea.has("coin")], [[0], [200]]);

  // The offer is swapped for a cheaper one just before the click.
  const { revision } = bea.game.trade;
  await ana.reply("offerTrade", { stacks: stacks({ copper_blade: 1 }) });
  assert.equal(await bea.ask("confirmTrade", { revision }), "offerChanged");
  assert.deepEqual([bea.game.trade.own.locked, bea.game.trade.other.locked], [false, false]);
  await realm.until(() => ana.has("jade_blade")[0] === 1 && bea.has("coin")[0] === 500);

  await lockBoth(ana, bea);
  // One side can't confirm for the other.
  for (const _ of [1, 2]) assert.equal(await step(ana, "confirmTrade"), "done");
  assert.equal(bea.game.trade.own.confirmed, false);
  assert.deepEqual(await realm.owned(bea, "copper_blade"), [0]);
  assert.equal(await step(bea, "confirmTrade"), "done");
  assert.deepEqual(bea.has("copper_blade", "coin"), [1, 200]);
  await realm.until(() => ana.has("coin")[0] === 300);
  assert.deepEqual(ana.of("tradeEnded"), [{ type: "tradeEnded", partner: "Bea", swapped: true }]);
});

goodsTest(
  "cut at any tick, on either side, a trade is swapped once or not at all",
  async (realm) => {
    const ana = await realm.player("Ana", { jade: 100 });
    const bea = await realm.player("Bea", { coin: 1000 });
    const outcomes = new Set();
    const cuts = {
      ana: () => ana.visitor.session.closed(),
      bea: () => bea.visitor.session.closed(),
      channel: () => realm.simulated.replace(realm.hosts[0].channel),
    };
    for (const [who, cut] of Object.entries(cuts)) {
      for (const ticks of [0, 1, 2, 4]) {
        await realm.run(2);
        const [before] = await realm.owned(bea, "jade");
        await open(ana, bea, { jade: 1 }, { coin: 10 });
        await lockBoth(ana, bea);
        await step(ana, "confirmTrade");
        bea.start("confirmTrade", { revision: bea.game.trade.revision });
        for (let left = ticks; left > 0; left--) await realm.tick();
        await cut();
        for (const player of [ana, bea]) {
          if (who !== (player === ana ? "bea" : "ana")) {
            await player.join();
          }
        }
        await realm.run(1);
        const [jade] = bea.has("jade");
        outcomes.add(jade - before);
        assert.deepEqual(
          [...ana.has("jade", "coin"), ...bea.has("coin")],
          [100 - jade, 10 * jade, 1000 - 10 * jade],
          `${who} was cut after ${ticks} ticks`,
        );
      }
    }
    assert.deepEqual([...outcomes].sort(), [0, 1]);
  },
);

goodsTest("an offered item can't also be sold, worn, mailed, listed or banked", async (realm) => {
  const ana = await realm.player("Ana", { copper_blade: 1, coin: 10 });
  const bea = await realm.player("Bea");
  const blade = stack("copper_blade");
  const others = [
    ["discard", blade],
    ["equip", blade],
    ["sendLetter", { to: "Bea", note: "", stacks: [blade] }],
    ["placeOrder", { side: "sell", ...blade, price: 5 }],
    ["deposit", { bank: "own", ...blade }],
  ];
  await ana.reply("equip", stack("training_bow"));
  await open(ana, bea, { copper_blade: 1 }, {});
  await lockBoth(ana);
  for (const [type, fields] of others) assert.equal(await ana.ask(type, fields), "notHeld", type);

  await bea.reply("offerTrade", { stacks: [] });
  await realm.until(() => ana.has("copper_blade")[0] === 1);
  await ana.reply("equip", blade);
  assert.equal(await step(ana, "lockTrade"), "worn");
  await ana.reply("unequip", { slot: "weapon" });
  const { revision } = ana.game.trade;
  const answers = await realm.race(
    [ana, "lockTrade", { revision }],
    ...others.map((it) => [ana, ...it]).toSpliced(1, 1),
  );
  assert.equal(answers.filter((answer) => answer === "done").length, 1);
});

goodsTest("a trade is refused by its cause, and the ignored don't get through", async (realm) => {
  const ana = await realm.player("Ana", { jade: 5 });
  const bea = await realm.player("Bea");
  const kid = await realm.player("Kid", {}, { level: 4 });
  await realm.player("Far", {}, { beside: "ferryman" });
  await realm.player("Away", {}, { channel: 1 });
  await realm.simulated.addCharacter("Gone", { holdings: [], level: 5, beside: "banker" });
  const request = (player, name) => player.ask("requestTrade", { name });
  assert.deepEqual(
    [
      await request(ana, "Ana"),
      await request(ana, "Kid"),
      await request(kid, "Ana"),
      await request(ana, "Far"),
      await request(ana, "Away"),
      await request(ana, "Gone"),
      await request(ana, "Nobody"),
    ],
    [
      "notYourself",
      "partnerTooLow",
      "levelTooLow",
      "tooFar",
      "otherChannel",
      "offline",
      "noSuchPlayer",
    ],
  );

  await bea.reply("ignore", { name: "Ana", on: true });
  assert.equal(await request(ana, "Bea"), "done");
  assert.deepEqual(bea.game.tradeRequests, []);
  await bea.reply("ignore", { name: "Ana", on: false });
  await realm.simulated.operate((sql) => setMute(sql, ana.id, 2));
  await realm.run(0.5);
  assert.equal(await request(ana, "Bea"), "muted");
  await realm.run(2);
  await request(ana, "Bea");
  await bea.reply("declineTrade", { name: "Ana" });
  assert.equal(ana.of("notice").at(-1).code, "tradeDeclined");

  await open(ana, bea, {}, {});
  assert.equal(await step(ana, "lockTrade"), "nothingOffered");
  const offer = (...stacks) => ana.ask("offerTrade", { stacks });
  assert.deepEqual(
    [
      await offer(stack("training_bow")),
      await offer(stack("jade", 0)),
      await offer(stack("jade"), stack("jade")),
      await offer(stack("jade+0")),
      await offer(...clutter(20)),
    ],
    ["bound", "badAmount", "badAmount", "notHeld", "tooManyStacks"],
  );
  await offer(stack("jade", 6));
  assert.equal(await step(ana, "lockTrade"), "notHeld");
  await offer(stack("jade", 5));
  await lockBoth(ana, bea);
  const { world } = realm.hosts[0].channel;
  placeBody(world, bea.game.selfId, world.terrain.layout.dock.x, world.terrain.layout.dock.z);
  assert.equal(await step(ana, "confirmTrade"), "tooFar");
  await bea.reply("cancelTrade");
  await realm.until(() => !ana.game.trade && ana.has("jade")[0] === 5);
});

goodsTest("what a full bag has no room for waits, and enters when there is some", async (realm) => {
  const ana = await realm.player("Ana", { jade: 5, timber: 100 });
  const bea = await realm.player("Bea", { timber: 9990 }, { more: clutter(1) });
  await open(ana, bea, { jade: 5, timber: 100 }, {});
  await lockBoth(ana, bea);
  await realm.race(
    ...[ana, bea].map((it) => [it, "confirmTrade", { revision: it.game.trade.revision }]),
  );
  await realm.until(() => bea.game.mailbox.waiting.length > 0);
  assert.deepEqual(bea.game.mailbox.waiting, stacks({ jade: 5, timber: 91 }));
  await realm.until(() => bea.of("delivered").length > 0);
  const types = bea.heard.map(({ type }) => type);
  assert.ok(types.lastIndexOf("mailbox") < types.indexOf("delivered"), "what waits is told first");
  await bea.leave();
  await bea.join(1);
  await bea.reply("discard", clutter(1)[0]);
  await bea.reply("discard", stack("timber", 999));
  await realm.until(() => bea.game.mailbox.waiting.length === 0);
  assert.deepEqual(bea.has("jade", "timber"), [5, 9091]);
});

goodsTest(
  "while the database is away nothing changes hands, and the world goes on",
  async (realm) => {
    const ana = await realm.player("Ana", { jade: 5 });
    const bea = await realm.player("Bea", { coin: 50 });
    await open(ana, bea, { jade: 1 }, { coin: 10 });
    await lockBoth(ana, bea);
    await step(ana, "confirmTrade");
    const { database } = realm.simulated;
    database.awayUntil = database.tick + ticksOf(8);
    const confirming = bea.start("confirmTrade", { revision: bea.game.trade.revision });
    await realm.run(1);
    assert.equal(
      await ana.ask("placeOrder", { side: "sell", ...stack("jade"), price: 5 }),
      "savingDelayed",
    );
    const { x, z } = bea.game.self;
    await bea.reply("say", { scope: "nearby", to: "", text: "still here" });
    await bea.reply("moveTo", { x: x + 3, z });
    await realm.until(() => bea.game.self.x > x + 2);
    assert.deepEqual([confirming(), ana.has("jade", "coin"), bea.has("jade")], [undefined, [4, 0], [
      0,
    ]]);
    assert.equal((await realm.until(confirming)).type, "done");
    await realm.until(() => ana.has("coin")[0] === 10 && bea.has("jade")[0] === 1);
  },
);
