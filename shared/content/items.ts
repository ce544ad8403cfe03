import type { Effects } from "./effects.ts";
import { type Text, text } from "./text.ts";

export const WEAPON_KINDS = ["blade", "bow", "staff"] as const;
export type WeaponKind = typeof WEAPON_KINDS[number];

export const MATERIAL_KINDS = [
  "coin",
  "wood",
  "ore",
  "gem",
  "hide",
  "trophy",
  "material",
  "quest",
] as const;

/** How many there are of some items, by key. */
export type Counts = Readonly<Record<string, number>>;

export const SLOTS = ["weapon", "armor", "helm", "charm"] as const;
export type Slot = typeof SLOTS[number];

interface Basics {
  /** Stored in the database: never rename or remove one. */
  readonly key: string;
  readonly name: Text;
  /** What the merchant asks, in coins. He pays a fraction of it. */
  readonly price: number;
  /** The main colour of its icon and model, as 0xrrggbb. */
  readonly color: number;
  /** Only operators give it, so it needs no other source. */
  readonly gift?: boolean;
}

export interface Material extends Basics {
  /** A `quest` item stays in its owner's bag, and drops only for those whose quest needs it. */
  readonly kind: typeof MATERIAL_KINDS[number];
}

export interface Potion extends Basics {
  readonly kind: "potion";
  readonly hp: number;
  readonly mana: number;
}

export interface Gear extends Basics {
  readonly kind: "gear";
  readonly slot: Slot;
  readonly weapon?: WeaponKind;
  /** An index into `TIERS`. */
  readonly tier: number;
  /** The level needed to wear it. */
  readonly level: number;
  readonly attack: number;
  readonly defence: number;
  readonly hp: number;
  /** A named item has one. */
  readonly effects?: Effects;
}

export type Item = Material | Potion | Gear;

/** The grades of gear. `ore` and `gem` are what refining one costs. */
export const TIERS = [
  { level: 1, attack: 6, defence: 0, price: 4, color: 0xb98a55, ore: "copper", gem: "jade" },
  { level: 1, attack: 13, defence: 4, price: 60, color: 0xe08a4c, ore: "copper", gem: "jade" },
  { level: 7, attack: 23, defence: 9, price: 200, color: 0x4fd08a, ore: "copper", gem: "jade" },
  { level: 12, attack: 33, defence: 14, price: 420, color: 0xf2c14e, ore: "sunsteel", gem: "ruby" },
  { level: 17, attack: 45, defence: 20, price: 760, color: 0xe8475f, ore: "sunsteel", gem: "ruby" },
  { level: 22, attack: 57, defence: 26, price: 1200, color: 0xcfe3ee, ore: "silver", gem: "opal" },
  { level: 26, attack: 70, defence: 32, price: 1800, color: 0x8f9dff, ore: "silver", gem: "opal" },
] as const;

function material(
  key: string,
  name: Text,
  kind: Material["kind"],
  price: number,
  color: number,
): Material {
  return { key, name, kind, price, color };
}

function potion(key: string, name: Text, price: number, hp: number, mana: number): Potion {
  return { key, name, kind: "potion", price, hp, mana, color: hp > 0 ? 0xe8475f : 0x4c8ff0 };
}

/** Gear whose figures follow from its tier and what it is. */
export function gear(
  key: string,
  name: Text,
  what: WeaponKind | Exclude<Slot, "weapon">,
  tier: number,
): Gear {
  const { level, attack, defence, price, color } = TIERS[tier];
  const plain = {
    key,
    name,
    kind: "gear",
    tier,
    level,
    price,
    color,
    attack: 0,
    defence: 0,
    hp: 0,
  } as const;
  switch (what) {
    case "armor":
      return { ...plain, slot: what, defence, hp: defence * 4 };
    case "helm":
      return { ...plain, slot: what, defence: Math.floor(defence / 2), hp: defence * 3 };
    case "charm":
      return { ...plain, slot: what, attack: Math.floor(attack / 4), hp: defence * 6 };
    default:
      return { ...plain, slot: "weapon", weapon: what, attack };
  }
}

export const COIN = "coin";
/** What expeditions pay in. */
export const SEA_GLASS = "sea_glass";

