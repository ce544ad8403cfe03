/**
 * The plan of an islet. A path leads from the landing in the south, round the shore by way of the
 * encounters, and up to the lair in the middle.
 */

import { BLOCKS_PER_TILE, ISLET_TILES } from "../constants.ts";
import { HEADING_X, HEADING_Z, headingOf } from "../heading.ts";
import { stoneCircle } from "./landmarks.ts";
import { createRandom, type Random } from "./noise.ts";
import { build, EAST, type Plot, SOUTH, WEST } from "./plots.ts";
import type { Stretch } from "./roads.ts";
import { heightOf } from "./surfaces.ts";
import type { Area, Biome, Layout } from "./types.ts";

export const CENTRE = ISLET_TILES / 2;
export const LANDING_ELEVATION = 2.5;

const BIOMES: readonly Biome[] = ["forest", "desert", "ice"];
const LANDING = { x: CENTRE, z: CENTRE + 40, radiusTiles: 7, elevation: LANDING_ELEVATION };
const ENCOUNTER_RADIUS_TILES = 7;
const LAIR_RADIUS_TILES = 11;

/** The dock, in blocks east and south of the landing's middle. */
export const DOCK = { from: 12, to: 34, halfWidth: 3 };

const LANDING_PLOTS: readonly Plot[] = [
  ["campfire", -7, -1, 2, 2, SOUTH],
  ["tent", -14, -3, 6, 7, EAST],
  ["crates", 8, 3, 3, 3, SOUTH],
  ["lamp", -3, 12, 1, 1, EAST],
  ["lamp", 2, 12, 1, 1, WEST],
  ["bollard", 2, 32, 1, 1, SOUTH],
  ["ferry", 4, 21, 9, 24, SOUTH],
];

/** What stands at the edge of an encounter: the corners stay clear of the fight. */
const ENCOUNTER_PLOTS: readonly (readonly Plot[])[] = [
  [-11, 9].flatMap((east) => [-11, 9].map((south): Plot => ["ruin", east, south, 2, 2, SOUTH])),
  [
    ["campfire", 10, -11, 2, 2, SOUTH],
    ["crates", -13, -10, 3, 3, EAST],
    ["banner", -11, 10, 1, 1, SOUTH],
  ],
  [
    ["menhir", -12, -12, 3, 3, SOUTH],
    ["menhir", 9, -12, 3, 3, SOUTH],
    ["lamp", 10, 10, 1, 1, WEST],
  ],
];

/** Level, open ground. */
export interface Arena extends Area {
  readonly elevation: number;
}

export interface IsletPlan {
  readonly biome: Biome;
  /** The landing, each encounter and the lair, in the order of the path. */
  readonly arenas: readonly Arena[];
  readonly path: readonly Stretch[];
  readonly layout: Layout;
}

export function planIslet(seed: number): IsletPlan {
  const random = createRandom(seed);
  const biome = BIOMES[Math.floor(random() * BIOMES.length)];
  const encounters = placeEncounters(random);
  const elevation = Math.floor(17 + random() * 5) + 0.5;
  const lair = { x: CENTRE, z: CENTRE, radiusTiles: LAIR_RADIUS_TILES, elevation };
  const arenas = [LANDING, ...encounters, lair];
  const buildAt = (arena: Arena, plots: readonly Plot[]): Layout["structures"] =>
    build(plots, arena, heightOf(arena.elevation));
  const style = Math.floor(random() * ENCOUNTER_PLOTS.length);
  const areaOf = ({ x, z, radiusTiles }: Area): Area => ({ x, z, radiusTiles });
  const spawn = { x: LANDING.x + 0.25, z: LANDING.z + 1.25 };
  return {
    biome,
    arenas,
    path: arenas.slice(1).map((to, place) => ({ from: arenas[place], to })),
    layout: {
      village: areaOf(LANDING),
      spawn,
      dock: spawn,
      summit: { x: lair.x, z: lair.z },
      lair: areaOf(lair),
      camps: encounters.map((arena, place) => (
        { ...areaOf(arena), remoteness: place / (encounters.length - 1) }
      )),
      villagers: [
        { role: "ferryman", x: LANDING.x + 2.75, z: LANDING.z + 3.75, heading: headingOf(-1, -1) },
      ],
      structures: [
        ...buildAt(LANDING, LANDING_PLOTS),
        ...encounters.flatMap((arena, place) =>
          buildAt(arena, ENCOUNTER_PLOTS[(style + place) % ENCOUNTER_PLOTS.length])
        ),
        ...buildAt(lair, stoneCircle((LAIR_RADIUS_TILES + 1) * BLOCKS_PER_TILE)),
      ],
    },
  };
}

/** Three or four, one way or the other round the islet, each higher than the last. */
function placeEncounters(random: Random): Arena[] {
  const count = random() < 0.5 ? 3 : 4;
  const way = random() < 0.5 ? 1 : -1;
  return Array.from({ length: count }, (_, place) => {
    const turned = Math.floor((place + 1) * 255 / (count + 1) + random() * 12 - 6);
    const heading = 1 + (255 + way * turned) % 255;
    const tiles = 34 + random() * 4;
    return {
      x: Math.floor(CENTRE + HEADING_X[heading] * tiles),
      z: Math.floor(CENTRE + HEADING_Z[heading] * tiles),
      radiusTiles: ENCOUNTER_RADIUS_TILES,
      elevation: Math.floor(3 + place * 2 + random() * 2) + 0.5,
    };
  });
}
