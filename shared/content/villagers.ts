import type { ZoneKey } from "../terrain/types.ts";
import type { Looks } from "./looks.ts";
import { type Text, text } from "./text.ts";
import type { Place } from "./zones.ts";

/** A chest is a villager that stands at each place that has one, and opens when it is talked to. */
export const CHEST = "chest";

export interface Villager extends Looks {
  readonly key: string;
  readonly name: Text;
  readonly greeting: Text;
  /** Without one, they are on every island. */
  readonly zone?: ZoneKey;
  /** Where a pack's villager stands. By default, the village. */
  readonly at?: Place;
  /** East and south of that place. By default, somewhere around its middle. */
  readonly offsetTiles?: readonly [number, number];
}

/** Those whose posts are the same on every island. */
export const VILLAGE_FOLK: readonly Villager[] = [
  {
    key: "elder",
    body: "elder",
    name: text("Elder", "Anciã"),
    greeting: text(
      "The farther you walk from these lamps, the fiercer the island gets. Go gently.",
      "Quanto mais longe destes lampiões, mais feroz fica a ilha. Vá com calma.",
    ),
  },
  {
    key: "smith",
    body: "smith",
    name: text("Smith", "Ferreiro"),
    greeting: text(
      "Bring me wood and ore, and the fire will do the rest.",
      "Traga madeira e minério, que o fogo faz o resto.",
    ),
  },
  {
    key: "merchant",
    body: "merchant",
    name: text("Merchant", "Mercadora"),
    greeting: text(
      "Potions for the road? I also buy whatever you drag home.",
      "Poções para a viagem? Também compro tudo o que você trouxer.",
    ),
  },
  {
    key: "ferryman",
    body: "ferryman",
    name: text("Ferryman", "Barqueiro"),
    greeting: text("The tide is with us. Where to?", "A maré está a favor. Para onde vamos?"),
  },
  {
    key: "guard",
    body: "guard",
    name: text("Guard", "Guarda"),
    greeting: text(
      "Nothing can hurt you in the village. If you get lost out there, recall home.",
      "Nada pode ferir você na vila. Se você se perder lá fora, use o retorno.",
    ),
  },
  {
    key: "local",
    body: "local",
    name: text("Islander", "Ilhéu"),
    greeting: text(
      "When the ground turns red under a giant, step off it. And bring friends.",
      "Quando o chão ficar vermelho perto de um gigante, saia de cima. E leve amigos.",
    ),
  },
  {
    key: "banker",
    body: "banker",
    name: text("Banker", "Banqueira"),
    greeting: text(
      "Leave it with me. It will be waiting on whichever island you wash up.",
      "Deixe comigo. Vai estar à sua espera em qualquer ilha onde você aportar.",
    ),
  },
  { key: CHEST, body: CHEST, name: text("Chest", "Baú"), greeting: text("…") },
];
