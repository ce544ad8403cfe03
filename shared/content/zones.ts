import type { Resource, ZoneKey } from "../terrain/types.ts";
import { type Text, text } from "./text.ts";

export const ZONE_KEYS = ["forest", "desert", "ice"] as const satisfies readonly ZoneKey[];

export interface Zone {
  readonly name: Text;
  /** The levels of its nearest and farthest camps. */
  readonly levels: readonly [number, number];
  /** The ferry takes nobody there below this level. */
  readonly ferryLevel: number;
  /** The item that each kind of node yields. */
  readonly yields: Readonly<Record<Resource, string>>;
  /** What its merchant sells. */
  readonly wares: readonly string[];
}

const BASIC_WARES = ["mana_potion", "training_blade", "training_bow", "training_staff"];

export const ZONES: Readonly<Record<ZoneKey, Zone>> = {
  forest: {
    name: text("Greenhaven", "Porto Verde"),
    levels: [1, 12],
    ferryLevel: 1,
    yields: { wood: "timber", ore: "copper", gem: "jade" },
    wares: ["small_potion", "potion", ...BASIC_WARES],
  },
  desert: {
    name: text("Sunscar", "Areia Brava"),
    levels: [12, 22],
    ferryLevel: 10,
    yields: { wood: "palmwood", ore: "sunsteel", gem: "ruby" },
    wares: ["potion", "great_potion", ...BASIC_WARES],
  },
  ice: {
    name: text("Frostreach", "Ponta Gelada"),
    levels: [22, 30],
    ferryLevel: 20,
    yields: { wood: "frostpine", ore: "silver", gem: "opal" },
    wares: ["potion", "great_potion", ...BASIC_WARES],
  },
};

/** The level of a camp's mobs. */
export function campLevel(zone: ZoneKey, remoteness: number): number {
  const [lowest, highest] = ZONES[zone].levels;
  return Math.min(highest, lowest + Math.floor(remoteness * (highest - lowest + 1)));
}
