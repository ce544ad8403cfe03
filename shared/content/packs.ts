/** A pack as it is stored and sent, and what packs make of the built-in content. */

import type { Counts, Item } from "./items.ts";
import { MOB_STYLES, type MobKind } from "./mobs.ts";
import type { Modifier } from "./modifiers.ts";
import type { Quest } from "./quests.ts";
import { BUILT_IN_SKILLS, type Skill } from "./skills.ts";
import { type Text, text } from "./text.ts";
import type { Villager } from "./villagers.ts";
import { BUILT_IN_ZONES, type Zone } from "./zones.ts";

interface Entries {
  islands: Zone;
  items: Item;
  mobs: MobKind;
  skills: Skill;
  villagers: Villager;
  quests: Quest;
  modifiers: Modifier;
}

export type Section = keyof Entries;

/** In each list the built-in entries come first, and keep their places. */
export type Content =
  & { readonly [S in Section]: readonly Entries[S][] }
  & { readonly recipes: Readonly<Record<string, Counts>> };

/** Adds an entry, or adjusts the one with its key. What it doesn't say comes from `like`. */
export type Patch<S extends Section = Section> =
  & Partial<Entries[S]>
  & { readonly key: string; readonly like?: string };

/** It holds only what its files say, so an upgrade's changes to the rest come through. */
export type Pack = { readonly [S in Section]?: readonly Patch<S>[] } & {
  readonly name: string;
  readonly description?: string;
  readonly recipes?: Content["recipes"];
  /** By island, more for its merchant to sell. */
  readonly wares?: Readonly<Record<string, readonly string[]>>;
  /** By language, new words for whatever has these English ones. */
  readonly translations?: { readonly [Language in keyof Text]?: Readonly<Record<string, string>> };
};

const PLAIN_ITEM = { price: 0, color: 0xb9a27c };

/** What a new entry is, as far as it says nothing and is like nothing. */
const DEFAULTS: { [S in Section]: (patch: Patch<S>) => Partial<Entries[S]> } = {
  islands({ biome, levels }): Partial<Zone> {
    const { yields, wares } = BUILT_IN_ZONES.find((zone) => zone.biome === biome) ?? {};
    return { yields, wares, ferryLevel: levels?.[0] };
  },
  items({ kind }): Partial<Item> {
    if (kind === "potion") return { ...PLAIN_ITEM, hp: 0, mana: 0 };
    if (kind !== "gear") return PLAIN_ITEM;
    return { ...PLAIN_ITEM, tier: 1, level: 1, attack: 0, defence: 0, hp: 0 };
  },
  mobs: ({ style = "biter" }) => ({ ...MOB_STYLES[style], body: "slime", loot: [] }),
  skills: ({ weapon }) => ({
    ...{ description: text(""), level: 1, mana: 10, cooldownSeconds: 8, aim: "target" },
    look: BUILT_IN_SKILLS.find((skill) => skill.weapon === weapon)?.look,
  }),
  villagers: () => ({ body: "local", greeting: text("Good day.", "Bom dia.") }),
  quests: () => ({ level: 1, after: [], reward: {}, experience: 0 }),
  modifiers: () => ({}),
};

export const SECTIONS = Object.keys(DEFAULTS) as readonly Section[];

export function applyPack(content: Content, pack: Pack): Content {
  const sections = SECTIONS.map((name) => [name, applyPatches(name, content, pack[name] ?? [])]);
  const patched: Content = Object.fromEntries(sections);
  const islands = patched.islands.map((island) => {
    const more = pack.wares?.[island.key];
    return more ? { ...island, wares: [...new Set([...island.wares ?? [], ...more])] } : island;
  });
  const applied = { ...patched, islands, recipes: { ...content.recipes, ...pack.recipes } };
  const { en, pt } = pack.translations ?? {};
  if (!en && !pt) return applied;
  const [english, portuguese] = [en, pt].map((words = {}) => new Map(Object.entries(words)));
  return mapTexts(
    applied,
    (old) => text(english.get(old.en) ?? old.en, portuguese.get(old.en) ?? old.pt),
  );
}

function applyPatches(section: Section, content: Content, patches: readonly Patch[]): object[] {
  const entries = new Map<string, object | undefined>(content[section].map((it) => [it.key, it]));
  for (const { key } of patches) entries.set(key, entries.get(key));
  const waiting = new Map(patches.map((patch) => [patch.key, patch]));

  /** An entry may be like one that comes later in its pack. */
  function resolve(key: string): object | undefined {
    const patch = waiting.get(key);
    if (!waiting.delete(key)) return entries.get(key);
    const { like, ...fields } = patch!;
    const base = (like === undefined ? entries.get(key) : resolve(like)) ??
      DEFAULTS[section](fields as never);
    const shape = "body" in fields && { model: undefined };
    const entry = { ...base, ...shape, ...fields };
    entries.set(key, entry);
    return entry;
  }
  return [...entries.keys()].map((key) => resolve(key)!);
}

/** A copy of some content, with each of its texts replaced. */
export function mapTexts<T>(value: T, replace: (old: Text) => Text): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((element) => mapTexts(element, replace)) as T;
  if ("en" in value && typeof value.en === "string") return replace(value as unknown as Text) as T;
  const entries = Object.entries(value).map(([name, field]) => [name, mapTexts(field, replace)]);
  return Object.fromEntries(entries);
}
