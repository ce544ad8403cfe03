/** The bosses and modifiers of expeditions, and the tasks of each day and week. */

import { ability, phase } from "../abilities.ts";
import { COIN, SEA_GLASS } from "../items.ts";
import { loot } from "../mobs.ts";
import type { Pack, Patch } from "../packs.ts";
import { text } from "../text.ts";
import { BURST, call, MEND } from "./creatures.ts";

const BOSS = {
  appears: "islets",
  style: "boss",
  calm: false,
  levels: [1, 30],
  radiusTiles: 1.6,
  tilesPerSecond: 3.8,
  toughness: 24,
  strength: 1.05,
} as const;

const SLAM = ability({ at: "self", radiusTiles: 6, delaySeconds: 2, power: 4 });
const RING = ability({ at: "self", radiusTiles: 14, safeTiles: 4, delaySeconds: 2.8, power: 4 });
const POUNCE = ability({ at: "players", radiusTiles: 4, delaySeconds: 1.8, power: 4, leap: true });
const POOLS = ability({ at: "players", count: 3, power: 1.5, lingerSeconds: 12 });
const HAIL = ability({ at: "players", count: 5, power: 3, slowSeconds: 3 });
const SECOND_BREATH = { ...MEND, radiusTiles: 3, delaySeconds: 3, heal: 0.05, interruptible: true };

const BOSSES: Patch<"mobs">[] = [
  {
    ...BOSS,
    key: "bog_bishop",
    like: "shroom",
    name: text("The Bog Bishop", "O Bispo do Brejo"),
    colors: [0x7a3fb0, 0xc8d890],
    rangeTiles: 6,
    loot: loot({ gull_feather: 0.02 }),
    phases: [phase(7, [POOLS, SLAM]), phase(6, [call("sapling", 2), POOLS, SECOND_BREATH], 0.5)],
  },
  {
    ...BOSS,
    key: "castaway_bear",
    like: "bear",
    name: text("The Last Castaway", "O Último Náufrago"),
    colors: [0x5a7a80, 0xe8dcc0],
    loot: loot({ drowned_flask: 0.02 }),
    phases: [phase(7, [POUNCE, SLAM]), phase(5, [POUNCE, POUNCE, RING], 0.5)],
  },
  {
    ...BOSS,
    key: "glass_empress",
    like: "scorpion",
    name: text("The Glass Empress", "A Imperatriz de Vidro"),
    colors: [0x48c8c0, 0xff9ae0],
    loot: loot({ lamprey_tooth: 0.02 }),
    phases: [phase(7, [SLAM, RING]), phase(6, [call("stingling", 3), RING, SLAM], 0.5)],
  },
  {
    ...BOSS,
    key: "noonday_serpent",
    like: "cobra",
    name: text("The Noonday Serpent", "A Serpente do Meio-Dia"),
    colors: [0xf09a20, 0xd8382a],
    rangeTiles: 6,
    loot: loot({ tidecallers_hood: 0.02 }),
    phases: [phase(7, [POOLS, RING]), phase(5.5, [POOLS, SECOND_BREATH, POUNCE], 0.5)],
  },
  {
    ...BOSS,
    key: "drowned_lantern",
    like: "wisp",
    name: text("The Drowned Lantern", "A Lanterna Afogada"),
    colors: [0x2a50c8, 0xb0fff0],
    rangeTiles: 6,
    loot: loot({ storm_eye: 0.02 }),
    phases: [phase(7, [HAIL, RING]), phase(6, [HAIL, SECOND_BREATH, RING], 0.5)],
  },
  {
    ...BOSS,
    key: "emperor_of_floes",
    like: "penguin",
    name: text("The Emperor of Floes", "O Imperador das Banquisas"),
    colors: [0x5a3a98, 0xfff0c8, 0xffb02a],
    loot: loot({ castaways_coat: 0.02 }),
    phases: [phase(7, [POUNCE, HAIL]), phase(6, [call("snowball", 3), POUNCE, SLAM], 0.5)],
  },
];

const TASK = { giver: "ferryman", level: 8, automatic: true, repeat: "daily" } as const;

const DEPTHS = [
  [
    5,
    text("Past the shallows", "Além do raso"),
    text(
      "Each expedition that you finish opens a harder one. Finish the fifth: from there on, nobody who stands still comes home.",
      "Cada expedição concluída abre outra mais difícil. Conclua a quinta: dali em diante, quem fica parado não volta para casa.",
    ),
  ],
  [
    10,
    text("Off the chart", "Fora da carta"),
    text(
      "My chart ends at the ninth tier. Take friends, and tell me what comes after.",
      "Minha carta acaba no nono grau. Leve amigos, e me conte o que vem depois.",
    ),
  ],
  [
    15,
    text("Where the gulls turn back", "Onde as gaivotas voltam"),
    text(
      "One to hold them, one to mend you, and three with steady hands.",
      "Um para segurá-los, um para curar, e três de mão firme.",
    ),
  ],
  [
    20,
    text("The edge of the tide", "A beira da maré"),
    text(
      "I have never seen the twentieth. I will keep my eyes shut and row.",
      "Nunca vi o vigésimo. Vou fechar os olhos e remar.",
    ),
  ],
] as const;

