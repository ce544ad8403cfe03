import assert from "node:assert/strict";
import { ticksOf } from "../shared/constants.ts";
import { Flag } from "../shared/entity.ts";
import { Game } from "./net/mod.ts";
import { MAX_CIRCLES, Warnings } from "./warnings.ts";

const MOB = 2;

function setUp() {
  let nowMs = 0;
  const game = new Game(() => nowMs);
  const mob = { x: 9, z: 9, flags: Flag.Fighting };
  game.entities.set(MOB, mob);
  const told = [];
  const warnings = new Warnings(game, {
    begin() {},
    land: ({ kind, x }) => told.push(`${kind} at ${x}`),
    interrupt: () => told.push("interrupted"),
  });
  const circle = { type: "telegraph", source: MOB, x: 0, z: 0, radiusTiles: 3, ticks: ticksOf(1) };
  return {
    ...{ game, mob, told, warnings },
    mark: (more) => warnings.hear({ ...circle, ...more }),
    kinds: () => warnings.circles.map(({ kind }) => kind),
    wait(ms) {
      nowMs += ms;
      warnings.advance();
    },
  };
}

Deno.test("a circle lands once, a shared one on its player, and a pool stays", () => {
  const { game, told, mark, kinds, wait } = setUp();
  mark();
  mark({ kind: "shared", follows: 1 });
  mark({ kind: "pool", lingerSeconds: 5, source: 0 });
  game.entities.set(1, { x: 4, z: 0 });
  wait(990);
  assert.deepEqual(told, []);
  wait(20);
  wait(4900);
  assert.deepEqual(told, ["strike at 0", "shared at 4", "pool at 0"]);
  assert.deepEqual(kinds(), ["pool"]);
  wait(100);
  assert.deepEqual(kinds(), []);
});

Deno.test("an interruption is told, and leaves only others' circles", () => {
  const { told, warnings, mark, kinds, wait } = setUp();
  mark({ kind: "pool", lingerSeconds: 5 });
  wait(1100);
  mark({ type: "casting", kind: "heal" });
  mark({ kind: "slow", source: 3 });
  warnings.hear({ type: "broken", source: MOB });
  assert.deepEqual(kinds(), ["slow"]);
  wait(1100);
  assert.deepEqual(told, ["pool at 0", "interrupted", "slow at 0"]);
});

Deno.test("a mob that dies or gives up is not interrupted, and its burst outlasts it", () => {
  for (const flags of [Flag.Dead | Flag.Fighting, 0]) {
    const { game, mob, told, warnings, mark, kinds, wait } = setUp();
    mark({ kind: "pool", lingerSeconds: 5 });
    wait(1100);
    mark();
    mob.flags = flags;
    warnings.hear({ type: "broken", source: MOB });
    mark({ kind: "burst" });
    assert.deepEqual(kinds(), ["burst"]);
    game.entities.delete(MOB);
    wait(1100);
    assert.deepEqual(told, ["pool at 0", "burst at 0"]);
  }
});

Deno.test("a hidden tab keeps few circles and replays no landing, and a welcome clears them", () => {
  const { told, warnings, mark, kinds, wait } = setUp();
  for (let count = 0; count < 500; count++) mark({ kind: "pool", lingerSeconds: 20 });
  wait(10_000);
  assert.deepEqual([told, kinds().length], [[], MAX_CIRCLES]);
  warnings.hear({ type: "welcome" });
  assert.deepEqual(kinds(), []);
});
