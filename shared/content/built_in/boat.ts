/** The ferryman builds a boat, for those who have seen everything else. */

import { COIN, type Counts, type Gear, gear, SEA_GLASS } from "../items.ts";
import type { Pack, Patch } from "../packs.ts";
import { type Text, text } from "../text.ts";

/** As good as gear of sea glass, with its strength elsewhere. */
function outfit(plain: Gear, color: number, attack: number, defence: number, hp: number): Gear {
  return { ...plain, level: 30, price: 3000, color, attack, defence, hp };
}

// deno-fmt-ignore
const OUTFITS: readonly Gear[] = [
  outfit(gear("shipwrights_cap", text("Shipwright's Cap", "Boné de Calafate"), "helm", 1), 0xc8a06a, 9, 12, 90),
  outfit(gear("tarred_coat", text("Tarred Coat", "Casaco Alcatroado"), "armor", 3), 0x3a3440, 0, 30, 280),
  outfit(gear("brass_compass", text("Brass Compass", "Bússola de Latão"), "charm", 4), 0xe0b040, 10, 8, 180),
  outfit(gear("sailmakers_hood", text("Sailmaker's Hood", "Capuz de Veleiro"), "helm", 2), 0xf2ead8, 0, 24, 60),
  outfit(gear("figureheads_eye", text("Figurehead's Eye", "Olho de Carranca"), "charm", 6), 0xe85a3a, 32, 0, 90),
  outfit(gear("captains_coat", text("Captain's Coat", "Casaca de Capitão"), "armor", 5), 0x2a4a9a, 5, 40, 150),
  outfit(gear("commodores_helm", text("Commodore's Helm", "Elmo de Comodoro"), "helm", 5), 0xffd23c, 6, 20, 130),
];

/** Each also takes sea glass, and the wages of those who do the work. */
// deno-fmt-ignore
const STAGES: readonly (readonly [title: Text, offer: Text, needs: Counts, reward: Counts])[] = [
  [text("A keel", "Uma quilha"), text("Thirty years I have bailed this ferry. I want a boat that keeps the sea on the outside.", "Há trinta anos eu tiro água desta balsa. Quero um barco que deixe o mar do lado de fora."), { frostpine: 12 }, { great_potion: 20 }],
  [text("Ribs", "Cavernas"), text("She looks like something a whale left behind. The shipwright says that is correct.", "Parece o que sobrou de uma baleia. O carpinteiro diz que é assim mesmo."), { palmwood: 12 }, { shipwrights_cap: 1 }],
  [text("Planks and tar", "Tábuas e piche"), text("Greenhaven oak. I was born under one, and mean to float on another.", "Carvalho de Porto Verde. Nasci debaixo de um, e pretendo boiar em cima de outro."), { timber: 20 }, { tarred_coat: 1 }],
  [text("A needle that points", "Uma agulha que aponte"), text("Until now I have steered by following the gulls. They go to fish, it turns out.", "Até hoje eu navegava seguindo as gaivotas. Descobri que elas vão é pescar."), { sunsteel: 10 }, { brass_compass: 1 }],
  [text("A mast", "Um mastro"), text("Tall enough to see tomorrow's islet today.", "Alto o bastante para ver hoje a ilhota de amanhã."), { frostpine: 16 }, { opal: 20 }],
  [text("Sails", "Velas"), text("The sailmaker wants fur. Not for the sails: she works outdoors.", "A veleira pediu peles. Não é para as velas: ela trabalha ao relento."), { fur: 8 }, { sailmakers_hood: 1 }],
  [text("A face for the bow", "Uma cara para a proa"), text("It must be ugly enough to frighten a storm. I am sitting for it myself.", "Tem de ser feia de espantar tempestade. Eu mesmo estou posando."), { ruby: 4 }, { figureheads_eye: 1 }],
  [text("A bell", "Um sino"), text("So that the fog knows who is coming.", "Para o nevoeiro saber quem vem lá."), { silver: 20 }, { captains_coat: 1 }],
  [text("The launch", "O lançamento"), text("She floats! I'll keep her for best, mind. The old ferry would be hurt.", "Ela boia! Mas vou guardar para dia de festa. A balsa velha ia ficar sentida."), { opal: 6 }, { commodores_helm: 1 }],
];

export const BOAT: Pack = {
  name: "boat",
  items: OUTFITS,
  quests: STAGES.map(([title, offer, needs, reward], place): Patch<"quests"> => ({
    ...{ key: `boat_${place + 1}`, title, offer, reward, giver: "ferryman", level: 30 },
    after: [place > 0 ? `boat_${place}` : "find_castaways_coat"],
    steps: Object.entries({ ...needs, [SEA_GLASS]: 50, [COIN]: 20_000 })
      .map(([item, count]) => ({ kind: "deliver", item, count, role: "ferryman" })),
    experience: 5000,
  })),
};
