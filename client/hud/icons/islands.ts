import { ZONES } from "../../../shared/content/mod.ts";
import type { Biome, ZoneKey } from "../../../shared/terrain/types.ts";
import type { Art } from "./icon.tsx";

/** A block of land: its top and its two sides. */
function plinth(top: string, left: string, right: string): Art {
  return [
    [left, "M3 19l13 6v5L3 24z"],
    [right, "M29 19l-13 6v5l13-6z"],
    [top, "M16 13l13 6-13 6-13-6z"],
  ];
}

const ISLANDS: Readonly<Record<Biome, Art>> = {
  forest: [
    ...plinth("#7fd04f", "#a9713c", "#7a4a26"),
    ["#7a4a26", "M16 12v7.5", 2.4],
    ["#3f9440", "M9.5 5.5l6.5 3v7.5l-6.5-3z"],
    ["#2a7038", "M22.5 5.5l-6.5 3v7.5l6.5-3z"],
    ["#63bd4a", "M16 2.5l6.5 3-6.5 3-6.5-3z"],
  ],
  desert: [
    ...plinth("#f7d585", "#d98f4a", "#a8612f"),
    ["#4c9e52", "M16 20V5", 3.4],
    ["#4c9e52", "M11 8v4.5h5M21 6.5v4h-5", 2.2],
  ],
  ice: [
    ...plinth("#f2fbff", "#8fcdec", "#5a9bcb"),
    ["#b8e6fb", "M16 2.5V22l-8-3z"],
    ["#72b4e0", "M16 2.5V22l8-3z"],
    ["#fff", "M16 2.5l3.6 7.5L16 8.5 12.4 10z"],
  ],
};

export function islandArt(zone: ZoneKey): Art {
  return ISLANDS[ZONES[zone].biome];
}
