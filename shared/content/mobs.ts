import type { ZoneKey } from "../terrain/types.ts";
import { type Text, text } from "./text.ts";

export interface LootChance {
  readonly item: string;
  /** From 0 to 1, rolled for each player who helped. */
  readonly chance: number;
}

export interface MobKind {
  /** Also names its model. */
  readonly key: string;
  readonly name: Text;
  readonly zone: ZoneKey;
  /** It lives in the camps of these levels, both included. */
  readonly levels: readonly [number, number];
  readonly style: "biter" | "ranged" | "boss";
  /** A calm one fights only when it is struck, and doesn't call its pack. */
  readonly calm?: boolean;
  readonly radiusTiles: number;
  readonly tilesPerSecond: number;
  /** These multiply the health and attack that its level gives. */
  readonly toughness: number;
  readonly strength: number;
  /** Besides coins, which every mob drops. */
  readonly loot: readonly LootChance[];
}

function loot(chances: Record<string, number>): LootChance[] {
  return Object.entries(chances).map(([item, chance]) => ({ item, chance }));
}

const BITER = {
  style: "biter",
  radiusTiles: 0.5,
  tilesPerSecond: 4.2,
  toughness: 1,
  strength: 1,
} as const;
const BRUTE = { ...BITER, radiusTiles: 0.75, tilesPerSecond: 3.6, toughness: 1.25 } as const;
const RANGED = {
  ...BITER,
  style: "ranged",
  tilesPerSecond: 3.4,
  toughness: 0.8,
  strength: 0.95,
} as const;
const BOSS = {
  style: "boss",
  radiusTiles: 1.6,
  tilesPerSecond: 3.8,
  toughness: 48,
  strength: 1.2,
} as const;

/** A kind's place in this list is on the wire: add at the end. */
export const MOBS: readonly MobKind[] = [
  {
    ...BITER,
    key: "slime",
    name: text("Moss Slime", "Gosma de Musgo"),
    zone: "forest",
    levels: [1, 2],
    calm: true,
    tilesPerSecond: 3,
    loot: loot({ small_potion: 0.15, pelt: 0.15 }),
  },
  {
    ...BITER,
    key: "boar",
    name: text("Wild Boar", "Javali"),
    zone: "forest",
    levels: [2, 6],
    calm: true,
    radiusTiles: 0.6,
    toughness: 1.1,
    loot: loot({ pelt: 0.5, small_potion: 0.08 }),
  },
  {
    ...RANGED,
    key: "shroom",
    name: text("Sporecap", "Cogumelo Cuspidor"),
    zone: "forest",
    levels: [4, 12],
    loot: loot({ mana_potion: 0.1, small_potion: 0.12, jade: 0.08 }),
  },
  {
    ...BITER,
    key: "wolf",
    name: text("Grey Wolf", "Lobo Cinzento"),
    zone: "forest",
    levels: [6, 11],
    tilesPerSecond: 4.7,
    loot: loot({ pelt: 0.55, jade: 0.06, copper_helm: 0.02 }),
  },
  {
    ...BRUTE,
    key: "bear",
    name: text("Ridge Bear", "Urso da Serra"),
    zone: "forest",
    levels: [9, 12],
    loot: loot({ pelt: 0.7, jade: 0.12, potion: 0.06 }),
  },
  {
    ...BOSS,
    key: "treant",
    name: text("The Old Root", "A Velha Raiz"),
    zone: "forest",
    levels: [12, 12],
    loot: loot({ heartwood: 1, jade: 1, jade_armor: 0.25 }),
  },

  {
    ...BITER,
    key: "scarab",
    name: text("Dune Scarab", "Escaravelho das Dunas"),
    zone: "desert",
    levels: [12, 16],
    calm: true,
    loot: loot({ chitin: 0.5, potion: 0.08 }),
  },
  {
    ...RANGED,
    key: "cobra",
    name: text("Spitting Cobra", "Naja Cuspideira"),
    zone: "desert",
    levels: [14, 22],
    loot: loot({ mana_potion: 0.1, potion: 0.1, ruby: 0.08 }),
  },
  {
    ...BITER,
    key: "jackal",
    name: text("Sand Jackal", "Chacal da Areia"),
    zone: "desert",
    levels: [15, 20],
    tilesPerSecond: 4.7,
    loot: loot({ chitin: 0.3, ruby: 0.06, sunsteel_helm: 0.02 }),
  },
  {
    ...BRUTE,
    key: "scorpion",
    name: text("Giant Scorpion", "Escorpião Gigante"),
    zone: "desert",
    levels: [18, 22],
    loot: loot({ chitin: 0.7, ruby: 0.12 }),
  },
  {
    ...BOSS,
    key: "colossus",
    name: text("The Sun Colossus", "O Colosso do Sol"),
    zone: "desert",
    levels: [22, 22],
    loot: loot({ sun_core: 1, ruby: 1, ruby_armor: 0.25 }),
  },

  {
    ...BITER,
    key: "penguin",
    name: text("Surly Penguin", "Pinguim Ranzinza"),
    zone: "ice",
    levels: [22, 25],
    calm: true,
    loot: loot({ fur: 0.4, great_potion: 0.08 }),
  },
  {
    ...RANGED,
    key: "wisp",
    name: text("Frost Wisp", "Fogo-Fátuo Gélido"),
    zone: "ice",
    levels: [24, 30],
    loot: loot({ mana_potion: 0.12, great_potion: 0.08, opal: 0.08 }),
  },
  {
    ...BITER,
    key: "lynx",
    name: text("Snow Lynx", "Lince das Neves"),
    zone: "ice",
    levels: [24, 28],
    tilesPerSecond: 4.7,
    loot: loot({ fur: 0.55, opal: 0.06, silver_helm: 0.02 }),
  },
  {
    ...BRUTE,
    key: "yeti",
    name: text("Yeti", "Iéti"),
    zone: "ice",
    levels: [27, 30],
    loot: loot({ fur: 0.7, opal: 0.12 }),
  },
  {
    ...BOSS,
    key: "mammoth",
    name: text("The Winter King", "O Rei do Inverno"),
    zone: "ice",
    levels: [30, 30],
    loot: loot({ frozen_heart: 1, opal: 1, opal_armor: 0.25 }),
  },
];
