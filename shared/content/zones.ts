import type { Biome, Resource, ZoneKey } from "../terrain/types.ts";
import type { Counts } from "./items.ts";
import { type Text, text } from "./text.ts";

/** What every island has. Its waysides are numbered from the nearest to the village. */
// deno-fmt-ignore
export const PLACES = [
  "village", "dock", "summit", "lair", "wayside1", "wayside2", "wayside3", "wayside4", "wayside5",
  "wayside6", "wayside7", "wayside8", "wayside9", "wayside10",
] as const;
export type Place = typeof PLACES[number];

/** The colours of an island's light, sky and sea. */
export const TINTS = [
  "sunLight",
  "skyLight",
  "bounceLight",
  "zenith",
  "horizon",
  "sunGlow",
  "shallowWater",
  "deepWater",
] as const;

/** Where every character begins, and where one goes whose island is gone. */
export const HOME_ZONE = "forest";

/** An island. */
export interface Zone {
  readonly key: ZoneKey;
  readonly name: Text;
  /** For the site's front page. */
  readonly description?: Text;
  readonly biome: Biome;
  readonly seed: number;
  /** Those that differ from its biome's, as 0xrrggbb. */
  readonly colors?: Readonly<Partial<Record<typeof TINTS[number], number>>>;
  /** The names of those that have one. Finding one is rewarded. */
  readonly places?: Readonly<Partial<Record<Place, Text>>>;
  /** What the chest at each of these gives a player, once a day. */
  readonly chests?: Readonly<Partial<Record<Place, Counts>>>;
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

/** An island's place in this list is on the wire: add at the end. */
export const BUILT_IN_ZONES: readonly Zone[] = [
  {
    key: "forest",
    biome: "forest",
    seed: 1,
    name: text("Greenhaven", "Porto Verde"),
    levels: [1, 12],
    ferryLevel: 1,
    yields: { wood: "timber", ore: "copper", gem: "jade" },
    wares: ["small_potion", "potion", ...BASIC_WARES],
  },
  {
    key: "desert",
    biome: "desert",
    seed: 2,
    name: text("Sunscar", "Areia Brava"),
    levels: [12, 22],
    ferryLevel: 10,
    yields: { wood: "palmwood", ore: "sunsteel", gem: "ruby" },
    wares: ["potion", "great_potion", ...BASIC_WARES],
  },
  {
    key: "ice",
    biome: "ice",
    seed: 3,
    name: text("Frostreach", "Ponta Gelada"),
    levels: [22, 30],
    ferryLevel: 20,
    yields: { wood: "frostpine", ore: "silver", gem: "opal" },
    wares: ["potion", "great_potion", ...BASIC_WARES],
  },
];
