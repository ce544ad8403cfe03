import assert from "node:assert/strict";
import { Random } from "../../channel/sim/random.ts";
import { AOI_MAX_ENTITIES } from "../../shared/constants.ts";
import { quantise } from "../../shared/protocol/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { heard, Scene } from "./scene.ts";

function assertInStep({ bodies, fighters }, { game, session: { view } }) {
  assert.deepEqual(new Set(game.entities.keys()), new Set(view));
  for (const { id, kind, x, z, hp } of game.entities.values()) {
    const isTrue = kind === bodies.kind[id] && hp === Math.ceil(fighters.hp[id]) &&
      x * 8 === quantise(bodies.x[id]) && z * 8 === quantise(bodies.z[id]);
    assert.ok(isTrue, `entity ${id} is not as the server has it`);
  }
}

Deno.test("a still world sends a tick a second and nothing else, and keeps its player", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  await scene.player(scene.at(3));
  scene.mob("slime", scene.at(-3));
  scene.run(2);
  const before = player.bytes;
  scene.run(120);
  assert.equal(player.game.entities.size, 3);
  assert.equal(player.bytes - before, 120 * 2);
  assert.ok(!player.session.isEnded);
});

Deno.test("one who walks costs a viewer four bytes a tick, and the frame four more", async () => {
  const scene = new Scene();
  const viewer = await scene.player(scene.at(0, 3));
  (await scene.player(scene.at(-6))).hold({ move: 65 });
  scene.run(1);
  const before = viewer.bytes;
  scene.run(1);
  assert.equal(viewer.bytes - before, 30 * 8);
});

Deno.test("in a crowd of 300 no view exceeds 60, each is true, and oneself and one's target are in it", async () => {
  const scene = new Scene();
  const random = new Random([3]);
  const spot = () => scene.at(random.between(-8, 8), random.between(-8, 8));
  const slime = scene.mob("slime", scene.at(12, 0), { hp: 60_000 });
  for (let n = 0; n < 300; n++) await scene.player(spot());
  const [archer] = scene.visitors;
  archer.send({ type: "target", id: slime });
  archer.send({ type: "moveTo", ...scene.at(-8) });
  scene.run(0.2);
  scene.run(2, () => {
    for (const visitor of scene.visitors) {
      if (visitor !== archer && random.chance(0.03)) visitor.send({ type: "moveTo", ...spot() });
      assert.ok(visitor.game.entities.size <= AOI_MAX_ENTITIES && visitor.game.self);
      assertInStep(scene.world, visitor);
    }
    assert.ok(archer.game.entities.has(slime));
  });
  assert.equal(archer.game.entities.size, AOI_MAX_ENTITIES);
});

Deno.test("what enters at 40 tiles leaves only beyond 44", async () => {
  const scene = new Scene();
  const { bodies, grid } = scene.world;
  const player = await scene.player(scene.at(0));
  const slime = scene.mob("slime", scene.at(5));
  const isSeenAt = (tiles) => {
    grid.remove(slime);
    bodies.x[slime] = scene.centre.x + tiles;
    grid.insert(slime);
    scene.run(0.2);
    return player.game.entities.has(slime);
  };
  assert.deepEqual([45, 41, 39, 43, 45].map(isSeenAt), [false, false, true, true, false]);
});

Deno.test("a newcomer with a reused id is seen as itself", async () => {
  const scene = new Scene();
  const viewer = await scene.player(scene.at(0));
  const names = new Map();
  for (let round = 0; round < 12; round++) {
    const guest = await scene.player(scene.at(2));
    names.set(guest.id, (names.get(guest.id) ?? 0) + 1);
    scene.run(1, () => assertInStep(scene.world, viewer));
    assert.equal(viewer.game.entities.get(guest.id).name, guest.game.self.name);
    guest.session.closed();
  }
  assert.ok(Math.max(...names.values()) > 1, "no id was used twice");
});

Deno.test("private state goes to its owner, and blows to those who see them", async () => {
  const scene = new Scene();
  const fighter = await scene.player(scene.at(0));
  const near = await scene.player(scene.at(0, 9));
  const far = await scene.player(scene.world.terrain.layout.spawn);
  assert.ok(distanceBetween(far.game.self, near.game.self) > 50);
  scene.ask(fighter, { type: "target", id: scene.mob("slime", scene.at(1)) }, {
    type: "useSkill",
    index: 0,
  });
  scene.run(10);
  for (const type of ["mana", "cooldown", "bag", "progress", "targeted"]) {
    assert.ok(heard(fighter, type).length > 0, type);
    assert.deepEqual(heard(near, type), []);
  }
  assert.deepEqual(heard(near, "hit"), heard(fighter, "hit"));
  assert.deepEqual(far.heard, []);
});

Deno.test("one who stops reading is dropped in ten seconds, whatever it sends", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  const stale = { type: "input", seq: 0, move: 0, aim: 0, buttons: 0, ack: player.game.tick };
  player.mute = true;
  assert.ok(!scene.run(9.5, () => player.send(stale) ?? player.session.isEnded));
  scene.run(1);
  assert.deepEqual(player.heard.at(-1), { type: "bye", code: "timedOut" });
  assert.equal(scene.world.players.length, 0);
});

Deno.test("too many requests are refused, and a flood ends the connection", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  const clicks = (count) => new Array(count).fill({ type: "moveTo", ...scene.at(1) });
  assert.deepEqual(scene.ask(player, ...clicks(42)), ["tooFast", "tooFast"]);
  scene.ask(player, ...clicks(600));
  assert.deepEqual(player.heard.at(-1), { type: "bye", code: "flooding" });
});
