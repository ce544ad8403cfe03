import assert from "node:assert/strict";
import { VILLAGER_ROLES } from "../../../shared/content/mod.ts";
import { usePacks } from "../../../shared/content/current.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { growIsland, villagersOf } from "../../../shared/rules/mod.ts";
import { Game } from "../../net/mod.ts";
import { Actors } from "./actors.ts";
import { isOpened } from "./chests.ts";

const CHEST = { kind: EntityKind.Villager, species: VILLAGER_ROLES.indexOf("chest") };

Deno.test("a chest is open only on the day on which the player opened that one", () => {
  const chests = { wayside1: { coin: 1 }, summit: { coin: 1 } };
  usePacks([{ name: "chests", islands: [{ key: "forest", chests }] }], "chests");
  try {
    const terrain = growIsland("forest"), game = Object.assign(new Game(), { today: 9 });
    const opened = () =>
      villagersOf(terrain).filter(({ role }) => role === "chest")
        .map((post) => isOpened(game, terrain, { ...CHEST, ...post }));
    assert.deepEqual(opened(), [false, false]);
    game.records.set("chest.forest.summit", { day: 9 });
    assert.deepEqual(opened(), [false, true]);
    game.today++;
    assert.deepEqual(opened(), [false, false]);
  } finally {
    usePacks([], "");
  }
});

Deno.test("a chest doesn't turn as a villager does", () => {
  const game = new Game(() => 0), actors = new Actors(game, () => 0);
  const still = { x: 0, z: 0, vx: 0, vz: 0, flags: 0, action: 0, heading: 1, name: "" };
  game.entities.set(1, { ...still, ...CHEST, id: 1 });
  game.entities.set(2, { ...still, ...CHEST, id: 2, species: 0 });
  actors.advance(0.1);
  const before = [...actors.all].map(({ track }) => track.yaw);
  for (const entity of game.entities.values()) entity.heading = 64;
  actors.advance(0.1);
  assert.deepEqual([...actors.all].map(({ track }, at) => track.yaw !== before[at]), [false, true]);
});
