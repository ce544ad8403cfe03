import assert from "node:assert/strict";
import { BLOCKS_PER_TILE, CHUNK_COLUMNS } from "../../constants.ts";
import {
  areaOf,
  distanceBetween,
  growIsland,
  kindsIn,
  nearest,
  villagersOf,
  visitorOf,
} from "../../rules/mod.ts";
import { Obstacle } from "../../terrain/mod.ts";
import { campLevel, MOBS, questOf, VILLAGERS, ZONES } from "../mod.ts";
import { mapTexts } from "../packs.ts";
import { CHEST } from "../villagers.ts";
import { PLACES } from "../zones.ts";
import { DESERT } from "./desert.ts";
import { FOREST } from "./forest.ts";
import { ICE } from "./ice.ts";

const OUTSIDE = PLACES.filter((place) => place !== "village" && place !== "dock");

/** A quest with all those that it comes after. */
const chainOf = (key) => [key, ...questOf(key).after.flatMap(chainOf)];
const placesOf = ({ steps }) => steps.flatMap((it) => it.place ?? VILLAGERS[it.role]?.at ?? []);

function isOpenGround(terrain, { x, z }) {
  const [column, row] = [x, z].map((tiles) => Math.floor(tiles * BLOCKS_PER_TILE));
  const { obstacles } = terrain.chunk(...[column, row].map((it) => Math.floor(it / CHUNK_COLUMNS)));
  return obstacles[row % CHUNK_COLUMNS * CHUNK_COLUMNS + column % CHUNK_COLUMNS] === Obstacle.None;
}

for (const pack of [FOREST, DESERT, ICE]) {
  const zone = pack.name;
  const quests = pack.quests.map(({ key }) => questOf(key));

  Deno.test(`${zone}: twelve quests lead to every named place, and at most half ask for kills`, () => {
    const { places, chests, levels } = ZONES[zone];
    const killing = quests.filter(({ steps }) => steps.some(({ kind }) => kind === "kill"));
    assert.equal(quests.length, 12);
    assert.ok(killing.length <= quests.length / 2);
    assert.deepEqual(new Set(Object.keys(places)), new Set(OUTSIDE));
    assert.deepEqual(new Set([...quests.flatMap(placesOf), "lair"]), new Set(OUTSIDE));
    assert.deepEqual([Object.keys(chests).length, pack.villagers.length], [5, 4]);
    for (let level = levels[0]; level <= levels[1]; level++) {
      assert.ok(quests.some((it) => Math.abs(it.level - level) <= 1), `none near level ${level}`);
    }
    mapTexts(pack, ({ en, pt }) => assert.ok(en && pt && en !== pt, en));
  });

  Deno.test(`${zone}: a quest waits only for easier ones of its island, or for the first weapon`, () => {
    for (const { key, level } of quests) {
      const [own, others] = [true, false].map((isOwn) =>
        chainOf(key).filter((it) => quests.includes(questOf(it)) === isOwn)
      );
      assert.ok(own.every((it) => questOf(it).level <= level), key);
      const first = zone === "forest" ? chainOf("equip_weapon") : [];
      assert.deepEqual(new Set(others), new Set(first), key);
    }
  });

  Deno.test(`${zone}: on the real land, quests suit their levels and villagers have room`, () => {
    const terrain = growIsland(zone);
    const { camps } = terrain.layout;
    const levelOf = ({ remoteness }) => campLevel(zone, remoteness);
    const homeOf = (mob) =>
      camps.find((_, camp) =>
        [
          ...kindsIn(terrain, camp),
          visitorOf(terrain, camp, "night"),
          visitorOf(terrain, camp, "elite"),
        ]
          .includes(mob)
      );
    for (const quest of quests) {
      const items = quest.steps.map(({ item }) => item).filter((item) =>
        pack.items.some(({ key }) => key === item)
      );
      const prey = MOBS.filter(({ key, style, loot }) =>
        style !== "boss" &&
        (quest.steps.some(({ mob }) => mob === key) ||
          loot.some(({ item }) => items.includes(item)))
      );
      const passed = placesOf(quest).map((place) => nearest(areaOf(terrain, place), camps));
      for (const camp of [...prey.map(homeOf), ...passed]) {
        assert.ok(levelOf(camp) <= quest.level + 1, `${quest.key} meets level ${levelOf(camp)}`);
      }
    }
    const posts = villagersOf(terrain).filter(({ role }) => role === CHEST || VILLAGERS[role].at);
    for (const post of posts) {
      assert.ok(isOpenGround(terrain, post), `${post.role} at ${post.x}, ${post.z}`);
      assert.ok(posts.every((other) => other === post || distanceBetween(post, other) > 3));
    }
  });
}
