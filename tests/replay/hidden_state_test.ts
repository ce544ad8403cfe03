/**
 * A checkpoint holds every field that it can see. This holds the line on what it can't: each
 * `#private` field, static field and variable of a module in the simulation is named here, as a
 * promise that it is wiring, a cache of what the terrain gives, or scratch that is written before
 * it is read. If a tick can depend on what an earlier one left in it, move it to a visible field.
 */

import assert from "node:assert/strict";
import { join } from "node:path";
import { isTest, listModules, ROOT } from "../../tools/check/sources.ts";

const STATELESS = {
  "combat/skills.ts": "nearby",
  "entities/grid.ts": "#bodies #circle",
  "expeditions/growth.ts": "growing",
  "mobs/abilities.ts": "nearby",
  "land/island.ts": "islands",
  "land/land.ts": "#terrain #sideTiles #island #columns #nearest #isHomeland #land",
  "mobs/aggression.ts": "nearby",
  "mobs/update.ts": "cells",
  "motion/column_graph.ts": "#land",
  "motion/follow.ts": "leg probe",
  "motion/line.ts": "line",
  "motion/move.ts": "stride",
  "motion/planner.ts":
    "#land #bodies #routes #quick #straightener #nearest #chain #finishing #anyRegion #isReachable #wasReached",
  "motion/region_graph.ts": "#land",
  "motion/routes.ts": "#land #bodies",
  "motion/separate.ts": "neighbours shove",
  "motion/space.ts": "found",
  "quests/journal.ts": "GOAL_PLACES",
  "world.ts": "#terrain #home #islets",
};

const HIDING_PLACES = [
  /^ +(?:readonly )?(#\w+) *[:=;?!]/gm,
  /^ +(?:private |protected )?static (?:readonly )?(#?\w+) *[:=;?!]/gm,
  /^(?:export )?(?:let|var) (\w+)/gm,
  // By our style, a constant in capitals never changes, unless it is an empty or made container.
  /^(?:export )?const ([a-z]\w*)/gm,
  /^(?:export )?const ([A-Z]\w*)[^=\n]*= (?:new |\[\];|\{\};)/gm,
];

function hiddenIn(source) {
  return HIDING_PLACES.flatMap((pattern) => [...source.matchAll(pattern)].map(([, name]) => name));
}

Deno.test("the simulation keeps no state where a checkpoint can't see it", () => {
  const folder = "channel/sim/";
  const paths = listModules().filter((path) =>
    path.startsWith(folder) && !path.startsWith(`${folder}checkpoint/`) && !isTest(path)
  );
  assert.ok(paths.includes(`${folder}world.ts`));
  const unknown = paths.flatMap((path) => {
    const named = STATELESS[path.slice(folder.length)]?.split(" ") ?? [];
    return hiddenIn(Deno.readTextFileSync(join(ROOT, path)))
      .filter((name) => !named.includes(name)).map((name) => `${path}: ${name}`);
  });
  assert.deepEqual(unknown, [], `a checkpoint misses ${unknown}: see the top of this test's file`);
});

Deno.test("each way to hide state is noticed", () => {
  const source = `
let count = 0;
export const seen = new Set();
const CACHE = new Map();
const LIMIT = 5;
class Weather {
  static last = 0;
  #rain = 0;
  readonly #clouds: number[];
  wind = 0;
  #blow(): void {}
}`;
  assert.deepEqual(hiddenIn(source), ["#rain", "#clouds", "last", "count", "seen", "CACHE"]);
});
