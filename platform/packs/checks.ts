/** What can be wrong with content whose every value is right by itself. */

import { COIN, type Quest } from "../../shared/content/mod.ts";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { type Content, SECTIONS } from "../../shared/content/packs.ts";
import { hasGiven, livesAt, mobStats, neededOf } from "../../shared/rules/mod.ts";
import type { Path } from "./document.ts";
import { type Obstacle, Reach } from "./reach.ts";

export interface Problem extends Obstacle {
  readonly path: Path;
}

export const MAX_ENTRIES = {
  islands: 40,
  items: 4000,
  mobs: 4000,
  skills: 1000,
  villagers: 1000,
  quests: 2000,
} as const;
const MAX_VILLAGERS_ON_AN_ISLAND = 64;
const MAX_HEALTH = 0xffff;

/** Keys that mean something else where such a key is stored or written. */
const RESERVED = {
  islands: ["packs"],
  mobs: ["any"],
  skills: ["potion", "fighting", "slowed", "stunned"],
} as const;

export function* problemsOf(content: Content): Generator<Problem> {
  for (const section of SECTIONS) {
    const [first] = content[section].slice(MAX_ENTRIES[section]);
    const message = `a realm may have ${MAX_ENTRIES[section]} ${section}, and this is one more`;
    if (first) yield { path: [section, first.key], message };
  }
  for (const [section, keys] of Object.entries(RESERVED) as [keyof typeof RESERVED, never][]) {
    for (const { key } of content[section].filter(({ key }) => (keys as string[]).includes(key))) {
      yield { path: [section, key], message: "this key is reserved: choose another" };
    }
  }
  const reach = new Reach(content);
  yield* checkIslands(content, reach);
  yield* checkItems(content, reach);
  yield* checkRecipes(content, reach);
  yield* checkMobs(content, reach);
  yield* checkSkills(content);
  yield* checkVillagers(content);
  yield* checkQuests(content, reach);
}

function* checkIslands({ islands, mobs, villagers }: Content, reach: Reach): Generator<Problem> {
  for (const { key, biome, levels: [lowest, highest], wares, yields } of islands) {
    const path = ["islands", key];
    const empty = Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at)
      .filter((level) => !mobs.some((mob) => livesAt(mob, key, level)));
    if (empty.length > 0) {
      const message = `no mobs live there at level ${empty.join(", ")}: widen a mob's levels`;
      yield { path: [...path, "levels"], message, cause: key };
    }
    if (BUILT_IN.islands.some((own) => own.key === key && own.biome !== biome)) {
      yield { path: [...path, "biome"], message: "a built-in island keeps its biome" };
    }
    for (const item of [...wares, ...Object.values(yields)]) {
      if (item !== COIN && reach.item(item)?.kind !== "quest") continue;
      yield { path, message: `${item} can't be sold by a merchant or gathered` };
    }
    if (villagers.filter(({ zone = key }) => zone === key).length > MAX_VILLAGERS_ON_AN_ISLAND) {
      yield { path, message: `it has over ${MAX_VILLAGERS_ON_AN_ISLAND} kinds of villager` };
    }
  }
}

function* checkItems({ items, recipes }: Content, reach: Reach): Generator<Problem> {
  for (const item of items) {
    const { key } = item;
    const path = ["items", key];
    const own = BUILT_IN.items.find((own) => own.key === key);
    if (own ? own.kind !== item.kind : item.kind === "coin") {
      const message = own ? "a built-in item keeps its kind" : "there is one kind of coin";
      yield { path: [...path, "kind"], message };
    }
    if (item.kind === "gear" && !item.slot) {
      yield { path, message: "gear needs a slot", cause: key };
    } else if (item.kind === "gear" && (item.slot === "weapon") !== (item.weapon !== undefined)) {
      const message = 'gear in the slot "weapon", and no other, says which "weapon" it is';
      yield { path, message, cause: key };
    }
    if (item.kind === "potion" && item.hp + item.mana === 0) {
      yield { path, message: "a potion needs hp or mana", cause: key };
    }
    if (reach.items.has(key)) continue;
    const lacked = Object.hasOwn(recipes, key) ? reach.lackedFor(key) : undefined;
    const why = lacked
      ? `its recipe needs ${lacked}, which has none`
      : 'nothing drops, sells, yields, crafts or rewards it. If only operators give it, say "gift: true"';
    yield { path, message: `it has no source: ${why}`, cause: lacked ?? key };
  }
}

function* checkRecipes({ recipes }: Content, reach: Reach): Generator<Problem> {
  for (const [key, counts] of Object.entries(recipes)) {
    const [cost, proceeds] = [reach.costOf(counts), reach.proceedsOf({ [key]: 1 })];
    const path = ["recipes", key];
    if (key in counts) yield { path, message: "it is made from itself" };
    else if (key === COIN) yield { path, message: "it prints money: coins can't be crafted" };
    else if (proceeds > cost) {
      const message =
        `it prints money: ${key} sells for ${proceeds} coins, and costs ${cost} to make`;
      yield { path, message };
    }
  }
}

