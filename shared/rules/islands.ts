/** What an island's content makes of its terrain: its places, villagers and camps. */

import { campLevel, type MobKind, MOBS, type Place, VILLAGERS, ZONES } from "../content/mod.ts";
import { BUILT_IN_VILLAGERS } from "../content/villagers.ts";
import { PLACES } from "../content/zones.ts";
import { HEADING_X, HEADING_Z, headingOf } from "../heading.ts";
import {
  type Area,
  createTerrain,
  type Terrain,
  type VillagerPost,
  type ZoneKey,
} from "../terrain/mod.ts";

/** How near to its middle one has reached a place that is only a spot. */
const PLACE_TILES = 9;
/** Villagers with no spot of their own stand on a ring, each this many headings on from the last. */
const RING = { radiusTiles: 4.5, headings: 97 };

export function growIsland(zone: ZoneKey, seed: number = ZONES[zone].seed): Terrain {
  return createTerrain(ZONES[zone].biome, seed, zone);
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
  // The banker is not in the layout, whose fingerprint is fixed.
  const banker = { x: village.x - 4.25, z: village.z - 6.25, heading: headingOf(1, 2) };
  const posts = [...villagers, { role: "banker", ...banker }];
  const added = Object.values(VILLAGERS).slice(BUILT_IN_VILLAGERS.length);
  for (const { key, zone = terrain.zone, at = "village", offsetTiles } of added) {
    if (zone !== terrain.zone) continue;
    const around = 1 + posts.length * RING.headings % 255;
    const [east, south] = offsetTiles ??
      [HEADING_X[around] * RING.radiusTiles, HEADING_Z[around] * RING.radiusTiles];
    const { x, z } = areaOf(terrain, at);
    posts.push({ role: key, x: x + east, z: z + south, heading: headingOf(-east, -south) });
  }
  return posts;
}

/** Whether a kind of mob lives in an island's camps of this level. */
export function livesAt(
  { zone, wild, style, levels }: MobKind,
  on: ZoneKey,
  level: number,
): boolean {
  return zone === on && wild && style !== "boss" && levels[0] <= level && level <= levels[1];
}

/** Those that take turns in an island's lair. */
export function bossesOf(zone: ZoneKey): MobKind[] {
  return MOBS.filter((kind) => kind.zone === zone && kind.wild && kind.style === "boss");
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