const MILESTONES = DEPTHS.map(([tier, title, offer], place): Patch<"quests"> => ({
  ...{ key: `tier_${tier}`, title, offer, giver: "ferryman" },
  level: place > 0 ? 30 : 15,
  after: place > 0 ? [`tier_${DEPTHS[place - 1][0]}`] : [],
  steps: [{ kind: "expedition", tier, count: 1 }],
  reward: { [SEA_GLASS]: 3 * tier },
  experience: 200 * tier,
}));

export const EXPEDITIONS: Pack = {
  name: "expeditions",
  items: [{
    key: SEA_GLASS,
    name: text("Sea Glass", "Vidro do Mar"),
    kind: "gem",
    price: 40,
    color: 0x5fe0d0,
  }],
  mobs: [...BOSSES, {
    key: "tide_tender",
    like: "hearth_wisp",
    name: text("Tide Tender", "Guardião da Maré"),
    appears: "summoned",
    levels: [1, 30],
    colors: [0x28c0b8, 0x0f4858],
    strength: 0.7,
    loot: [],
  }],
  modifiers: [
    {
      key: "bursting",
      name: text("Bursting", "Explosivos"),
      description: text("Creatures burst as they die.", "As criaturas explodem ao morrer."),
      burst: BURST,
    },
    {
      key: "ironhide",
      name: text("Ironhide", "Couro de Ferro"),
      description: text("Creatures have a fifth more health.", "As criaturas têm 20% mais vida."),
      toughness: 1.2,
    },
    {
      key: "geysers",
      name: text("Geysers", "Gêiseres"),
      description: text("The ground erupts under you.", "O chão entra em erupção sob seus pés."),
      hazard: ability({ at: "players", count: 2, radiusTiles: 2, power: 2.5 }),
    },
    {
      key: "tended",
      name: text("Tended", "Amparados"),
      description: text("A healer joins every wave.", "Um curandeiro acompanha cada onda."),
      joinedBy: "tide_tender",
    },
    {
      key: "frenzy",
      name: text("Frenzy", "Frenesi"),
      description: text(
        "Creatures run faster and hit harder.",
        "As criaturas correm mais e batem mais forte.",
      ),
      speed: 1.25,
      strength: 1.1,
    },
    {
      key: "salt_air",
      name: text("Salt Air", "Maresia"),
      description: text("Healing is a quarter weaker.", "A cura fica 25% mais fraca."),
      healing: 0.75,
    },
  ],
  quests: [
    {
      ...TASK,
      key: "daily_voyage",
      title: text("Today's voyage", "A viagem de hoje"),
      offer: text(
        "The tide turns up new land every day. Come and see some of it.",
        "A maré descobre terra nova todo dia. Venha conhecer um pedaço.",
      ),
      steps: [{ kind: "expedition", tier: 1, count: 1 }],
      reward: { [SEA_GLASS]: 3, [COIN]: 100 },
      experience: 300,
    },
    {
      ...TASK,
      key: "daily_elite",
      giver: "guard",
      title: text("A name off the list", "Um nome a menos na lista"),
      offer: text(
        "Some beasts have been trouble for so long that we named them. Look for a star on the map.",
        "Há feras que incomodam há tanto tempo que ganharam nome. Procure uma estrela no mapa.",
      ),
      steps: [{ kind: "elite", count: 1 }],
      reward: { [SEA_GLASS]: 2, [COIN]: 100 },
      experience: 300,
    },
    {
      ...TASK,
      key: "daily_chests",
      giver: "merchant",
      title: text("The morning round", "A ronda da manhã"),
      offer: text(
        "Travellers leave things in the wayside chests. Somebody ought to look in them.",
        "Os viajantes deixam coisas nos baús do caminho. Alguém devia dar uma olhada.",
      ),
      steps: [{ kind: "chest", count: 2 }],
      reward: { [SEA_GLASS]: 2, [COIN]: 100 },
      experience: 300,
    },
    {
      ...TASK,
      key: "weekly_charts",
      repeat: "weekly",
      title: text("A week of charts", "Uma semana de cartas"),
      offer: text(
        "Five islets of the third tier or higher, and I can draw a chart worth selling.",
        "Cinco ilhotas do terceiro grau ou mais, e eu desenho uma carta que valha a pena vender.",
      ),
      steps: [{ kind: "expedition", tier: 3, count: 5 }],
      reward: { [SEA_GLASS]: 20, [COIN]: 1000 },
      experience: 2000,
    },
    ...MILESTONES,
  ],
};
