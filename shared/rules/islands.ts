/** What an island's content makes of its terrain: its places, villagers and camps. */

import { campLevel, type MobKind, MOBS, type Place, VILLAGERS, ZONES } from "../content/mod.ts";
import { CHEST, VILLAGE_FOLK } from "../content/villagers.ts";
import { PLACES } from "../content/zones.ts";
import { HEADING_X, HEADING_Z, headingOf } from "../heading.ts";
import {
  type Area,
  createIslet,
  createTerrain,
  type Terrain,
  type VillagerPost,
  type ZoneKey,
} from "../terrain/mod.ts";

/** How near to its middle one has reached a place that is only a spot. */
const PLACE_TILES = 9;
/** One camp in so many has an elite, and one in so many is visited at night. */
export const CAMPS_APART = { elite: 10, night: 3 } as const;
/** Villagers with no spot of their own stand on a ring, each this many headings on from the last. */
const RING = { radiusTiles: 4.5, headings: 97 };

export function growIsland(zone: ZoneKey, seed: number = ZONES[zone].seed): Terrain {
  return createTerrain(ZONES[zone].biome, seed, zone);
}

/** The land that a `welcome` names. */
export function growLand(place: { zone: ZoneKey; seed: number; islet?: boolean }): Terrain {
  return place.islet ? createIslet(place.seed, place.zone) : growIsland(place.zone, place.seed);
}

/** Those that have a name, and so can be found. */
export function namedPlaces({ zone, islet }: Terrain): Place[] {
  return islet ? [] : Object.keys(ZONES[zone].places ?? {}) as Place[];
}

export function chestPlaces({ zone, islet }: Terrain): Place[] {
  return islet ? [] : Object.keys(ZONES[zone].chests ?? {}) as Place[];
}

/** The key of a character's record of finding a place, or of opening its chest. */
export function placeRecord(kind: "place" | "chest", zone: ZoneKey, place: Place): string {
  return `${kind}.${zone}.${place}`;
}

export function areaOf({ layout, waysides }: Terrain, place: Place): Area {
  if (place === "village" || place === "lair") return layout[place];
  const { x, z } = place === "dock" || place === "summit"
    ? layout[place]
    : waysides[PLACES.indexOf(place) - PLACES.indexOf("wayside1")];
  return { x, z, radiusTiles: PLACE_TILES };
}

/** Every villager of an island. One whose post is blocked stands on the nearest open ground. */
export function villagersOf(terrain: Terrain): VillagerPost[] {
  const { villagers, village } = terrain.layout;
  if (terrain.islet) return [...villagers];
  // The banker is not in the layout, whose fingerprint is fixed.
  const banker = { x: village.x - 4.25, z: village.z - 6.25, heading: headingOf(1, 2) };
  const posts = [...villagers, { role: "banker", ...banker }];
  const added = Object.values(VILLAGERS).slice(VILLAGE_FOLK.length);
  for (const { key, zone = terrain.zone, at = "village", offsetTiles } of added) {
    if (zone !== terrain.zone) continue;
    const around = 1 + posts.length * RING.headings % 255;
    const [east, south] = offsetTiles ??
      [HEADING_X[around] * RING.radiusTiles, HEADING_Z[around] * RING.radiusTiles];
    const { x, z } = areaOf(terrain, at);
    posts.push({ role: key, x: x + east, z: z + south, heading: headingOf(-east, -south) });
  }
  for (const place of chestPlaces(terrain)) {
    const { x, z } = areaOf(terrain, place);
    posts.push({ role: CHEST, x: x + 2.25, z: z + 2.75, heading: headingOf(0, 1) });
  }
  return posts;
}

/** Whether a kind of mob lives in an island's camps of this level. */
export function livesAt(
  { zone, appears, style, levels }: MobKind,
  on: ZoneKey,
  level: number,
  when: MobKind["appears"] = "always",
): boolean {
  return zone === on && appears === when && style !== "boss" && levels[0] <= level &&
    level <= levels[1];
}

/** Those that take turns in an island's lair. */
export function bossesOf(zone: ZoneKey): MobKind[] {
  return MOBS.filter((kind) =>
    kind.zone === zone && kind.appears === "always" && kind.style === "boss"
  );
}

/** Who comes to a camp besides its own kind: at night, or as its elite. */
export function visitorOf(
  { zone, layout, islet }: Terrain,
  camp: number,
  when: "night" | "elite",
): MobKind | undefined {
  if (islet || camp % CAMPS_APART[when] !== CAMPS_APART[when] - 1) return undefined;
  const level = campLevel(zone, layout.camps[camp].remoteness);
  const kinds = MOBS.filter((kind) => livesAt(kind, zone, level, when));
  return kinds[Math.floor(camp / CAMPS_APART[when]) % kinds.length];
}

/** By island, the kinds in each of its camps. */
const inhabitants = new WeakMap<Terrain, { mobs: typeof MOBS; kinds: MobKind[][] }>();

/** Who lives in a camp: one kind, unless its level has more kinds than camps. Then they all mix. */
export function kindsIn(terrain: Terrain, camp: number): readonly MobKind[] {
  if (inhabitants.get(terrain)?.mobs !== MOBS) {
    const { zone, layout: { camps } } = terrain;
    const levels = camps.map(({ remoteness }) => campLevel(zone, remoteness));
    const own = MOBS.filter((kind) => kind.zone === zone);
    const kinds = levels.map((level, place) => {
      const all = own.filter((kind) => livesAt(kind, zone, level));
      const alike = levels.filter((other) => other === level);
      return all.length > alike.length ? all : [all[place % all.length]];
    });
    inhabitants.set(terrain, { mobs: MOBS, kinds });
  }
  return inhabitants.get(terrain)!.kinds[camp];
}
