/** Mobs with abilities, those of the night, and the elites. */

import { type Ability, ability, phase } from "../abilities.ts";
import { loot } from "../mobs.ts";
import type { Pack, Patch } from "../packs.ts";
import { text } from "../text.ts";

export const CHARGE: Ability = ability({ radiusTiles: 2, power: 2, leap: true });
export const MEND: Ability = ability({ at: "self", radiusTiles: 6, delaySeconds: 2, heal: 0.2 });
export const BURST: Ability = ability({ at: "self", power: 2.5 });
const STOMP = ability({ at: "self", radiusTiles: 4, delaySeconds: 1.8, power: 2, stunSeconds: 1 });
const SPIT = ability({ radiusTiles: 2, power: 0.8, lingerSeconds: 6 });
const FROST = ability({ power: 1.5, slowSeconds: 3 });

export function call(mob: string, count: number): Ability {
  return ability({ at: "self", delaySeconds: 2, summon: { mob, count } });
}

const SUMMONED = { appears: "summoned", loot: [], toughness: 0.3, strength: 0.8 } as const;
const NIGHT = { appears: "night", toughness: 1.3 } as const;

function elite(mob: Patch<"mobs">, ...abilities: Ability[]): Patch<"mobs"> {
  const phases = [phase(7, abilities)];
  return { appears: "elite", calm: true, radiusTiles: 1.1, toughness: 5, phases, ...mob };
}

const FOREST: Patch<"mobs">[] = [
  {
    key: "puffball",
    like: "slime",
    name: text("Puffball", "Bufa-de-Lobo"),
    levels: [3, 7],
    colors: [0xe9dcc0, 0xa66fc8, 0xf6e4ff],
    burst: BURST,
  },
  {
    key: "tusker",
    like: "boar",
    name: text("Red Tusker", "Presa-Vermelha"),
    levels: [5, 10],
    colors: [0xe06038],
    phases: [phase(9, [CHARGE])],
  },
  {
    key: "dewcap",
    like: "shroom",
    name: text("Dewcap", "Chapéu-de-Orvalho"),
    levels: [7, 12],
    colors: [0x38b8d8, 0xe8f6f0],
    phases: [phase(10, [MEND])],
  },
  {
    key: "pack_mother",
    like: "wolf",
    name: text("Pack Mother", "Loba-Mãe"),
    levels: [10, 12],
    colors: [0x9a7048, 0xf0e0c0],
    phases: [phase(14, [call("cub", 2)])],
  },
  {
    ...SUMMONED,
    key: "cub",
    like: "pack_mother",
    name: text("Wolf Cub", "Lobacho"),
    levels: [1, 30],
    radiusTiles: 0.35,
    phases: [],
  },
  {
    ...SUMMONED,
    key: "sapling",
    like: "shroom",
    name: text("Root Sprout", "Broto da Raiz"),
    levels: [1, 30],
    colors: [0x6cbc3c, 0xb88a58],
    toughness: 0.8,
  },
  {
    ...NIGHT,
    key: "glimmer",
    like: "wisp",
    name: text("Glimmer", "Vaga-Lume Gigante"),
    zone: "forest",
    levels: [1, 6],
    calm: true,
    colors: [0xe8d820, 0x5a4a10],
    loot: loot({ mana_potion: 0.25, jade: 0.08 }),
  },
  {
    ...NIGHT,
    key: "moon_wolf",
    like: "wolf",
    name: text("Moon Wolf", "Lobo da Lua"),
    levels: [7, 12],
    colors: [0xb4c8ff, 0xffffff, 0x3a4a9a, 0x58f0ff],
    phases: [phase(9, [CHARGE])],
    loot: loot({ pelt: 0.8, jade: 0.2 }),
  },
  elite({
    key: "old_gloop",
    like: "slime",
    name: text("Old Gloop", "Velho Grude"),
    levels: [1, 4],
    colors: [0xf0b93c, 0xb8562a],
    toughness: 4,
    loot: loot({ jade: 1, small_potion: 1 }),
  }, SPIT),
  elite({
    key: "fence_breaker",
    like: "boar",
    name: text("Fence-Breaker", "Quebra-Cercas"),
    levels: [5, 8],
    colors: [0x56526a, 0x1c1824, 0xc88a98],
    loot: loot({ jade: 1, pelt: 1, jade_helm: 0.15 }),
  }, CHARGE),
  elite(
    {
      key: "honeythief",
      like: "bear",
      name: text("Honeythief", "Ladrão de Mel"),
      levels: [9, 12],
      colors: [0xd9982f, 0xfff0c0],
      loot: loot({ jade: 1, potion: 1, heartwood: 0.1 }),
    },
    STOMP,
    MEND,
  ),
];

