/** A player is drawn in pieces, so that the atlas holds each once, however they are combined. */

import { Faction } from "../../../../shared/entity.ts";
import type { Face, Hairstyle } from "../../../../shared/rules/mod.ts";
import type { Design } from "../figures/figure.ts";
import { Dye, dye, type Sculpture } from "../figures/sculpt.ts";
import { person } from "../gaits/person.ts";
import {
  belt,
  carveHead,
  carveTrunk,
  DARK_LEATHER,
  FACES,
  GOLD,
  HAIRSTYLES,
  LEATHER,
  LINEN,
  PERSON_VOXELS_PER_TILE,
  type Trunk,
} from "./people.ts";

/** How much a player wears. The armour's own colour is dyed on. */
export enum Armour {
  None,
  Mail,
  Plate,
}

const METAL = dye(Dye.Gear);
const DARK_METAL = dye(Dye.Gear, 0.72);

const TIDE = { cloth: 0x2f8fe0, dark: 0x1f5aa6, trim: 0x7af0e0 };
const EMBER = { cloth: 0xe04a34, dark: 0x9c2a2a, trim: 0xffb340 };

export type FactionColours = typeof TIDE;

export function coloursOf(faction: Faction): FactionColours {
  return faction === Faction.Ember ? EMBER : TIDE;
}

/** Sailors: a striped shirt, a wide collar and a bandana. */
function dressForTide(sculpture: Sculpture): Trunk {
  const { cloth, dark, trim } = TIDE;
  const parts = carveTrunk(sculpture, {
    shirt: cloth,
    sleeves: LINEN,
    trousers: 0x2b3f6b,
    boots: LEATHER,
  });
  parts.body.tint(0, 2, 9, 14, 2, 3, LINEN).tint(0, 2, 10, 11, 2, 3, dark)
    .box(0, 3, 13, 14, 3, 4, trim).box(0, 1, 12, 13, 3, 4, trim);
  parts.arm.tint(4, 7, 10, 11, -2, 2, cloth).tint(4, 7, 12, 13, -2, 2, cloth);
  parts.cape.box(0, 4, 8, 14, -4, -3, cloth).tint(0, 4, 8, 9, -4, -3, LINEN)
    .tint(1, 3, 10, 11, -4, -3, trim).tint(0, 1, 11, 12, -4, -3, trim);
  return parts;
}

/** Hill folk: a wrapped coat, bracers and a long scarf. */
function dressForEmber(sculpture: Sculpture): Trunk {
  const { cloth, dark, trim } = EMBER;
  const parts = carveTrunk(sculpture, {
    shirt: cloth,
    sleeves: dark,
    trousers: 0x4a3640,
    boots: DARK_LEATHER,
  });
  parts.body.box(0, 5, 12, 14, -4, 4, trim).box(1, 4, 4, 7, -3, 3, dark)
    .lopsided.box(1, 3, 9, 12, 3, 4, trim);
  parts.arm.tint(4, 7, 8, 10, -2, 2, LEATHER);
  parts.cape.lopsided.box(-3, 0, 5, 13, -5, -4, trim).box(0, 2, 8, 13, -5, -4, 0xff8a2e)
    .tint(-3, 0, 5, 6, -5, -4, cloth);
  return parts;
}

function armour({ body, arm, leg, cape }: Trunk, weight: Armour, colours: FactionColours): void {
  body.box(0, 3, 9, 13, 3, 4, METAL).tint(0, 4, 9, 10, -3, 4, DARK_METAL)
    .box(0, 2, 4, 12, 3, 5, colours.cloth).tint(0, 2, 4, 5, 3, 5, colours.trim);
  arm.pillow(3, 9, 11, 15, -3, 3, METAL).tint(3, 9, 11, 12, -3, 3, colours.cloth);
  leg.tint(1, 4, 2, 4, -2, 2, METAL);
  if (weight !== Armour.Plate) return;
  body.tint(0, 1, 8, 11, 4, 5, colours.trim).box(2, 5, 4, 7, -3, 4, DARK_METAL);
  arm.box(8, 10, 13, 16, -1, 1, GOLD).tint(4, 7, 6, 9, -2, 2, DARK_METAL);
  leg.tint(1, 4, 0, 2, -2, 3, DARK_METAL);
  cape.carve(0, 5, 2, 14, -5, -3).box(0, 5, 2, 14, -5, -4, colours.cloth)
    .tint(0, 5, 2, 3, -5, -4, GOLD);
  // A crest of waves for one side and of flames for the other.
  if (colours === TIDE) {
    for (const y of [6, 9]) {
      cape.line(colours.trim, 1, [0, y + 1, -5], [1, y, -5], [2, y, -5], [3, y + 1, -5]);
    }
  } else {
    cape.box(0, 2, 5, 8, -5, -4, colours.trim).box(0, 1, 8, 11, -5, -4, colours.trim)
      .box(2, 3, 6, 9, -5, -4, colours.trim);
  }
}

const pieces = new Map<string, Design>();

/** The one design with this key. */
export function piece(key: string, carve: Design["carve"], more?: Partial<Design>): Design {
  if (!pieces.has(key)) pieces.set(key, { voxelsPerTile: PERSON_VOXELS_PER_TILE, carve, ...more });
  return pieces.get(key)!;
}

/** The other pieces move with its bones. */
export function playerTrunk(faction: Faction, weight: Armour): Design {
  const colours = coloursOf(faction);
  return piece(`trunk ${colours.cloth} ${weight}`, (sculpture) => {
    const parts = (colours === EMBER ? dressForEmber : dressForTide)(sculpture);
    belt(parts.body);
    if (weight !== Armour.None) armour(parts, weight, colours);
  }, { gait: person, colour: colours.trim });
}

export function playerHead(faction: Faction, hair: Hairstyle, face: Face, helmed: boolean): Design {
  const { cloth, trim } = coloursOf(faction);
  return piece(`head ${helmed || cloth} ${hair} ${face}`, (sculpture) => {
    const head = carveHead(sculpture);
    HAIRSTYLES[hair](head);
    FACES[face](head);
    if (helmed) {
      head.carve(0, 12, 21, 32, -12, 9).carve(7, 12, 16, 21, -8, 6).carve(0, 7, 14, 21, -8, -7);
    } else {
      // From the camera's height a player is mostly head, so the faction shows there too.
      head.tint(0, 10, 22, 24, -8, 7, cloth).box(0, 1, 22, 24, 6, 7, trim);
    }
  });
}
