import type { ZoneKey } from "../terrain/types.ts";
import { type Ability, ability, type Phase, phase } from "./abilities.ts";
import type { Looks } from "./looks.ts";
import { type Text, text } from "./text.ts";

export interface LootChance {
  readonly item: string;
  /** From 0 to 1, rolled for each player who helped. */
  readonly chance: number;
}

/**
 * When and where a kind is met: in camps or, for a boss, in the lair; in camps at night; as the one
 * elite of a camp; on the islets of its island's biome; or only when it is summoned.
 */
export const APPEARANCES = ["always", "night", "elite", "islets", "summoned"] as const;

export interface MobKind extends Looks {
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
  /** Its attack: how far it reaches from its edge, and how often it comes. */
  readonly rangeTiles: number;
  readonly attackSeconds: number;
  /** In falling order of health. */
  readonly phases: readonly Phase[];
  /** What it does where it dies. */
  readonly burst?: Ability;
  readonly appears: typeof APPEARANCES[number];
}

export function loot(chances: Record<string, number>): LootChance[] {
  return Object.entries(chances).map(([item, chance]) => ({ item, chance }));
}

const BITER = {
  style: "biter",
  rangeTiles: 1.3,
  attackSeconds: 1.8,
  phases: [],
  appears: "always",
  radiusTiles: 0.5,
  tilesPerSecond: 4.2,
  toughness: 1,
  strength: 1,
} as const;
const BRUTE = { ...BITER, radiusTiles: 0.75, tilesPerSecond: 3.6, toughness: 1.25 } as const;
const RANGED = {
  ...BITER,
  style: "ranged",
  rangeTiles: 8.5,
  tilesPerSecond: 3.4,
  toughness: 0.8,
  strength: 0.95,
} as const;

/** Each warning leaves time to see it and walk out of its circle from the centre. */
const SLAM = ability({ at: "self", radiusTiles: 6, delaySeconds: 2, power: 4 });
const ERUPTION = ability({ at: "players", count: 2, power: 4 });

const ROOTS = { ...ERUPTION, count: 3, power: 3, stunSeconds: 2 };
const SPROUTS = ability({ at: "self", radiusTiles: 7, summon: { mob: "sapling", count: 3 } });
const REGROWTH = ability({ at: "self", delaySeconds: 3, heal: 0.04, interruptible: true });

const CORONA = ability({ at: "self", radiusTiles: 16, safeTiles: 5, delaySeconds: 3, power: 4 });
const SUNFIRE = { ...ERUPTION, count: 3, power: 2, lingerSeconds: 14 };

const TRAMPLE = ability({ at: "players", radiusTiles: 5, delaySeconds: 2, power: 5, leap: true });
const HAIL = { ...ERUPTION, count: 4, power: 3, slowSeconds: 3 };
const AVALANCHE = ability({
  at: "players",
  radiusTiles: 4,
  delaySeconds: 4,
  power: 12,
  shared: true,
});

const BOSS = {
  ...BITER,
  style: "boss",
  phases: [phase(7, [SLAM, ERUPTION]), phase(4.5, [SLAM, { ...ERUPTION, count: 5 }], 0.5)],
  radiusTiles: 1.6,
  tilesPerSecond: 3.8,
  toughness: 100,
  strength: 1.2,
} as const;

/** What a pack's mob is, as far as it says nothing but its style. */
export const MOB_STYLES = { biter: BITER, ranged: RANGED, boss: BOSS } as const;

const KINDS: readonly Omit<MobKind, "body">[] = [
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
    loot: loot({ heartwood: 1, jade: 1, jade_armor: 0.25, root_crown: 0.2 }),
    phases: [phase(7, [SLAM, ROOTS]), phase(5, [SPROUTS, ROOTS, SLAM, REGROWTH, ROOTS], 0.6)],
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
    loot: loot({ sun_core: 1, ruby: 1, ruby_armor: 0.25, noon_ember: 0.2 }),
    phases: [phase(7, [SLAM, CORONA]), phase(5, [SUNFIRE, SLAM, CORONA], 0.6)],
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
    loot: loot({ frozen_heart: 1, opal: 1, opal_armor: 0.25, icicle_mail: 0.2 }),
    phases: [phase(7, [TRAMPLE, HAIL]), phase(5.5, [AVALANCHE, TRAMPLE, HAIL], 0.6)],
  },
];

/** Those of the first release. Each has a body of its own. */
export const FIRST_MOBS: readonly MobKind[] = KINDS.map((mob) => ({ ...mob, body: mob.key }));
