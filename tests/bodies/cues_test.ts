/** Which sounds a real channel's stream calls for. */

import assert from "node:assert/strict";
import { Game } from "../../client/net/mod.ts";
import { BodyCues } from "../../client/sound/body_cues.ts";
import { EventCues } from "../../client/sound/event_cues.ts";
import { CRIES } from "../../client/sound/recipes/cries.ts";
import * as doings from "../../client/sound/recipes/doings.ts";
import * as fighting from "../../client/sound/recipes/fighting.ts";
import { seededRandom } from "../../tools/bench/random.ts";
import { Brain } from "../../tools/bots/mod.ts";
import { Rig } from "../../tools/rig/mod.ts";

const NAMES = new Map(
  Object.entries({ CRIES, ...doings, ...fighting }).flatMap(([table, recipes]) =>
    Object.entries(recipes).map(([key, recipe]) => [recipe, `${table}.${key}`])
  ),
);

const rig = new Rig();

/** Listens from the welcome on. */
async function joinListening(sketch) {
  const joining = rig.join(sketch);
  const { game } = rig.visitors.at(-1);
  const heard = [];
  const play = (cue) => heard.push({ ...cue, name: NAMES.get(cue.recipe) });
  const events = new EventCues(game, play), bodies = new BodyCues(game, play);
  game.subscribe((event) => events.hear(event));
  const visitor = await joining;
  const run = (seconds, each) =>
    rig.run(seconds, () => (events.advance(), bodies.listen(rig.world.terrain), each?.()));
  return { visitor, heard, run, names: () => heard.map(({ name }) => name) };
}

Deno.test("arriving chimes, a walk has its steps, a jump its landing and a refusal its knock", async () => {
  const { visitor, heard, run, names } = await joinListening({
    holdings: [{ item: "training_bow", refine: 0, count: 1 }],
    state: { equipment: { weapon: { item: "training_bow", refine: 0 } } },
  });
  run(1);
  assert.deepEqual(names(), ["FLOURISH_SOUNDS.arrive"]);

  heard.length = 0;
  visitor.hold({ move: 1 });
  run(1.2);
  visitor.hold({ jump: true });
  run(0.1);
  visitor.hold({});
  run(1);
  visitor.send({ type: "useSkill", index: 2 });
  run(0.2);
  assert.deepEqual(names(), [
    ...Array(4).fill("STEPS.stone"),
    ...["WORK.jump", "WORK.land", "NEWS.refusal"],
  ]);
});

Deno.test("a bot's first minutes have the sounds of fighting, loot, gathering and the forge", async () => {
  const { visitor, run, names } = await joinListening();
  const brain = new Brain(visitor.game, visitor.send, { weapon: "blade", random: seededRandom(1) });
  const wanted = [
    ...["STEPS.grass", "WEAPON_SOUNDS.blade", "SKILL_SOUNDS.cleave", "CRIES.slime"],
    ...["FIGHT.impact", "FIGHT.bite", "FIGHT.hurt", "NEWS.coins", "NEWS.loot", "NEWS.goal"],
    ...["WORK.chop", "WORK.mine", "NEWS.greeting", "NEWS.equip", "FLOURISH_SOUNDS.levelUp"],
    ...["FLOURISH_SOUNDS.forge", "FORGE_VERDICTS.crafted"],
  ];
  const missing = () => wanted.filter((name) => !names().includes(name));
  for (let minute = 0; minute < 15 && missing().length > 0; minute++) {
    run(60, () => void brain.think());
  }
  assert.deepEqual(missing(), []);
});

Deno.test("a boss's warning is heard at once, and its blow when the circle fills", async () => {
  const { x, z } = rig.world.terrain.layout.lair;
  const { visitor, heard, run, names } = await joinListening({
    level: 30,
    state: { position: { x: x + 4, z } },
  });
  let told;
  visitor.game.subscribe((event) => told ??= event.type === "telegraph" ? event : undefined);
  assert.ok(run(20, () => told));
  const circle = () => heard.filter(({ at }) => at?.kind === "strike");
  run(1.8);
  assert.deepEqual(circle().map(({ name }) => name), ["WARNING_SOUNDS.strike"]);
  run(0.3);
  assert.equal(circle()[1].name, "LANDING_SOUNDS.strike");
  assert.ok(circle()[0].vital && names().includes("CRIES.treant"));
});

Deno.test("an expedition and the beacon are heard as they change, not as they are first told", () => {
  const names = [];
  const cues = new EventCues(new Game(), ({ recipe }) => names.push(NAMES.get(recipe)));
  const voyage = (state, stage) => cues.hear({ type: "expedition", state, stage });
  for (const stage of [1, 1, 2, 2]) voyage("underway", stage);
  for (const state of ["won", "won"]) voyage(state, 3);
  for (const contested of [true, false, true, true]) cues.hear({ type: "beacon", contested });
  cues.hear({ type: "feat", kind: "chest" });
  cues.hear({ type: "welcome" });
  voyage("lost", 4);
  assert.deepEqual(names, [
    "FANFARES.cleared",
    "FANFARES.won",
    "FANFARES.contest",
    "FEAT_SOUNDS.chest",
  ]);
});
