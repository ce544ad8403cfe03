/**
 * What a pack's files may say. Parsing gives the content's own types, and encoding goes back, so
 * the same schema checks a folder, a stored pack and the built-in content.
 */

import { z } from "zod";
import { EFFECTS } from "../../shared/content/effects.ts";
import { MATERIAL_KINDS } from "../../shared/content/items.ts";
import { GAITS } from "../../shared/content/looks.ts";
import { APPEARANCES, FIRST_MOBS } from "../../shared/content/mobs.ts";
import type { LootChance, QuestStep } from "../../shared/content/mod.ts";
import { COIN, SLOTS, TIERS, WEAPON_KINDS } from "../../shared/content/mod.ts";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { type Section, SECTIONS } from "../../shared/content/packs.ts";
import { REPEATS } from "../../shared/content/quests.ts";
import { VILLAGE_FOLK } from "../../shared/content/villagers.ts";
import { PLACES, TINTS } from "../../shared/content/zones.ts";
import { MAX_PRICE_COINS, MAX_TIER } from "../../shared/rules/mod.ts";
import { burstOf, hazardOf, phasesOf } from "./abilities.ts";
import {
  amount,
  byKey,
  COLOR,
  fields,
  FLAG,
  KEY,
  LEVEL,
  LEVELS,
  list,
  oneOf,
  POWER,
  reference,
  SECONDS,
  SHARE,
  text,
  whole,
  words,
} from "./fields.ts";

/** The keys that exist, by section. */
export type Keys = Readonly<Record<Section, ReadonlySet<string>>>;
export type Shape = Readonly<Record<string, z.ZodType>>;

export const SINGULAR: Readonly<Record<Section, string>> = {
  islands: "island",
  items: "item",
  mobs: "mob",
  skills: "skill",
  villagers: "villager",
  quests: "quest",
  modifiers: "modifier",
};

/** What an entry must say, or have from what it is like. */
export const REQUIRED: Readonly<Record<Section, readonly string[]>> = {
  islands: ["name", "biome", "seed", "levels"],
  items: ["name", "kind"],
  mobs: ["name", "island", "levels"],
  skills: ["name", "weapon"],
  villagers: ["name"],
  quests: ["title", "giver", "offer", "steps"],
  modifiers: ["name", "description"],
};

/** Files say `island` where the code says `zone`. */
export function fieldOf(word: string): string {
  return word === "island" ? "zone" : word;
}

const NAME = text(48);
const SPEECH = text(600);
const PLACE = oneOf(PLACES);
const RESOURCES = ["wood", "ore", "gem"] as const;
const MAX_COUNT = 9999;
/** A step's progress travels in 16 bits. */
const MAX_STEP_COUNT = 60_000;

function keyOf(entries: readonly { key: string }[]): z.ZodType<string, string> {
  return oneOf(entries.map(({ key }) => key));
}

function optional<T extends z.ZodType>(names: readonly string[], value: T): z.ZodRawShape {
  return Object.fromEntries(names.map((name) => [name, value.optional()]));
}

function looks(bodies: readonly { key: string }[]): Shape {
  return {
    body: keyOf(bodies).describe("Whose shape and voice it has."),
    colors: list(COLOR, 0, 4).describe("New colours for the body's, from its most used."),
    model: z.string("expected the name of a .vox file").describe("A .vox file in this folder."),
    gait: oneOf(GAITS).describe("How a model moves."),
  };
}

export interface Schema {
  /** The fields of each section's entries. */
  readonly entries: Readonly<Record<Section, Shape>>;
  /** The sections that are one value for each key, with the schemas of both. */
  readonly tables: Readonly<Record<string, readonly [key: z.ZodType<string>, value: z.ZodType]>>;
}

export const ABOUT = { name: KEY, description: words(200), $schema: z.string() };