const DESERT: Patch<"mobs">[] = [
  {
    key: "cinder_beetle",
    like: "scarab",
    name: text("Cinder Beetle", "Besouro-Brasa"),
    levels: [13, 18],
    colors: [0x2c2228, 0xc8401c, 0xffc040],
    burst: BURST,
  },
  {
    key: "dust_runner",
    like: "jackal",
    name: text("Dust Runner", "Corre-Poeira"),
    levels: [15, 21],
    colors: [0xecd2a0, 0xa8482f, 0xfffaf0],
    phases: [phase(9, [CHARGE])],
  },
  {
    key: "oasis_serpent",
    like: "cobra",
    name: text("Oasis Serpent", "Serpente do Oásis"),
    levels: [17, 22],
    colors: [0x35bfae, 0xf2e8a8],
    phases: [phase(10, [MEND])],
  },
  {
    key: "broodmother",
    like: "scorpion",
    name: text("Broodmother", "Mãe da Ninhada"),
    levels: [20, 22],
    colors: [0x7a48a8, 0xffd040],
    phases: [phase(14, [call("stingling", 2)])],
  },
  {
    ...SUMMONED,
    key: "stingling",
    like: "broodmother",
    name: text("Stingling", "Ferrãozinho"),
    levels: [1, 30],
    radiusTiles: 0.35,
    phases: [],
  },
  {
    ...NIGHT,
    key: "mirage",
    like: "wisp",
    name: text("Mirage", "Miragem"),
    zone: "desert",
    levels: [12, 17],
    colors: [0xf070b8, 0x6a1f58],
    loot: loot({ mana_potion: 0.25, ruby: 0.15 }),
  },
  {
    ...NIGHT,
    key: "tomb_jackal",
    like: "jackal",
    name: text("Tomb Jackal", "Chacal das Tumbas"),
    levels: [18, 22],
    colors: [0x58d0b8, 0x1f4a58, 0xffd870, 0xfff6a0],
    phases: [phase(9, [SPIT])],
    loot: loot({ chitin: 0.6, ruby: 0.2 }),
  },
  elite({
    key: "gilded_one",
    like: "scarab",
    name: text("The Gilded One", "O Dourado"),
    levels: [12, 15],
    colors: [0x6a3a1c, 0xf0b420, 0x40e0d0],
    burst: { ...BURST, radiusTiles: 4, delaySeconds: 2 },
    loot: loot({ ruby: 1, sunsteel: 1, sunsteel_helm: 0.15 }),
  }, STOMP),
  elite(
    {
      key: "widow_sibilant",
      like: "cobra",
      name: text("Widow Sibilant", "Viúva Sibila"),
      levels: [16, 19],
      colors: [0x443850, 0xe8475f],
      loot: loot({ ruby: 1, potion: 1, ruby_helm: 0.1 }),
    },
    SPIT,
    MEND,
  ),
  elite(
    {
      key: "old_nine_stings",
      like: "scorpion",
      name: text("Nine-Stings", "Nove-Ferrões"),
      levels: [20, 22],
      colors: [0xd8c8a8, 0xff3030],
      loot: loot({ ruby: 1, chitin: 1, sun_core: 0.1 }),
    },
    call("stingling", 2),
    CHARGE,
  ),
];

const ICE: Patch<"mobs">[] = [
  {
    key: "belly_slider",
    like: "penguin",
    name: text("Belly Slider", "Pinguim de Barrigada"),
    levels: [22, 27],
    colors: [0x3c78d8, 0xfff2c8],
    phases: [phase(9, [CHARGE])],
  },
  {
    key: "rime_slime",
    like: "slime",
    name: text("Rime Slime", "Gosma de Geada"),
    zone: "ice",
    levels: [23, 28],
    colors: [0x78c8f5, 0xeaf6ff],
    burst: { ...BURST, slowSeconds: 3 },
    loot: loot({ silver: 0.3, great_potion: 0.08 }),
  },
  {
    key: "hearth_wisp",
    like: "wisp",
    name: text("Hearth Wisp", "Fogo-de-Lareira"),
    levels: [26, 30],
    colors: [0xff8a2a, 0x7a2410],
    phases: [phase(10, [MEND])],
  },
  {
    key: "snow_caller",
    like: "yeti",
    name: text("Snow Caller", "Chama-Neve"),
    levels: [28, 30],
    colors: [0x7890c8, 0xdce8ff, 0xffc83d],
    phases: [phase(14, [call("snowball", 2)])],
  },
  {
    ...SUMMONED,
    key: "snowball",
    like: "rime_slime",
    name: text("Snowball", "Bola de Neve"),
    levels: [1, 30],
    radiusTiles: 0.4,
    colors: [0xf4f8ff, 0x9cc0e8],
    burst: { ...BURST, radiusTiles: 2, power: 1.5 },
  },
  {
    ...NIGHT,
    key: "aurora",
    like: "wisp",
    name: text("Fallen Aurora", "Aurora Caída"),
    levels: [22, 26],
    colors: [0x30d898, 0x5a2a9a],
    loot: loot({ mana_potion: 0.25, opal: 0.15 }),
  },
  {
    ...NIGHT,
    key: "star_lynx",
    like: "lynx",
    name: text("Star Lynx", "Lince das Estrelas"),
    levels: [27, 30],
    colors: [0x5a58d0, 0xc8d0ff, 0xffe880, 0xfff6a0],
    phases: [phase(9, [FROST])],
    loot: loot({ fur: 0.8, opal: 0.2 }),
  },
  elite(
    {
      key: "the_admiral",
      like: "penguin",
      name: text("The Admiral", "O Almirante"),
      levels: [22, 24],
      colors: [0xb02a3a, 0xfff6df, 0xffc83d],
      loot: loot({ opal: 1, silver: 1, silver_helm: 0.15 }),
    },
    CHARGE,
    call("snowball", 2),
  ),
  elite(
    {
      key: "whitepaw",
      like: "lynx",
      name: text("Whitepaw", "Pata-Branca"),
      levels: [25, 27],
      colors: [0x484858, 0xffffff, 0x20202c, 0xffc83d],
      loot: loot({ opal: 1, fur: 1, opal_helm: 0.1 }),
    },
    CHARGE,
    FROST,
  ),
  elite(
    {
      key: "grandmother_drift",
      like: "yeti",
      name: text("Grandmother Drift", "Vovó Nevasca"),
      levels: [28, 30],
      colors: [0xe0d0f8, 0xa880d8, 0xffc83d],
      loot: loot({ opal: 1, great_potion: 1, frozen_heart: 0.1 }),
    },
    STOMP,
    FROST,
    MEND,
  ),
];

export const CREATURES: Pack = { name: "creatures", mobs: [...FOREST, ...DESERT, ...ICE] };
