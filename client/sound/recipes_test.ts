import assert from "node:assert/strict";
import { MOBS, SKILLS } from "../../shared/content/mod.ts";
import { CRIES } from "./recipes/cries.ts";
import * as doings from "./recipes/doings.ts";
import * as fighting from "./recipes/fighting.ts";
import { pure, recipe } from "./recipes/layers.ts";
import { NIGHT_CALLS } from "./recipes/night.ts";
import { DRONE, OUTDOORS, SURF } from "./recipes/outdoors.ts";
import { SAMPLE_HZ, synthesise } from "./synth.ts";

const TABLES = {
  CRIES,
  ...doings,
  ...fighting,
  everywhere: { DRONE, SURF },
  night: Object.values(NIGHT_CALLS).flat(),
  ...Object.fromEntries(
    Object.entries(OUTDOORS).map(([zone, { wind, instrument, calls }]) => [
      zone,
      { wind, instrument, ...calls },
    ]),
  ),
};

Deno.test("every mob has a cry, and every skill a sound", () => {
  const keysOf = (list) => list.map(({ key }) => key).sort();
  assert.deepEqual(Object.keys(CRIES).sort(), [...new Set(MOBS.map(({ body }) => body))].sort());
  assert.deepEqual(Object.keys(fighting.SKILL_SOUNDS).sort(), keysOf(SKILLS));
});

Deno.test("every sound has body, stays within full scale, and starts and ends without a click", () => {
  for (const [table, recipes] of Object.entries(TABLES)) {
    for (const [key, made] of Object.entries(recipes)) {
      const samples = synthesise(made), name = `${table}.${key}`;
      const mean = (of) => samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
      assert.ok(samples.every((sample) => Math.abs(sample) <= 0.81), name);
      assert.ok(Math.sqrt(mean((sample) => sample ** 2)) > made.peak / 30, `${name} is thin`);
      assert.ok(Math.abs(mean((sample) => sample)) < made.peak / 30, `${name} is off centre`);
      for (const edge of [samples[0], samples.at(-2)]) assert.ok(Math.abs(edge) < 0.001, name);
    }
  }
});

Deno.test("a tone has the pitch that its recipe says", () => {
  const samples = synthesise(recipe(1, pure(440, 1)));
  const rises = samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length;
  assert.equal(samples.length, SAMPLE_HZ + 1);
  assert.ok(Math.abs(rises - 440) <= 1, `${rises} Hz`);
});
