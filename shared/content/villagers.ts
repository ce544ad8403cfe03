import { headingOf } from "../heading.ts";
import type { Layout, VillagerPost, VillagerRole } from "../terrain/types.ts";
import { type Text, text } from "./text.ts";

/** A role's place in this list is on the wire: add at the end. */
export const VILLAGER_ROLES = [
  "elder",
  "smith",
  "merchant",
  "ferryman",
  "guard",
  "local",
  "banker",
] as const satisfies readonly VillagerRole[];

export const VILLAGERS: Readonly<Record<VillagerRole, { name: Text; greeting: Text }>> = {
  elder: {
    name: text("Elder", "Anciã"),
    greeting: text(
      "The farther you walk from these lamps, the fiercer the island gets. Go gently.",
      "Quanto mais longe destes lampiões, mais feroz fica a ilha. Vá com calma.",
    ),
  },
  smith: {
    name: text("Smith", "Ferreiro"),
    greeting: text(
      "Bring me wood and ore, and the fire will do the rest.",
      "Traga madeira e minério, que o fogo faz o resto.",
    ),
  },
  merchant: {
    name: text("Merchant", "Mercadora"),
    greeting: text(
      "Potions for the road? I also buy whatever you drag home.",
      "Poções para a viagem? Também compro tudo o que você trouxer.",
    ),
  },
  ferryman: {
    name: text("Ferryman", "Barqueiro"),
    greeting: text("The tide is with us. Where to?", "A maré está a favor. Para onde vamos?"),
  },
  guard: {
    name: text("Guard", "Guarda"),
    greeting: text(
      "Nothing can hurt you in the village. If you get lost out there, recall home.",
      "Nada pode ferir você na vila. Se você se perder lá fora, use o retorno.",
    ),
  },
  local: {
    name: text("Islander", "Ilhéu"),
    greeting: text(
      "When the ground turns red under a giant, step off it. And bring friends.",
      "Quando o chão ficar vermelho perto de um gigante, saia de cima. E leve amigos.",
    ),
  },
  banker: {
    name: text("Banker", "Banqueira"),
    greeting: text(
      "Leave it with me. It will be waiting on whichever island you wash up.",
      "Deixe comigo. Vai estar à sua espera em qualquer ilha onde você aportar.",
    ),
  },
};

/** Those who are not in the terrain's layout, whose fingerprint is fixed. In tiles from the well. */
const ADDED_POSTS = [{
  role: "banker",
  east: -4.25,
  south: -6.25,
  heading: headingOf(1, 2),
}] as const;

const posts = new WeakMap<Layout, readonly VillagerPost[]>();

/** Every villager of an island. */
export function villagersOf(layout: Layout): readonly VillagerPost[] {
  if (!posts.has(layout)) {
    const { x, z } = layout.village;
    const added = ADDED_POSTS.map(({ east, south, ...post }) => (
      { ...post, x: x + east, z: z + south }
    ));
    posts.set(layout, [...layout.villagers, ...added]);
  }
  return posts.get(layout)!;
}
