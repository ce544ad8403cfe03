/** From what the server says an entity is, to what is drawn for it. */

import type { Looks } from "../../../shared/content/looks.ts";
import { FIRST_MOBS } from "../../../shared/content/mobs.ts";
import {
  type Gear,
  ITEMS,
  mobNumber,
  MOBS,
  VILLAGER_ROLES,
  VILLAGERS,
  type WeaponKind,
} from "../../../shared/content/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import type { EntityMeta } from "../../../shared/protocol/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import { type Design, type Figure, figureOf } from "./figures/figure.ts";
import { dropDesign } from "./models/drops.ts";
import { TOOL_DESIGNS } from "./models/held.ts";
import { designsOf } from "./models/looks.ts";
import { MOB_DESIGNS } from "./models/mobs.ts";
import { HAIR_COLOURS, HAIRSTYLES, SKIN_TONES } from "./models/people.ts";
import { Armour, playerDesign } from "./models/players.ts";
import { VILLAGER_DESIGNS } from "./models/villagers.ts";
import { weaponDesign } from "./models/weapons.ts";

export interface Held {
  readonly figure: Figure;
  readonly hold: WeaponKind;
  readonly colour: number;
  /** 0 to 1. */
  readonly glow: number;
}

export interface Appearance {
  readonly figure: Figure;
  /** Shown in turn, if there are several. */
  readonly frames?: readonly Figure[];
  readonly skin: number;
  readonly hair: number;
  readonly gear: number;
  readonly held?: Held;
}

/** From this tier on, armour is plate with a cape. */
const PLATE_TIER = 3;
/** A weapon starts to shine above this refinement, and is brightest five later. */
const DULL_REFINE = 4;

export function tool(design: Design, hold: WeaponKind = "blade"): Held {
  return { figure: figureOf(design), hold, colour: 0xffffff, glow: 0 };
}

const VILLAGER_LOOKS: Readonly<Record<VillagerRole, () => Partial<Appearance>>> = {
  elder: () => ({ skin: 0xe3a877, hair: 0xf0eef5, held: tool(TOOL_DESIGNS.lantern, "staff") }),
  smith: () => ({ skin: 0xe8b088, hair: 0xc2582a, held: tool(TOOL_DESIGNS.hammer) }),
  merchant: () => ({ skin: 0xc48455, hair: 0x3a2f3d }),
  ferryman: () => ({ skin: 0xf7c59a, hair: 0xd5d8e0, held: tool(TOOL_DESIGNS.oar, "staff") }),
  guard: () => ({ held: tool(TOOL_DESIGNS.spear, "staff") }),
  local: () => ({}),
  banker: () => ({ skin: 0x8d5a3b, hair: 0xb9b4c4 }),
};

/** A species that this version doesn't know is drawn as the first of its kind. */
export function appearanceOf(meta: EntityMeta): Appearance {
  const seed = hashOf(meta.name || String(meta.id));
  const colours = {
    skin: SKIN_TONES[seed % SKIN_TONES.length],
    hair: HAIR_COLOURS[(seed >>> 8) % HAIR_COLOURS.length],
    gear: 0xffffff,
  };
  switch (meta.kind) {
    case EntityKind.Player: {
      const worn = gearAt(meta.species);
      const weight = !worn ? Armour.None : worn.tier < PLATE_TIER ? Armour.Mail : Armour.Plate;
      const design = playerDesign(meta.faction, (seed >>> 16) % HAIRSTYLES.length, weight);
      return { ...colours, figure: figureOf(design), gear: worn?.color ?? 0, held: weaponOf(meta) };
    }
    case EntityKind.Villager: {
      const villager = VILLAGERS[VILLAGER_ROLES[meta.species] ?? VILLAGER_ROLES[0]];
      const own = !villager.model && VILLAGER_LOOKS[villager.body]();
      return { ...colours, ...shapeOf(villager, VILLAGER_DESIGNS[villager.body], 1), ...own };
    }
    case EntityKind.Mob: {
      const mob = MOBS[meta.species] ?? MOBS[0];
      const scale = mob.radiusTiles / FIRST_MOBS[mobNumber(mob.body)].radiusTiles;
      return { ...colours, ...shapeOf(mob, MOB_DESIGNS[mob.body]!, scale) };
    }
    default: {
      const item = ITEMS[meta.species] ?? ITEMS[0];
      return { ...colours, figure: figureOf(dropDesign(item)), gear: item.color };
    }
  }
}

/** The body stands in for a model that is on its way. */
function shapeOf(looks: Looks, body: Design, scale: number): Pick<Appearance, "figure" | "frames"> {
  const frames = designsOf(looks, body, scale).map(figureOf);
  return { figure: frames[0] ?? figureOf(body), frames };
}

function gearAt(place: number): Gear | undefined {
  const item = ITEMS[place];
  return item?.kind === "gear" ? item : undefined;
}

function weaponOf({ weapon, refine }: EntityMeta): Held | undefined {
  const gear = gearAt(weapon);
  if (!gear?.weapon) return undefined;
  return {
    figure: figureOf(weaponDesign(gear.weapon, gear.tier)),
    hold: gear.weapon,
    colour: gear.color,
    glow: Math.min(1, Math.max(0, refine - DULL_REFINE) / 5),
  };
}

/** FNV-1a, stirred so that names which differ in their last letter look nothing alike. */
function hashOf(name: string): number {
  let hash = 0x811c9dc5;
  for (const letter of name) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  hash = Math.imul(hash ^ hash >>> 15, 0x2c1b3c6d);
  return (hash ^ hash >>> 13) >>> 0;
}