function* checkMobs({ mobs, islands }: Content, reach: Reach): Generator<Problem> {
  const summoned = new Set(
    mobs.flatMap(({ phases }) => phases.flatMap(({ abilities }) => abilities))
      .map(({ summon }) => summon?.mob),
  );
  for (const mob of mobs) {
    const { key, zone, levels, wild, style, phases } = mob;
    const path = ["mobs", key];
    const { hp } = mobStats(mob, levels[1]);
    if (hp > MAX_HEALTH) {
      const message = `it would have ${hp} health at level ${levels[1]}, over ${MAX_HEALTH}`;
      yield { path: [...path, "toughness"], message };
    }
    const range = islands.find(({ key }) => key === zone)?.levels;
    if (wild && range && !reach.mobs.has(key)) {
      const message = `it never appears: the camps of ${zone} are of levels ${range.join(" to ")}`;
      yield { path: [...path, "levels"], message };
    }
    if (mob.loot.some(({ item }) => item === COIN)) {
      yield { path: [...path, "loot"], message: "every mob drops coins, by its toughness" };
    }
    const summons = phases.some(({ abilities }) => abilities.some(({ summon }) => summon));
    if (summoned.has(key) && (summons || style === "boss")) {
      yield { path, message: "it is summoned, so it can't be a boss or summon others" };
    }
  }
}

function* checkSkills({ skills }: Content): Generator<Problem> {
  for (const { key, weapon, aim, radiusTiles, power, heal, slowSeconds, stunSeconds } of skills) {
    const path = ["skills", key];
    if (BUILT_IN.skills.some((own) => own.key === key && own.weapon !== weapon)) {
      yield { path: [...path, "weapon"], message: "a built-in skill keeps its weapon" };
    }
    const harms = power || slowSeconds || stunSeconds;
    if (!harms && !heal) {
      const message = "it does nothing: give it power, heal, slowSeconds or stunSeconds";
      yield { path, message, cause: key };
    } else if (harms && aim === "self" && !radiusTiles) {
      yield { path, message: "it is aimed at oneself, so it needs radiusTiles", cause: key };
    }
  }
}

function* checkVillagers({ villagers }: Content): Generator<Problem> {
  for (const { key, zone, at, offsetTiles } of villagers.slice(0, BUILT_IN.villagers.length)) {
    if (!zone && !at && !offsetTiles) continue;
    const message = `a built-in villager stays where they are: add another with "like: ${key}"`;
    yield { path: ["villagers", key], message };
  }
}

function* checkQuests({ quests }: Content, reach: Reach): Generator<Problem> {
  const byKey = new Map(quests.map((quest) => [quest.key, quest]));
  for (const quest of quests) {
    const { key, giver, zone, steps } = quest;
    const path = ["quests", key];
    const absence = reach.absenceOf(giver, zone);
    if (absence) {
      yield { path: [...path, "giver"], message: `it can't be taken: ${absence.message}` };
    }
    if (quest.automatic && quest.gives) {
      const message = "an automatic quest is never taken: let a step give this";
      yield { path: [...path, "gives"], message };
    }
    if (quest.repeat === "always" && isFree(quest, reach)) {
      const message = "it prints money: it repeats at once, and gives more than it costs";
      yield { path: [...path, "repeat"], message };
    }
    if (reach.quests.has(key)) continue;
    // The rest of a chain is not reported for a fault in one of its quests.
    const earlier = new Set(quest.after);
    for (const one of earlier) byKey.get(one)?.after.forEach((before) => earlier.add(before));
    if (earlier.has(key)) {
      const message = "it can't be finished: it comes after itself, by way of its prerequisites";
      yield { path: [...path, "after"], message };
    } else if (quest.after.every((before) => reach.quests.has(before))) {
      for (const [place, step] of steps.entries()) {
        const obstacle = reach.obstacleTo(quest, step);
        if (!obstacle) continue;
        const message = `the quest can't be finished: ${obstacle.message}`;
        yield { ...obstacle, path: [...path, "steps", place], message };
      }
    }
  }
}

/** Whether a quest that needs no fighting or gathering pays more than what it uses up is worth. */
function isFree(quest: Quest, reach: Reach): boolean {
  const { steps, gives, reward, experience } = quest;
  if (steps.some(({ kind }) => kind === "kill" || kind === "gather")) return false;
  const spent = [...new Set(steps.flatMap((step) => "item" in step ? step.item : []))];
  if (
    spent.some((item) => reach.item(item)?.kind === "quest" && !hasGiven(quest, steps.length, item))
  ) {
    return false;
  }
  const cost = reach.costOf(Object.fromEntries(spent.map((it) => [it, neededOf(quest, 0, it)])));
  const proceeds = [gives, reward, ...steps.map(({ gives }) => gives)]
    .reduce((sum, counts) => sum + reach.proceedsOf(counts), 0);
  return proceeds > cost || cost === 0 && experience > 0;
}