/** Without `keys`, references are not checked. */
export function schemaOf(keys?: Keys): Schema {
  const [island, item, mob, , villager, quest] = SECTIONS
    .map((section) => reference(SINGULAR[section], keys?.[section]));
  const counts = byKey(item, whole(1, MAX_PRICE_COINS), 12).check(({ value, issues }) => {
    for (const [key, input] of Object.entries(value)) {
      if (key === COIN || input <= MAX_COUNT) continue;
      issues.push({ code: "custom", path: [key], input, message: `a bag holds ${MAX_COUNT}` });
    }
  });
  const someItems = counts.refine((it) => Object.keys(it).length > 0, "expected some items");
  const wares = list(item, 0, 100);
  const effects = Object.entries(EFFECTS).map(([name, most]) => [name, amount(0, most).optional()]);
  const entries: Record<Section, Shape> = {
    islands: {
      name: NAME,
      description: text(200).describe("For the site's front page."),
      biome: keyOf(BUILT_IN.islands).describe("The kind of land, plants and houses."),
      seed: whole(0, 2 ** 32 - 1).describe("Decides the shape of the land."),
      levels: LEVELS.describe("Of its nearest and farthest camps."),
      ferryLevel: LEVEL.describe("The ferry takes nobody there below this level."),
      yields: fields({ wood: item, ore: item, gem: item }).describe("What gathering gives."),
      wares: wares.describe("All that its merchant sells."),
      colors: fields(optional(TINTS, COLOR)).describe("Its light, sky and sea."),
      places: fields(optional(PLACES, NAME)).describe("Their names."),
      chests: fields(optional(PLACES, someItems)).describe("What each gives, once a day."),
    },
    items: {
      name: NAME,
      kind: oneOf([...MATERIAL_KINDS, "potion", "gear"]),
      price: whole(0, MAX_PRICE_COINS).describe("What a merchant asks. They pay a quarter."),
      color: COLOR,
      gift: FLAG.describe("Only operators give it."),
      hp: whole(0, 5000).describe("What a potion restores, or gear adds."),
      mana: whole(0, 5000),
      slot: oneOf(SLOTS),
      weapon: oneOf(WEAPON_KINDS),
      tier: whole(0, TIERS.length - 1).describe("Its shape, and what refining costs."),
      level: LEVEL.describe("Needed to wear it."),
      attack: whole(0, 1000),
      defence: whole(0, 1000),
      effects: fields(Object.fromEntries(effects)).describe("What wearing it does."),
    },
    mobs: {
      name: NAME,
      island,
      levels: LEVELS.describe("It lives in the camps of these levels."),
      style: oneOf(["biter", "ranged", "boss"]),
      calm: FLAG.describe("It fights only when it is struck."),
      appears: oneOf(APPEARANCES).describe("When and where it is met."),
      radiusTiles: amount(0.2, 3).describe("Its size."),
      tilesPerSecond: amount(0.5, 10),
      toughness: amount(0.1, 500).describe("Multiplies its health, experience and coins."),
      strength: amount(0, 20).describe("Multiplies its attack."),
      rangeTiles: amount(0.5, 14),
      attackSeconds: amount(0.6, 7),
      loot: z.codec(byKey(item, amount(0, 1, "a chance"), 16), z.custom<LootChance[]>(), {
        decode: (it) => Object.entries(it).map(([item, chance]) => ({ item, chance })),
        encode: (it) => Object.fromEntries(it.map(({ item, chance }) => [item, chance])),
      }).describe("The chance of each item: 0.5 is half the time."),
      phases: phasesOf(mob).describe("Its abilities, by how much health it has left."),
      burst: burstOf(mob).describe("What it does where it dies."),
      ...looks(FIRST_MOBS),
    },
    skills: {
      name: NAME,
      description: text(200, 0),
      weapon: oneOf(WEAPON_KINDS),
      level: LEVEL,
      mana: whole(0, 195),
      cooldownSeconds: amount(0.5, 600),
      castSeconds: amount(0.1, 10),
      aim: oneOf(["target", "self"]),
      radiusTiles: amount(0.5, 20),
      power: POWER,
      heal: SHARE.describe("Of the health of oneself and one's party."),
      slowSeconds: SECONDS,
      stunSeconds: SECONDS,
      tauntSeconds: SECONDS.describe("Mobs turn on the player, who takes half their damage."),
      interrupt: FLAG.describe("It breaks the ability that a mob has begun."),
      shield: SHARE.describe("Of the health of oneself and one's party, for ten seconds."),
      dashTiles: amount(-20, 20).describe("To the target, or if negative away from it."),
      look: keyOf(BUILT_IN.skills).describe("Whose icon, effect and sound it has."),
    },
    villagers: {
      name: NAME,
      greeting: SPEECH,
      island: island.describe("Without one, they are on every island."),
      at: PLACE,
      offsetTiles: z.tuple([amount(-30, 30), amount(-30, 30)], "expected [east, south]"),
      ...looks(VILLAGE_FOLK),
    },
    quests: {
      title: text(60),
      giver: villager,
      island: island.describe("By default, the giver's."),
      offer: SPEECH.describe("What the giver says about it."),
      level: LEVEL,
      after: list(quest, 0, 12).describe("The quests that must be done first."),
      automatic: FLAG.describe("It begins by itself."),
      repeat: oneOf(REPEATS),
      gives: counts.describe("On taking it."),
      steps: list(stepOf({ island, item, mob, villager, counts }), 1, 20),
      reward: counts,
      experience: whole(0, 100_000),
    },
    modifiers: {
      name: NAME,
      description: text(200),
      toughness: amount(0.1, 5).describe("Multiplies every mob's health."),
      strength: amount(0.1, 5).describe("Multiplies every mob's damage."),
      speed: amount(0.5, 2).describe("Multiplies every mob's speed."),
      healing: amount(0, 5).describe("Multiplies the healing that players get."),
      joinedBy: mob.describe("A mob that joins every wave."),
      burst: burstOf(mob).describe("What every mob but the boss does as it dies."),
      hazard: hazardOf(mob).describe("What the islet does, every ten seconds of a fight."),
    },
  };
  for (const section of SECTIONS) {
    const like = reference(SINGULAR[section], keys?.[section]);
    entries[section] = {
      like: like.describe("What is not said comes from it."),
      ...entries[section],
    };
  }
  return {
    entries,
    tables: {
      recipes: [item, someItems],
      wares: [island, wares],
      translations: [oneOf(["en", "pt"]), z.record(words(600), words(600), "expected texts")],
    },
  };
}

