/** Helms and charms, on a person's bones. An item's own colour is dyed on. */

import type { Gear } from "../../../../shared/content/mod.ts";
import type { Faction } from "../../../../shared/entity.ts";
import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import { Dye, dye, type Painter } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";
import { IVORY } from "./animal_parts.ts";
import { GOLD, LEATHER } from "./people.ts";
import { coloursOf, type FactionColours, piece } from "./players.ts";

const METAL = dye(Dye.Gear);
const DARK_METAL = dye(Dye.Gear, 0.72);
const GEM = glowing(METAL);
const SPARK = glowing(0xffffff);

/** It shows the faction's colour, as the bandana that it hides did. */
type Helm = (head: Painter, colours: FactionColours) => void;

/** Encloses what `playerHead` leaves of the hair, and stops above the eyes. */
function dome(head: Painter, band: number): Painter {
  return head.pillow(-8, 8, 20, 27, -8, 6, METAL).carve(0, 8, 20, 21, -8, 6)
    .pillow(-6, 6, 25, 29, -6, 4, METAL).tint(0, 8, 21, 23, -8, 6, band)
    .box(0, 6, 17, 21, -8, -6, DARK_METAL);
}

function cheeks(head: Painter): Painter {
  return head.box(6, 8, 16, 21, -7, 2, METAL).tint(6, 8, 16, 17, -7, 2, DARK_METAL);
}

const kettle: Helm = (head, { cloth }) =>
  dome(head, cloth).tint(0, 8, 23, 24, -8, 6, cloth).drum(-10, 10, 21, 22, -11, 8, DARK_METAL)
    .box(0, 1, 29, 30, -2, 0, DARK_METAL);

const feathered: Helm = (head, { cloth, trim }) =>
  cheeks(dome(head, cloth)).box(0, 1, 21, 26, 6, 7, GOLD).tint(0, 1, 23, 29, -8, 6, DARK_METAL)
    .line(cloth, 2, [-1, 28, 0], [-1, 31, -2], [-1, 31, -6]).box(0, 1, 29, 32, -8, -6, trim);

const turbaned: Helm = (head, { cloth, dark }) =>
  dome(head, cloth).pillow(-9, 9, 21, 25, -9, 7, cloth).tint(0, 9, 23, 24, -9, 7, dark)
    .drum(-3, 3, 29, 31, -4, 2, METAL).box(0, 1, 31, 34, -2, 0, METAL)
    .box(0, 1, 22, 26, 7, 8, GEM);

const crested: Helm = (head, { cloth, trim }) =>
  cheeks(dome(head, GOLD)).box(0, 1, 27, 30, -7, 5, GOLD).pillow(-2, 2, 29, 34, -9, 6, cloth)
    .pillow(-2, 2, 21, 32, -11, -7, cloth).tint(0, 2, 33, 34, -9, 6, trim);

const horned: Helm = (head, { cloth }) =>
  cheeks(dome(head, cloth)).tint(0, 1, 23, 29, -8, 6, cloth).box(7, 9, 23, 27, -3, 1, GOLD)
    .line(IVORY, 2, [9, 24, -2], [11, 26, -2], [10, 30, -1]);

const winged: Helm = (head, { cloth }) => {
  cheeks(dome(head, cloth)).box(0, 2, 22, 27, 6, 7, GOLD).box(0, 1, 23, 26, 7, 8, GEM)
    .box(0, 1, 27, 31, -5, 5, GOLD).box(8, 9, 21, 25, -2, 2, GOLD);
  for (const step of [0, 1, 2]) {
    head.line(IVORY, 2, [8, 23, -1 - step], [10, 31 - step * 3, -3 - step * 3]);
  }
};

const crown: Helm = (head, { cloth }) => {
  dome(head, cloth).tint(0, 6, 26, 29, -6, 4, 0x5fa83c)
    .line(METAL, 2, [5, 24, 3], [8, 29, 4], [7, 32, 4])
    .line(METAL, 2, [5, 24, -7], [8, 30, -8]).line(METAL, 2, [-1, 23, 5], [-1, 30, 5]);
  for (const [x, y, z] of [[7, 34, 4], [8, 32, -8], [-1, 32, 5]]) {
    head.box(x, x + 2, y, y + 2, z, z + 2, glowing(0xd4ff5a));
  }
};

const hood: Helm = (head, { trim }) =>
  dome(head, METAL).box(6, 8, 14, 22, -7, 5, METAL).box(0, 7, 14, 22, -8, -6, METAL)
    .tint(0, 8, 14, 23, 4, 6, glowing(trim)).tint(0, 8, 14, 15, -8, 4, glowing(trim))
    .line(DARK_METAL, 4, [-2, 25, -6], [-2, 24, -11]).line(METAL, 2, [-1, 24, -12], [-1, 20, -13]);

const HELMS_BY_TIER = [kettle, kettle, feathered, turbaned, crested, horned, winged];
const HELMS_BY_KEY = new Map([["root_crown", crown], ["tidecallers_hood", hood]]);

export function helmDesign({ key, tier }: Gear, faction: Faction): Design {
  const helm = HELMS_BY_KEY.get(key) ?? HELMS_BY_TIER[tier] ?? winged;
  const colours = coloursOf(faction);
  const shape = HELMS_BY_KEY.has(key) ? key : tier;
  return piece(`helm ${shape} ${colours.cloth}`, (it) => helm(it.on(Bone.Head), colours));
}

/** A leaf, a sun and a star. Each hangs clear of any armour. */
const CHARMS: readonly ((chest: Painter) => void)[] = [
  (chest) => chest.box(0, 2, 9, 12, 5, 6, GEM).box(0, 1, 7, 11, 5, 7, GEM),
  (chest) =>
    chest.box(0, 3, 8, 12, 5, 6, GOLD).box(0, 2, 7, 13, 5, 6, GOLD).box(0, 2, 8, 12, 6, 7, GEM),
  (chest) =>
    chest.box(0, 3, 9, 11, 5, 6, GEM).box(0, 1, 6, 13, 5, 6, GEM).box(0, 2, 8, 12, 5, 7, GEM)
      .box(0, 1, 9, 11, 7, 8, SPARK),
];

/** Each island has two tiers, which share a shape. */
export function charmDesign({ tier }: Gear): Design {
  const shape = Math.max(0, Math.min(CHARMS.length, Math.ceil(tier / 2)) - 1);
  return piece(`charm ${shape}`, (sculpture) => {
    const chain = shape > 0 ? GOLD : LEATHER;
    const chest = sculpture.on(Bone.Body).box(0, 1, 10, 11, 3, 5, chain);
    CHARMS[shape](chest.line(chain, 1, [1, 12, 5], [3, 13, 4]));
  });
}
