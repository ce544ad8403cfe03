import assert from "node:assert/strict";
import { ZONES } from "../../shared/content/mod.ts";
import { areaOf, growIsland, placeRecord, visitorOf } from "../../shared/rules/mod.ts";
import { createIslet } from "../../shared/terrain/mod.ts";
import { Game } from "../net/mod.ts";
import { landmarksOf } from "./landmarks.ts";
import { COLOURS } from "./marks.ts";

const forest = growIsland("forest");

/** A test on a page in English, where the forest has one named place, with a chest. */
function test(name, body) {
  Deno.test(name, () => {
    const { places, chests } = ZONES.forest;
    Object.assign(globalThis, { document: { documentElement: { lang: "en" } } });
    Object.assign(ZONES.forest, {
      places: { wayside2: { en: "Old Arch", pt: "Arco Velho" } },
      chests: { wayside2: { coin: 1 } },
    });
    try {
      body(Object.assign(new Game(), { today: 100 }));
    } finally {
      Object.assign(ZONES.forest, { places, chests });
      Reflect.deleteProperty(globalThis, "document");
    }
  });
}

function markAt(game, { x, z }) {
  return landmarksOf(game, forest).find((mark) => mark.x === x && mark.z === z);
}

test("a place is a question mark until it is found, and its chest is there again each day", (game) => {
  const seen = () => {
    const { sign, name, badge } = markAt(game, areaOf(forest, "wayside2"));
    return [sign, name, badge?.[0]];
  };
  const record = (kind) => game.records.set(placeRecord(kind, "forest", "wayside2"), { day: 100 });
  assert.deepEqual(seen(), ["due", undefined, undefined]);
  record("place");
  assert.deepEqual(seen(), ["dot", "Old Arch", "chest"]);
  record("chest");
  assert.deepEqual(seen(), ["dot", "Old Arch", "tick"]);
  game.today++;
  assert.deepEqual(seen(), ["dot", "Old Arch", "chest"]);
});

test("each camp with an elite is marked with its name", (game) => {
  forest.layout.camps.forEach((camp, index) => {
    assert.equal(markAt(game, camp)?.name, visitorOf(forest, index, "elite")?.name.en);
  });
});

test("the summit shows who holds the beacon, and the circle of a contest", (game) => {
  const summit = areaOf(forest, "summit");
  game.beacon = { holder: 2, contested: false };
  const { sign, colour, ringTiles } = markAt(game, summit);
  assert.deepEqual([sign, colour, ringTiles], ["flame", COLOURS.ember, undefined]);
  game.beacon = { holder: 2, contested: true };
  assert.equal(markAt(game, summit).ringTiles, summit.radiusTiles);
});

test("an islet shows what is cleared, what is next and what is to come", (game) => {
  const islet = createIslet(1, "forest");
  game.expedition = { stage: 1 };
  const marks = landmarksOf(game, islet);
  const encounters = islet.layout.camps.map((_, stage) => stage < 1 ? "tick" : "swords");
  assert.deepEqual(marks.map(({ sign }) => sign), [...encounters, "skull", "boat"]);
  assert.deepEqual(marks.filter(({ ringTiles }) => ringTiles).map(({ name }) => name), ["2"]);
});