/** For each verb, the field that its value fills, and the other keys that it may have. */
const VERBS: Readonly<Record<QuestStep["kind"], readonly [(string | undefined)?, ...string[]]>> = {
  talk: ["role"],
  kill: ["mob", "count"],
  elite: [undefined, "count"],
  chest: [undefined, "count"],
  expedition: ["tier", "count"],
  gather: ["resource", "count"],
  craft: ["item", "count"],
  deliver: ["item", "count", "to"],
  reach: ["place"],
  use: ["item", "at"],
  level: ["count"],
  forge: [],
  equip: [],
  refine: [],
};
const ANY = "any";

/** A file's step is a verb with its object, such as `kill: boar`. */
function stepOf(
  { island, item, mob, villager, counts }:
    & Record<"island" | "item" | "mob" | "villager", z.ZodType<string, string>>
    & { counts: z.ZodType },
): z.ZodType {
  const any = oneOf([ANY]);
  const written = fields({
    ...optional(["talk", "to"], villager),
    ...optional(["craft", "deliver", "use"], item),
    ...optional(["reach", "at"], PLACE),
    ...optional(["elite", "chest", "forge", "equip", "refine"], any),
    kill: z.union([mob, any]).optional(),
    expedition: whole(1, MAX_TIER).optional().describe("The lowest tier that counts."),
    gather: oneOf(RESOURCES).optional(),
    level: LEVEL.optional(),
    count: whole(1, MAX_STEP_COUNT).optional(),
    island: island.optional(),
    text: text(120).optional().describe("What the journal says."),
    says: SPEECH.optional().describe("When it is done."),
    gives: counts.optional(),
  }) as z.ZodType<Record<string, unknown>>;
  return z.codec(written, z.custom<QuestStep>(), {
    decode(step, { issues }): QuestStep {
      const refuse = (message: string): never => {
        issues.push({ code: "custom", input: step, message });
        return z.NEVER;
      };
      const [kind, second] = Object.keys(step).filter((key) => key in VERBS) as QuestStep["kind"][];
      if (!kind) return refuse(`a step needs one of ${Object.keys(VERBS).join(", ")}`);
      if (second) return refuse(`${kind} and ${second} need a step each: begin each with -`);
      const [field, ...allowed] = VERBS[kind];
      const stray = ["count", "to", "at"].find((key) => key in step && !allowed.includes(key));
      if (stray) return refuse(`a step with ${kind} has no "${stray}"`);
      if (kind === "deliver" && !step.to) return refuse('a deliver step needs "to", a villager');
      if (kind === "deliver" && step.deliver !== COIN && Number(step.count) > MAX_COUNT) {
        return refuse(`a bag holds ${MAX_COUNT}`);
      }
      const { [kind]: object, to: role, at: place, island: zone, ...rest } = step;
      const named = field && object !== ANY && { [field]: object };
      return withoutGaps({ kind, role, place, zone, count: 1, ...rest, ...named }) as QuestStep;
    },
    encode(step): Record<string, unknown> {
      const [field = "", ...allowed] = VERBS[step.kind];
      const { kind, zone: island, text, says, gives } = step;
      const all = step as Record<string, unknown>;
      const extras = { count: all.count, to: all.role, at: all.place };
      const own = Object.entries(extras).filter(([key]) => allowed.includes(key));
      const verb = { [kind]: all[field] ?? ANY, ...Object.fromEntries(own) };
      return withoutGaps({ ...verb, island, text, says, gives });
    },
  });
}

function withoutGaps(record: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));
}

/** For editors. */
export function jsonSchema(): object {
  const { entries, tables } = schemaOf();
  const sections = SECTIONS.map((
    name,
  ) => [name, z.record(KEY, z.strictObject(entries[name]).partial())]);
  const others = Object.entries(tables).map((
    [name, [key, value]],
  ) => [name, z.partialRecord(key, value)]);
  const pack = z.strictObject({ ...ABOUT, ...Object.fromEntries([...sections, ...others]) });
  return z.toJSONSchema(pack.partial(), { io: "input", target: "draft-7", unrepresentable: "any" });
}