/** Those of the first release. */
export const FIRST_ITEMS: readonly Item[] = [
  material(COIN, text("Coins", "Moedas"), "coin", 0, 0xffcf4a),
  material("timber", text("Timber", "Madeira"), "wood", 4, 0xa9713c),
  material("copper", text("Copper Ore", "Minério de Cobre"), "ore", 8, 0xe08a4c),
  material("jade", text("Jade", "Jade"), "gem", 32, 0x4fd08a),
  material("pelt", text("Soft Pelt", "Pele Macia"), "hide", 8, 0xc79a6b),
  material("heartwood", text("Living Heartwood", "Cerne Vivo"), "trophy", 240, 0x9be05a),
  material("palmwood", text("Palmwood", "Madeira de Palmeira"), "wood", 12, 0xd6ab67),
  material("sunsteel", text("Sunsteel Ore", "Minério de Aço Solar"), "ore", 20, 0xf2c14e),
  material("ruby", text("Ruby", "Rubi"), "gem", 72, 0xe8475f),
  material("chitin", text("Chitin", "Quitina"), "hide", 20, 0x9c5a3c),
  material("sun_core", text("Sun Core", "Núcleo Solar"), "trophy", 640, 0xffa53c),
  material("frostpine", text("Frostpine", "Pinho Gélido"), "wood", 20, 0x8fb3b8),
  material("silver", text("Silver Ore", "Minério de Prata"), "ore", 36, 0xcfe3ee),
  material("opal", text("Opal", "Opala"), "gem", 120, 0x8f9dff),
  material("fur", text("Thick Fur", "Pelagem Espessa"), "hide", 36, 0xeef2f5),
  material("frozen_heart", text("Frozen Heart", "Coração Gelado"), "trophy", 1200, 0x7fe3ff),

  potion("small_potion", text("Small Health Potion", "Poção de Vida Pequena"), 12, 90, 0),
  potion("potion", text("Health Potion", "Poção de Vida"), 40, 240, 0),
  potion("great_potion", text("Great Health Potion", "Poção de Vida Grande"), 90, 450, 0),
  potion("mana_potion", text("Mana Potion", "Poção de Mana"), 20, 0, 90),

  gear("training_blade", text("Training Blade", "Lâmina de Treino"), "blade", 0),
  gear("training_bow", text("Training Bow", "Arco de Treino"), "bow", 0),
  gear("training_staff", text("Training Staff", "Cajado de Treino"), "staff", 0),
  gear("copper_blade", text("Copper Blade", "Lâmina de Cobre"), "blade", 1),
  gear("copper_bow", text("Copper Bow", "Arco de Cobre"), "bow", 1),
  gear("copper_staff", text("Copper Staff", "Cajado de Cobre"), "staff", 1),
  gear("copper_armor", text("Copper Mail", "Cota de Cobre"), "armor", 1),
  gear("copper_helm", text("Copper Helm", "Elmo de Cobre"), "helm", 1),
  gear("jade_blade", text("Jade Blade", "Lâmina de Jade"), "blade", 2),
  gear("jade_bow", text("Jade Bow", "Arco de Jade"), "bow", 2),
  gear("jade_staff", text("Jade Staff", "Cajado de Jade"), "staff", 2),
  gear("jade_armor", text("Jade Mail", "Cota de Jade"), "armor", 2),
  gear("jade_helm", text("Jade Helm", "Elmo de Jade"), "helm", 2),
  gear("grove_charm", text("Grove Charm", "Amuleto do Bosque"), "charm", 2),
  gear("sunsteel_blade", text("Sunsteel Blade", "Lâmina de Aço Solar"), "blade", 3),
  gear("sunsteel_bow", text("Sunsteel Bow", "Arco de Aço Solar"), "bow", 3),
  gear("sunsteel_staff", text("Sunsteel Staff", "Cajado de Aço Solar"), "staff", 3),
  gear("sunsteel_armor", text("Sunsteel Mail", "Cota de Aço Solar"), "armor", 3),
  gear("sunsteel_helm", text("Sunsteel Helm", "Elmo de Aço Solar"), "helm", 3),
  gear("ruby_blade", text("Ruby Blade", "Lâmina de Rubi"), "blade", 4),
  gear("ruby_bow", text("Ruby Bow", "Arco de Rubi"), "bow", 4),
  gear("ruby_staff", text("Ruby Staff", "Cajado de Rubi"), "staff", 4),
  gear("ruby_armor", text("Ruby Mail", "Cota de Rubi"), "armor", 4),
  gear("ruby_helm", text("Ruby Helm", "Elmo de Rubi"), "helm", 4),
  gear("sun_charm", text("Sun Charm", "Amuleto do Sol"), "charm", 4),
  gear("silver_blade", text("Silver Blade", "Lâmina de Prata"), "blade", 5),
  gear("silver_bow", text("Silver Bow", "Arco de Prata"), "bow", 5),
  gear("silver_staff", text("Silver Staff", "Cajado de Prata"), "staff", 5),
  gear("silver_armor", text("Silver Mail", "Cota de Prata"), "armor", 5),
  gear("silver_helm", text("Silver Helm", "Elmo de Prata"), "helm", 5),
  gear("opal_blade", text("Opal Blade", "Lâmina de Opala"), "blade", 6),
  gear("opal_bow", text("Opal Bow", "Arco de Opala"), "bow", 6),
  gear("opal_staff", text("Opal Staff", "Cajado de Opala"), "staff", 6),
  gear("opal_armor", text("Opal Mail", "Cota de Opala"), "armor", 6),
  gear("opal_helm", text("Opal Helm", "Elmo de Opala"), "helm", 6),
  gear("winter_charm", text("Winter Charm", "Amuleto do Inverno"), "charm", 6),
];

/** What a new character is given. The first is worn. */
export const STARTER_KIT: readonly string[] = ["training_blade", "training_bow", "training_staff"];
