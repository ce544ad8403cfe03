/** What can be wrong with content whose every value is right by itself. */

import { COIN, type MobKind, type Quest } from "../../shared/content/mod.ts";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { type Content, SECTIONS } from "../../shared/content/packs.ts";
import { CHEST, VILLAGE_FOLK } from "../../shared/content/villagers.ts";
import { hasGiven, livesAt, neededOf } from "../../shared/rules/mod.ts";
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
  modifiers: 200,
} as const;
const MAX_VILLAGERS_ON_AN_ISLAND = 64;
/** The steps that take time, or that can be done only so often. */
const WORK = ["kill", "elite", "chest", "expedition", "gather"];

const CHEST_ADVICE = 'chests are placed by an island\'s "chests"';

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
  yield* checkModifiers(content);
}

function* checkIslands({ islands, mobs, villagers }: Content, reach: Reach): Generator<Problem> {
  for (const { key, biome, levels: [lowest, highest], wares, yields, chests } of islands) {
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
    for (const [place, counts] of Object.entries(chests ?? {})) {
      const item = Object.keys(counts).find((key) => reach.item(key)?.kind === "quest");
      const message = `${item} is a quest item, which a chest can't hold`;
      if (item) yield { path: [...path, "chests", place], message };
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
    const { key, zone, appears, style, phases } = mob;
    const path = ["mobs", key];
    const range = islands.find(({ key }) => key === zone)?.levels;
    if (appears !== "summoned" && range && !reach.mobs.has(key)) {
      const message = `it never appears: ${whyAbsent(mob, range)}`;
      yield { path: [...path, style === "boss" ? "appears" : "levels"], message };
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

function whyAbsent({ zone, appears, style, levels }: MobKind, range: readonly number[]): string {
  if (style === "boss") return 'a boss appears "always", in the lair, or on "islets"';
  if (levels[0] > range[1] || levels[1] < range[0]) {
    return `the camps of ${zone} are of levels ${range.join(" to ")}`;
  }
  return appears === "elite"
    ? "only one camp in ten has an elite, and none is left for it: widen its levels"
    : "other kinds of the night take all its camps: widen its levels";
}

function* checkSkills({ skills }: Content): Generator<Problem> {
  for (const skill of skills) {
    const { key, weapon, aim, radiusTiles, dashTiles } = skill;
    const path = ["skills", key];
    if (BUILT_IN.skills.some((own) => own.key === key && own.weapon !== weapon)) {
      yield { path: [...path, "weapon"], message: "a built-in skill keeps its weapon" };
    }
    const harms = skill.power || skill.slowSeconds || skill.stunSeconds || skill.tauntSeconds ||
      skill.interrupt;
    if (!harms && !skill.heal && !skill.shield && !dashTiles) {
      const message = "it does nothing: give it power, heal, shield or another effect";
      yield { path, message, cause: key };
    } else if (harms && aim === "self" && !radiusTiles) {
      yield { path, message: "it is aimed at oneself, so it needs radiusTiles", cause: key };
    } else if (dashTiles && aim === "self") {
      yield { path, message: "it dashes, so it needs to be aimed at a target", cause: key };
    }
  }
}

function* checkVillagers({ villagers }: Content): Generator<Problem> {
  for (const { key, zone, at, offsetTiles } of villagers.slice(0, VILLAGE_FOLK.length)) {
    if (!zone && !at && !offsetTiles) continue;
    const message = key === CHEST
      ? CHEST_ADVICE
      : `every village has them at this post: add another with "like: ${key}"`;
    yield { path: ["villagers", key], message };
  }
  for (const { key } of villagers.filter(({ key, body }) => body === CHEST && key !== CHEST)) {
    yield { path: ["villagers", key], message: `it has a chest's body: ${CHEST_ADVICE}` };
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

function* checkModifiers({ modifiers, mobs }: Content): Generator<Problem> {
  for (const { key, toughness, strength, speed, healing, joinedBy, burst, hazard } of modifiers) {
    const path = ["modifiers", key];
    const scales = [toughness, strength, speed, healing].some((factor = 1) => factor !== 1);
    if (!scales && !joinedBy && !burst && !hazard) {
      const message =
        "it does nothing, and needs toughness, strength, speed, healing, joinedBy, burst or hazard";
      yield { path, message, cause: key };
    }
    if (mobs.some(({ key, style }) => key === joinedBy && style === "boss")) {
      yield { path: [...path, "joinedBy"], message: "a boss can't join a wave" };
    }
  }
}

/** Whether a quest that needs no fighting or gathering pays more than what it uses up is worth. */
function isFree(quest: Quest, reach: Reach): boolean {
  const { steps, gives, reward, experience } = quest;
  if (steps.some(({ kind }) => WORK.includes(kind))) return false;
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
