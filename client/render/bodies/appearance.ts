/** From what the server says an entity is, to what is drawn for it. */

import type { Looks } from "../../../shared/content/looks.ts";
import { FIRST_MOBS } from "../../../shared/content/mobs.ts";
import {
  type Gear,
  type Item,
  ITEMS,
  type MobKind,
  mobNumber,
  MOBS,
  VILLAGER_ROLES,
  VILLAGERS,
  type WeaponKind,
} from "../../../shared/content/mod.ts";
import { CHEST } from "../../../shared/content/villagers.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { decodeLook, type Look, LOOK_OPTIONS } from "../../../shared/rules/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import type { Entity } from "../../net/mod.ts";
import { type Design, type Figure, figureOf } from "./figures/figure.ts";
import { charmDesign, helmDesign } from "./models/attire.ts";
import { dropDesign } from "./models/drops.ts";
import { crownOver, type Halo, motesAround } from "./models/halos.ts";
import { TOOL_DESIGNS } from "./models/held.ts";
import { designsOf } from "./models/looks.ts";
import { MOB_DESIGNS } from "./models/mobs.ts";
import { GOLD } from "./models/people.ts";
import { Armour, playerHead, playerTrunk } from "./models/players.ts";
import { VILLAGER_DESIGNS } from "./models/villagers.ts";
import { weaponDesign } from "./models/weapons.ts";

/** A figure that is drawn with another. */
export interface Piece {
  readonly figure: Figure;
  /** Of the voxels that are dyed as gear, and how much those shine by themselves, 0 to 1. */
  readonly colour: number;
  readonly glow: number;
}

export interface Held extends Piece {
  readonly hold: WeaponKind;
}

export interface Appearance extends Piece {
  /** Shown in turn, if there are several. */
  readonly frames?: readonly Figure[];
  /** These move with the figure's bones. */
  readonly pieces: readonly Piece[];
  readonly skin: number;
  readonly hair: number;
  /** How much all of it shines by itself, 0 to 1. */
  readonly shine: number;
  readonly held?: Held;
  readonly halo?: Halo;
  /** Of all of it but what it holds. */
  readonly heightTiles: number;
  readonly radiusTiles: number;
}

type Parts = Pick<Appearance, "figure"> & Partial<Appearance>;

/** From this tier on, armour is plate with a cape. */
const PLATE_TIER = 3;
/** A weapon starts to shine above this refinement, and is brightest five later. */
const DULL_REFINE = 4;
const NIGHT_SHINE = 0.7;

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
  [CHEST]: () => ({}),
};

/** A species that this version doesn't know is drawn as the first of its kind. */
export function appearanceOf(entity: Entity): Appearance {
  const look = decodeLook(entity.look, entity.name || String(entity.id));
  const parts = entity.kind === EntityKind.Player ? playerOf(entity, look) : partsOf(entity);
  const figures = [parts, ...parts.pieces ?? []].map(({ figure }) => figure);
  return {
    ...{ colour: 0xffffff, glow: 0, shine: 0, pieces: [] },
    skin: LOOK_OPTIONS.skin[look.skin],
    hair: LOOK_OPTIONS.hair[look.hair],
    heightTiles: Math.max(parts.halo?.heightTiles ?? 0, ...figures.map((it) => it.heightTiles)),
    radiusTiles: Math.max(...figures.map((it) => it.radiusTiles)),
    ...parts,
  };
}

function playerOf(entity: Entity, look: Look): Parts {
  const { faction } = entity;
  const worn = [entity.weapon, entity.species, entity.helm, entity.charm].map(gearAt);
  const [weapon, mail, helm, charm] = worn;
  const weight = !mail ? Armour.None : mail.tier < PLATE_TIER ? Armour.Mail : Armour.Plate;
  const trunk = pieceOf(playerTrunk(faction, weight), mail);
  const hairstyle = LOOK_OPTIONS.hairstyle[look.hairstyle];
  const pieces = [pieceOf(playerHead(faction, hairstyle, LOOK_OPTIONS.face[look.face], !!helm))];
  if (helm) pieces.push(pieceOf(helmDesign(helm, faction), helm));
  if (charm) pieces.push(pieceOf(charmDesign(charm), charm));
  const named = worn.find((gear) => gear?.effects);
  const halo = named && motesAround(trunk.figure, named.color);
  return { ...trunk, pieces, halo, held: weaponOf(weapon, entity.refine) };
}

function partsOf({ kind, species }: Entity): Parts {
  if (kind === EntityKind.Mob) return mobOf(MOBS[species] ?? MOBS[0]);
  if (kind === EntityKind.Villager) {
    const villager = VILLAGERS[VILLAGER_ROLES[species] ?? VILLAGER_ROLES[0]];
    const own = !villager.model && VILLAGER_LOOKS[villager.body]();
    return { ...shapeOf(villager, VILLAGER_DESIGNS[villager.body], 1), ...own };
  }
  const item = ITEMS[species] ?? ITEMS[0];
  return pieceOf(dropDesign(item), item);
}

function mobOf(mob: MobKind): Parts {
  const scale = mob.radiusTiles / FIRST_MOBS[mobNumber(mob.body)].radiusTiles;
  const shape = shapeOf(mob, MOB_DESIGNS[mob.body]!, scale);
  const { figure } = shape;
  if (mob.appears === "night") {
    return { ...shape, shine: NIGHT_SHINE, halo: motesAround(figure, figure.design.colour!) };
  }
  const crowned = mob.appears === "elite" || mob.appears === "islets" && mob.style === "boss";
  return crowned ? { ...shape, halo: crownOver(figure, GOLD) } : shape;
}

/** A named item glows. */
function pieceOf(design: Design, item?: Item): Piece {
  const glow = item?.kind === "gear" && item.effects ? 1 : 0;
  return { figure: figureOf(design), colour: item?.color ?? 0, glow };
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

function weaponOf(gear: Gear | undefined, refine: number): Held | undefined {
  if (!gear?.weapon) return undefined;
  const piece = pieceOf(weaponDesign(gear.weapon, gear.tier), gear);
  const glow = Math.max(piece.glow, Math.min(1, (refine - DULL_REFINE) / 5));
  return { ...piece, hold: gear.weapon, glow };
}
