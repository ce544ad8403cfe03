import assert from "node:assert/strict";
import { Action } from "../../shared/entity.ts";
import { headingOf } from "../../shared/heading.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { Scene } from "./scene.ts";

const EAST = headingOf(1, 0);
const frame = (visitor, move) =>
  visitor.send({ type: "input", seq: 0, move, aim: 0, buttons: 0, ack: visitor.game.tick });

Deno.test("two seconds' walk is ten tiles at 5, 30 and 100 inputs a second", async () => {
  for (const rate of [5, 30, 100]) {
    const scene = new Scene();
    const player = await scene.player(scene.at(-5));
    player.mute = true;
    for (let tick = 0, sent = 0; tick < 60; tick++) {
      for (; sent <= tick * rate / 30; sent++) frame(player, EAST);
      scene.tick();
    }
    const { x, z } = scene.at(-5);
    assert.equal(scene.world.bodies.distanceTo(player.id, x, z).toFixed(4), "10.0000", `${rate}`);
  }
});

Deno.test("a player whose input has gone quiet stops walking after a second", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(-5));
  player.mute = true;
  frame(player, EAST);
  scene.run(4);
  assert.equal(Math.round(distanceBetween(player.game.self, scene.at(-5))), 5);
  assert.equal(player.game.self.vx, 0);
});

Deno.test("a click walks there, and a key cancels the route", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  player.send({ type: "moveTo", ...scene.at(6, 3) });
  assert.ok(scene.run(3, () => distanceBetween(player.game.self, scene.at(6, 3)) < 0.4));

  player.send({ type: "moveTo", ...scene.at(-8, 3) });
  scene.run(0.5);
  player.hold({ move: EAST });
  scene.run(0.1);
  player.hold({});
  scene.run(3);
  assert.ok(player.game.self.x > scene.centre.x + 3);
});

Deno.test("the heading is the point looked at, then a bite, then the walk, then a post's", async () => {
  const scene = new Scene();
  const { bodies } = scene.world;
  const player = await scene.player(scene.at(0), { weapon: "training_bow", level: 10 });
  player.hold({ move: EAST });
  scene.run(0.2);
  assert.equal(player.game.self.heading, EAST);
  player.hold({});

  const boar = scene.mob("boar", scene.at(1, -6), { hp: 5000 });
  player.send({ type: "target", id: boar });
  assert.ok(scene.run(1, () => player.game.self.action === Action.Strike));
  player.hold({ move: EAST });
  scene.run(0.2);
  const towardsBoar = headingOf(
    bodies.x[boar] - bodies.x[player.id],
    bodies.z[boar] - bodies.z[player.id],
  );
  assert.ok(player.game.self.vx > 0);
  assert.ok(Math.abs(player.game.self.heading - towardsBoar) <= 6);
  player.hold({});

  assert.ok(scene.run(5, () => bodies.action[boar] === Action.Strike));
  const lunge = bodies.heading[boar];
  player.hold({ move: EAST });
  scene.run(0.4);
  assert.equal(
    player.game.entities.get(boar).heading,
    lunge,
    "a biter doesn't turn after its prey",
  );

  const elder = scene.post("elder");
  const guest = await scene.player(elder);
  scene.run(2);
  const seen = guest.game.entities.values().find((entity) =>
    entity.kind === 3 && entity.species === 0
  );
  assert.equal(seen.heading, elder.heading);
});

Deno.test("a recall takes eight seconds of standing still, and ends in the village", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  const isHome = () => distanceBetween(player.game.self, scene.world.terrain.layout.spawn) < 3;
  scene.ask(player, { type: "recall" });
  assert.deepEqual(scene.ask(player, { type: "moveTo", ...scene.at(1) }), ["interrupted"]);
  assert.ok(!scene.run(9, isHome));
  scene.ask(player, { type: "recall" });
  assert.ok(!scene.run(7.5, isHome));
  assert.ok(scene.run(1, isHome));
});

Deno.test("the ferry takes one who stands at it and has the level, and saves the new zone", async () => {
  const scene = new Scene();
  const ticket = { type: "ferry", zone: "desert" };
  const far = await scene.player(scene.at(0), { level: 12 });
  const young = await scene.player(scene.post("ferryman"));
  const ready = await scene.player(scene.post("ferryman"), { level: 12 });
  assert.deepEqual(scene.ask(far, ticket), ["tooFar"]);
  assert.deepEqual(scene.ask(young, ticket), ["levelTooLow"]);
  assert.deepEqual(scene.ask(ready, ticket), []);
  await Promise.resolve();
  assert.deepEqual(ready.heard.at(-1), { type: "bye", code: "moved" });
  const { zone, position } = scene.store.characters.get(ready.characterId).state;
  assert.deepEqual([zone, position], ["desert", null]);
});
