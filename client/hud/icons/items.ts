/** One drawing for each kind of item, coloured by the item. */

import {
  type Item,
  itemOf,
  SEA_GLASS,
  type Slot,
  type WeaponKind,
} from "../../../shared/content/mod.ts";
import { blend } from "../../render/voxels/model.ts";
import { type Art, circle } from "./icon.tsx";

export type Shape = Exclude<Item["kind"], "gear"> | Exclude<Slot, "weapon"> | WeaponKind | "glass";

interface Tones {
  readonly base: string;
  readonly light: string;
  readonly dark: string;
}

const WOOD = "#8a5a33";
const GOLD = "#f6c453";
const SHINE = "#ffffffcc";

const SHAPES: Record<Shape, (tones: Tones) => Art> = {
  coin: ({ base, light, dark }) => [
    [dark, circle(16, 17, 11)],
    [base, circle(16, 15.5, 11)],
    [light, circle(16, 15.5, 8), 1.4],
    [dark, "M16 10l4 5.5-4 5.5-4-5.5z"],
  ],
  wood: ({ base, light, dark }) => [
    [base, "M6 16L21 5c6-1 10 7 6 11L14 27z"],
    [dark, "M12 22l16.5-10c0 2-.5 3-1.5 4L14 27z"],
    [dark, "M13 14l7-5M18 14l5-3.5", 1],
    [light, circle(10, 21.5, 6.6)],
    [base, circle(10, 21.5, 3.8), 1.1],
    [base, circle(10, 21.5, 1.2)],
  ],
  ore: ({ base, light, dark }) => [
    ["#7c8794", "M3 21l4-11 9-5 9 4 4 11-5 7H9z"],
    ["#a3aeb9", "M7 10l9-5 9 4-8 6z"],
    ["#58626f", "M25 9l4 11-5 7h-8l1-12z"],
    [base, "M7 16l5-3 4 4-2 6-6-1zM19 17l5-3 3 5-4 5-4-2zM14 8l5-1 2 3-5 2z"],
    [light, "M7 16l5-3 4 4-5 1zM19 17l5-3 1.5 3-4 2z"],
    [dark, "M16 17l-2 6-3-5z"],
  ],
  gem: ({ base, light, dark }) => [
    [base, "M9 6h14l6 8-13 14L3 14z"],
    [light, "M9 6h14l-2 8H11zM3 14h8l5 14z"],
    [dark, "M21 14h8L16 28z"],
    [SHINE, "M11 8h5l-4 4z"],
  ],
  glass: ({ base, light, dark }) => [
    [dark, "M19 16c4-3 10 0 10 5s-5 8-9 7-5-9-1-12z"],
    [base, "M11 4c5-2 11 3 12 8s-8 14-14 13S2 8 11 4z"],
    [light, "M11 7c3-1 6 1 7 3-5 1-8 5-10 10-2-4-1-11 3-13z"],
    [SHINE, "M23 19l3 1", 1.4],
  ],
  material: ({ base, light, dark }) => [
    [dark, "M10 3l6 2 6-2-3 8h-6z"],
    [base, "M13 10h6c9 6 11 19-3 19S4 16 13 10z"],
    [light, "M12 14c-4 4-5 9-1 11-1-4-1-7 1-11z"],
    [WOOD, "M12 10.5h8", 2],
  ],
  quest: ({ base, light, dark }) => [
    [dark, "M16 2l13 14-13 14L3 16z"],
    [base, "M16 5l10 11-10 11L6 16z"],
    [light, "M16 5v22L6 16z"],
    ["#1d252e", `M14.5 10h3l-.5 8h-2z${circle(16, 21, 1.6)}`],
  ],
  hide: ({ base, light, dark }) => [
    [base, "M13 3h6l2 4 7-1-1 6-3 2v5l4 3v6l-7-2-5 4-5-4-7 2v-6l4-3v-5l-3-2-1-6 7 1z"],
    [light, "M16 8c5 3 5 13 0 17-5-4-5-14 0-17z"],
    [dark, "M9 11l2 2M23 11l-2 2M9 23l2-2M23 23l-2-2", 1.2],
  ],
  trophy: ({ base, light, dark }) => [
    [base, "M16 9l5-5 6 2 2 8-13 15L3 14l2-8 6-2z"],
    [dark, "M16 16l13-2-13 15z"],
    [light, "M16 9v7L3 14l2-8 6-2z"],
    [SHINE, "M16 10l1.5 4.5L22 16l-4.5 1.5L16 22l-1.5-4.5L10 16l4.5-1.5z"],
  ],
  potion: ({ base, light, dark }) => [
    [WOOD, "M13.5 2.5h5v5h-5z"],
    ["#cfeef0", `M13 7h6v7h-6z${circle(16, 20, 9.5)}`],
    [base, "M7.8 18h16.4a8.4 8.4 0 1 1-16.4 0z"],
    [dark, "M24 21a8.3 8.3 0 0 1-13 5.5c6 1 11-1 13-5.5z"],
    [light, "M9 18.2h14", 1.6],
    ["#fff", "M11.5 8h9M10.5 15l1.5-1.5", 1.8],
  ],
  blade: ({ base, light }) => [
    [base, "M29 3l-1 7-13 12-5-5L22 4z"],
    [light, "M29 3L12.5 19.5 10 17 22 4z"],
    [WOOD, "M11 21l-5 5", 3],
    [GOLD, "M7.5 15.5l9 9", 3],
    [GOLD, circle(5, 27, 2.3)],
  ],
  bow: ({ base, light }) => [
    ["#e9e2cf", "M6 4l22 22", 0.8],
    [base, "M5 4c15-2 25 8 23 23", 3.2],
    [light, "M9 3.4c7-.4 11 2 13.5 4.5", 1],
    ["#e8cf9c", "M7 25L25 7", 1.6],
    ["#eef4f8", "M29.5 2.5L28 9l-5-5z"],
    ["#e2504a", "M10 22l-1 5-3 2-.5-2.5L3 26l2-3z"],
  ],
  staff: ({ base, light, dark }) => [
    [WOOD, "M5 28L20 12", 3],
    [GOLD, "M14.5 8c-1 7 3 10 9.5 9.5", 2.2],
    [base, "M28.5 3l-.5 8-7 3-3-3 3-7z"],
    [light, "M28.5 3L18 11l3-7z"],
    [dark, "M28 11l-7 3 2-4z"],
  ],
  armor: ({ base, light, dark }) => [
    [base, "M11 4c2 4 8 4 10 0l8 4-1 7-4-1-1 8 2 6H7l2-6-1-8-4 1-1-7z"],
    [light, "M11 4c1 2 3 3 5 3v14H9l-1-7-4 1-1-7z"],
    [dark, "M8 13l1-7M24 13l-1-7M11 15q5 3 10 0", 1.1],
    [WOOD, "M9 21h14v3H9z"],
    [GOLD, "M14 20.5h4v4h-4z"],
  ],
  helm: ({ base, light, dark }) => [
    [base, "M5 17C5 1 27 1 27 17v8l-7 4V18h-8v11l-7-4z"],
    [light, "M5 17C5 9 10 5 16 5v11z"],
    ["#1d252e", "M8 16h16v3l-4 2v6h-8v-6l-4-2z"],
    [dark, "M5.5 15h21", 2],
    [GOLD, "M14.5 3h3v18L16 23l-1.5-2z"],
  ],
  charm: ({ base, light }) => [
    ["#d8b985", "M16 15C3 8 8 3 16 3s13 5 0 12", 1.4],
    [GOLD, "M16 12l9 8-9 10-9-10z"],
    [base, "M16 15l6 5-6 7-6-7z"],
    [light, "M16 15v5h-6z"],
  ],
};

export function shapeArt(shape: Shape, colour: number): Art {
  const tone = (other: number, share: number): string =>
    `#${blend(colour, other, share).toString(16).padStart(6, "0")}`;
  return SHAPES[shape]({
    base: tone(0, 0),
    light: tone(0xfffbe8, 0.45),
    dark: tone(0x301820, 0.35),
  });
}

function shapeOf(item: Item): Shape {
  if (item.key === SEA_GLASS) return "glass";
  if (item.kind !== "gear") return item.kind;
  return item.slot === "weapon" ? item.weapon! : item.slot;
}

/** An item that this page doesn't know is a grey lump. */
export function itemArt(key: string): Art {
  const item = itemOf(key);
  return item ? shapeArt(shapeOf(item), item.color) : shapeArt("ore", 0x888888);
}

export function emptySlotArt(slot: Slot): Art {
  return shapeArt(slot === "weapon" ? "blade" : slot, 0x66737a);
}
