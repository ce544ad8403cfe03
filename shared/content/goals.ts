import type { VillagerRole } from "../terrain/types.ts";
import { COIN, type Counts } from "./items.ts";
import type { Deed, Quest } from "./quests.ts";
import { type Text, text } from "./text.ts";

/** A quest of one step, as the first release knew them. */
export interface Goal {
  /** Of its quest. */
  readonly key: string;
  readonly giver: VillagerRole;
  readonly title: Text;
  /** What the giver says about it. */
  readonly hint: Text;
  readonly deed: Deed;
  readonly count: number;
  readonly reward: Counts;
}

/** The chain that every character begins. How many are done is stored, and is on the wire. */
export const GOALS: readonly Goal[] = [
  {
    key: "greet_elder",
    giver: "elder",
    title: text("Greet the Elder", "Cumprimente a Anciã"),
    hint: text(
      "Come closer, castaway. Walk over and pick me to talk.",
      "Chegue mais perto. Venha até aqui e me escolha para conversar.",
    ),
    deed: { kind: "talk", role: "elder" },
    count: 1,
    reward: { small_potion: 3 },
  },
  {
    key: "first_fight",
    giver: "elder",
    title: text("Defeat three creatures", "Derrote três criaturas"),
    hint: text(
      "Slimes are at our gardens. Pick one and you will close in and strike. Try your skill, and walk over what they drop.",
      "Há gosmas em nossas hortas. Escolha uma para se aproximar e atacar. Use sua habilidade e passe sobre o que cair.",
    ),
    deed: { kind: "kill" },
    count: 3,
    reward: { [COIN]: 15 },
  },
  {
    key: "chop_wood",
    giver: "smith",
    title: text("Chop wood", "Corte madeira"),
    hint: text(
      "That toy won't last. Pick a tree and stand still while you chop.",
      "Esse brinquedo não vai durar. Escolha uma árvore e não se mova enquanto corta.",
    ),
    deed: { kind: "gather", resource: "wood" },
    count: 4,
    reward: { [COIN]: 10 },
  },
  {
    key: "mine_ore",
    giver: "smith",
    title: text("Mine ore", "Extraia minério"),
    hint: text(
      "Now metal. Look for rocks with bright veins.",
      "Agora, metal. Procure pedras com veios brilhantes.",
    ),
    deed: { kind: "gather", resource: "ore" },
    count: 4,
    reward: { [COIN]: 10 },
  },
  {
    key: "forge_weapon",
    giver: "smith",
    title: text("Forge a weapon", "Forje uma arma"),
    hint: text(
      "Bring it all to my forge in the village. Blade, bow or staff: you choose.",
      "Traga tudo à minha forja na vila. Lâmina, arco ou cajado: você escolhe.",
    ),
    deed: { kind: "forge" },
    count: 1,
    reward: { copper: 2 },
  },
  {
    key: "equip_weapon",
    giver: "smith",
    title: text("Equip your new weapon", "Equipe sua nova arma"),
    hint: text(
      "It does no good in your bag. Open the bag and equip it.",
      "Na bolsa ela não serve de nada. Abra a bolsa e equipe-a.",
    ),
    deed: { kind: "equip" },
    count: 1,
    reward: { [COIN]: 20 },
  },
  {
    key: "refine_item",
    giver: "smith",
    title: text("Refine something", "Refine um item"),
    hint: text(
      "I can make it keener still. The first three times never fail.",
      "Posso deixá-la ainda melhor. As três primeiras vezes nunca falham.",
    ),
    deed: { kind: "refine" },
    count: 1,
    reward: { small_potion: 5 },
  },
  {
    key: "level_7",
    giver: "elder",
    title: text("Reach level 7", "Alcance o nível 7"),
    hint: text(
      "Stronger beasts live farther out. Forge armour before you meet the wolves.",
      "Feras mais fortes vivem mais longe. Forje uma armadura antes de encarar os lobos.",
    ),
    deed: { kind: "level" },
    count: 7,
    reward: { jade: 2, [COIN]: 100 },
  },
  {
    key: "level_12",
    giver: "elder",
    title: text("Reach level 12", "Alcance o nível 12"),
    hint: text(
      "Jade makes the best gear on this island. From level 10 the ferry sails to the desert.",
      "O jade dá o melhor equipamento desta ilha. A partir do nível 10, a balsa leva ao deserto.",
    ),
    deed: { kind: "level" },
    count: 12,
    reward: { potion: 5, [COIN]: 300 },
  },
  {
    key: "old_root",
    giver: "guard",
    title: text("Fell the Old Root", "Derrube a Velha Raiz"),
    hint: text(
      "Take a party of five to its lair, and keep out of the red circles.",
      "Leve um grupo de cinco ao covil e fique fora dos círculos vermelhos.",
    ),
    deed: { kind: "kill", mob: "treant" },
    count: 1,
    reward: { [COIN]: 600 },
  },
  {
    key: "sun_colossus",
    giver: "guard",
    title: text("Topple the Sun Colossus", "Derrube o Colosso do Sol"),
    hint: text(
      "It waits at the far end of the desert island. Be level 22, and not alone.",
      "Ele espera nos confins da ilha do deserto. Vá no nível 22, e com companhia.",
    ),
    deed: { kind: "kill", mob: "colossus" },
    count: 1,
    reward: { [COIN]: 2000 },
  },
  {
    key: "winter_king",
    giver: "guard",
    title: text("Dethrone the Winter King", "Destrone o Rei do Inverno"),
    hint: text(
      "Nothing in the frozen lands is stronger. Look for it beyond the ice.",
      "Nada nas terras geladas é mais forte. Procure-o para além do gelo.",
    ),
    deed: { kind: "kill", mob: "mammoth" },
    count: 1,
    reward: { [COIN]: 5000 },
  },
];

export const GOAL_QUESTS: readonly Quest[] = GOALS.map(({ hint, deed, count, ...goal }, place) => ({
  ...goal,
  offer: hint,
  automatic: true,
  level: 1,
  after: place > 0 ? [GOALS[place - 1].key] : [],
  steps: [{ ...deed, count }],
  experience: 0,
}));
