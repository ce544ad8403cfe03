import assert from "node:assert/strict";
import { MAX_LEVEL, sellPrice } from "../rules/mod.ts";
import {
  COIN,
  gearOf,
  GOALS,
  itemOf,
  ITEMS,
  MOBS,
  QUESTS,
  RECIPES,
  SKILLS,
  skillsOf,
  STARTER_KIT,
  TIERS,
  WEAPON_KINDS,
  ZONE_KEYS,
  ZONES,
} from "./mod.ts";

const zones = Object.values(ZONES);
/** Every item that a player can come by without the forge. */
const FOUND = [
  COIN,
  ...STARTER_KIT,
  ...MOBS.flatMap(({ loot }) => loot.map(({ item }) => item)),
  ...zones.flatMap(({ yields, wares }) => [...Object.values(yields), ...wares]),
  ...QUESTS.flatMap(({ reward, gives, steps }) =>
    [reward, gives, ...steps.map(({ gives }) => gives)].flatMap((it) => Object.keys(it ?? {}))
  ),
  ...zones.flatMap(({ chests }) => Object.values(chests).flatMap(Object.keys)),
];

Deno.test("keys are plain and unique, places fit a byte, and names are in both languages", () => {
  for (const list of [ITEMS, MOBS, SKILLS]) {
    assert.ok(list.length <= 256);
    for (const entry of list) {
      assert.match(entry.key, /^[a-z][a-z_]*$/);
      assert.equal(list.find(({ key }) => key === entry.key), entry, `${entry.key} is there twice`);
      assert.ok(entry.name.en && entry.name.pt, `${entry.key} lacks a name`);
    }
  }
});

Deno.test("whatever is dropped, sold, given, made or asked for is an item", () => {
  const named = [
    ...FOUND,
    ...RECIPES.keys(),
    ...TIERS.flatMap(({ ore, gem }) => [ore, gem]),
    ...[...RECIPES.values()].flatMap(Object.keys),
  ];
  assert.deepEqual(named.filter((key) => !itemOf(key)), []);
});

Deno.test("every item can be come by", () => {
  const canBeHad = (key) =>
    FOUND.includes(key) || (RECIPES.has(key) && Object.keys(RECIPES.get(key)).every(canBeHad));
  assert.deepEqual(ITEMS.map(({ key }) => key).filter((key) => !canBeHad(key)), []);
});

Deno.test("the merchant never pays what he asks", () => {
  for (const item of zones.flatMap(({ wares }) => wares)) {
    assert.ok(sellPrice({ item, refine: 0 }) < itemOf(item).price, item);
  }
});

Deno.test("each zone has one boss, biters and ranged mobs, and a kind for every level", () => {
  for (const zone of ZONE_KEYS) {
    const { boss, biter, ranged } = Object.groupBy(
      MOBS.filter((kind) => kind.zone === zone && kind.appears === "always"),
      (kind) => kind.style,
    );
    const common = [...biter, ...ranged];
    assert.equal(boss.length, 1, zone);
    assert.ok(common.length >= 4, zone);
    for (let level = ZONES[zone].levels[0]; level <= ZONES[zone].levels[1]; level++) {
      const lives = ({ levels }) => levels[0] <= level && level <= levels[1];
      assert.ok(common.some(lives), `the ${zone} has no mob of level ${level}`);
    }
  }
});

Deno.test("a mob's chances are chances", () => {
  for (const kind of MOBS) {
    assert.ok(kind.loot.every(({ chance }) => chance > 0 && chance <= 1), kind.key);
  }
});

Deno.test("each weapon kind has a starter, and six skills that unlock in order", () => {
  for (const weapon of WEAPON_KINDS) {
    const levels = skillsOf(weapon).map(({ level }) => level);
    assert.ok(STARTER_KIT.some((key) => gearOf(key).weapon === weapon));
    assert.deepEqual([levels.length, levels[0]], [6, 1]);
    assert.ok(levels.every((level, at) => level > (levels[at - 1] ?? 0) && level <= MAX_LEVEL));
  }
});

Deno.test("a goal's mob exists", () => {
  for (const { deed } of GOALS.filter(({ deed }) => deed.mob)) {
    assert.ok(MOBS.some(({ key }) => key === deed.mob), deed.mob);
  }
});
