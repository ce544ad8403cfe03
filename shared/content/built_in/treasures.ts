/** The named items, each with one effect, and the gear that is made of sea glass. */

import type { Effects } from "../effects.ts";
import { COIN, type Gear, gear, SEA_GLASS } from "../items.ts";
import type { Pack, Patch } from "../packs.ts";
import { type Text, text } from "../text.ts";

function named(plain: Gear, level: number, color: number, effects: Effects): Gear {
  return { ...plain, level, color, effects, price: 2 * plain.price };
}

// deno-fmt-ignore
const NAMED: readonly Gear[] = [
  named(gear("root_crown", text("Crown of Roots", "Coroa de Raízes"), "helm", 3), 12, 0x8a6a3a, { steadfast: 1 }),
  named(gear("noon_ember", text("Ember of Noon", "Brasa do Meio-Dia"), "charm", 5), 22, 0xff6a2a, { execute: 0.4 }),
  named(gear("icicle_mail", text("Icicle Mail", "Cota de Sincelos"), "armor", 6), 30, 0x7fe3ff, { thorns: 0.6 }),
  named(gear("gull_feather", text("Gull's Feather", "Pena de Gaivota"), "charm", 2), 8, 0xf4f6fa, { swiftness: 0.15 }),
  named(gear("drowned_flask", text("The Drowned Flask", "O Cantil Afogado"), "charm", 3), 14, 0x3a8a9a, { generous: 0.5 }),
  named(gear("lamprey_tooth", text("Lamprey Tooth", "Dente de Lampreia"), "charm", 5), 22, 0xb0304a, { leech: 0.06 }),
  named(gear("tidecallers_hood", text("Tidecaller's Hood", "Capuz do Chama-Marés"), "helm", 6), 26, 0x2a6ad0, { haste: 0.15 }),
  named(gear("wreckers_cutlass", text("Wrecker's Cutlass", "Alfanje do Saqueador"), "blade", 6), 30, 0xc8a03a, { splash: 0.5 }),
  named(gear("squall", text("Squall", "Borrasca"), "bow", 6), 30, 0x6ac8f5, { chill: 2 }),
  named(gear("keepers_staff", text("Keeper's Staff", "Cajado do Faroleiro"), "staff", 6), 30, 0xffe08a, { harvest: 0.15 }),
  named(gear("storm_eye", text("Eye of the Storm", "Olho da Tormenta"), "charm", 6), 30, 0x9a5af5, { critical: 0.2 }),
  named(gear("castaways_coat", text("Castaway's Coat", "Casaco do Náufrago"), "armor", 6), 30, 0xa8603a, { secondWind: 0.4 }),
];

/** A step beyond opal. */
function tideglass(plain: Gear): Gear {
  const [attack, defence, hp] = [plain.attack, plain.defence, plain.hp]
    .map((figure) => Math.round(figure * 1.2));
  return { ...plain, attack, defence, hp, level: 30, price: 3000, color: 0x5fe0d0 };
}

const TIDEGLASS: readonly Gear[] = [
  gear("tideglass_blade", text("Tideglass Blade", "Lâmina de Vidro do Mar"), "blade", 6),
  gear("tideglass_bow", text("Tideglass Bow", "Arco de Vidro do Mar"), "bow", 6),
  gear("tideglass_staff", text("Tideglass Staff", "Cajado de Vidro do Mar"), "staff", 6),
  gear("tideglass_armor", text("Tideglass Mail", "Cota de Vidro do Mar"), "armor", 6),
  gear("tideglass_helm", text("Tideglass Helm", "Elmo de Vidro do Mar"), "helm", 6),
  gear("tideglass_charm", text("Tideglass Charm", "Amuleto de Vidro do Mar"), "charm", 6),
].map(tideglass);

/** What the ferryman has fished up, in the order in which he parts with it for sea glass. */
const FINDS: readonly (readonly [item: string, glass: number, story: Text])[] = [
  [
    "gull_feather",
    5,
    text(
      "A gull outran my ferry for nine years, and dropped this. Bring me sea glass from the islets and it's yours.",
      "Uma gaivota correu mais que a minha balsa por nove anos, e deixou cair isto. Traga vidro do mar das ilhotas e é seu.",
    ),
  ],
  [
    "drowned_flask",
    12,
    text(
      "Five sailors shared this flask, and it never learned to pour for one.",
      "Cinco marujos dividiam este cantil, e ele nunca aprendeu a servir um só.",
    ),
  ],
  [
    "lamprey_tooth",
    20,
    text(
      "I pulled it out of my keel. It is still hungry.",
      "Arranquei isto da minha quilha. Ainda está com fome.",
    ),
  ],
  [
    "tidecallers_hood",
    30,
    text(
      "Its owner was so impatient that the tide came early for her.",
      "A dona era tão impaciente que a maré chegava mais cedo por causa dela.",
    ),
  ],
  [
    "storm_eye",
    40,
    text(
      "Look through it and everything holds still, just long enough.",
      "Olhe através dele e tudo fica parado, só pelo tempo necessário.",
    ),
  ],
  [
    "wreckers_cutlass",
    45,
    text(
      "He cut two mooring ropes with each swing. One of them was mine.",
      "Ele cortava duas amarras a cada golpe. Uma delas era a minha.",
    ),
  ],
  [
    "squall",
    45,
    text(
      "It was strung in a sleet storm, and has never dried.",
      "Foi encordoado numa chuva de gelo, e nunca mais secou.",
    ),
  ],
  [
    "keepers_staff",
    45,
    text(
      "The keeper lit his lamp with whatever the night had put out.",
      "O faroleiro acendia o farol com tudo o que a noite apagava.",
    ),
  ],
  [
    "castaways_coat",
    50,
    text(
      "It has been washed overboard eleven times, and its wearer came back with it every time.",
      "Já caiu no mar onze vezes, e em todas quem o vestia voltou junto.",
    ),
  ],
];

const BARTERS = FINDS.map(([item, count, offer], place): Patch<"quests"> => {
  const { name, level } = NAMED.find(({ key }) => key === item)!;
  return {
    key: `find_${item}`,
    title: name,
    giver: "ferryman",
    offer,
    level,
    after: place > 0 ? [`find_${FINDS[place - 1][0]}`] : [],
    steps: [{ kind: "deliver", item: SEA_GLASS, count, role: "ferryman" }],
    reward: { [item]: 1 },
  };
});

export const TREASURES: Pack = {
  name: "treasures",
  items: [...NAMED, ...TIDEGLASS],
  recipes: Object.fromEntries(
    TIDEGLASS.map(({ key }) => [key, { [SEA_GLASS]: 45, silver: 20, opal: 8, [COIN]: 8000 }]),
  ),
  quests: BARTERS,
};
