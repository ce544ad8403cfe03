import { CHUNK_TILES, ISLET_TILES } from "../../../shared/constants.ts";
import type { Terrain } from "../../../shared/terrain/types.ts";
import { CHUNKS_A_STEP, indexAt, surveyColumns } from "./columns.ts";
import { type Edges, findBorders, reachedFrom, reversed, withDiagonals } from "./edges.ts";
import { NO_REGION, Regions } from "./regions.ts";

/** All that is known of an island and never changes. */
export interface Island {
  readonly columns: Uint16Array;
  /** See `surveyColumns`. */
  readonly nodes: Int32Array;
  readonly regions: Regions;
  readonly edges: Edges;
  /** 1 for the regions with a way from the village and back, even with every tree standing. */
  readonly homeland: Uint8Array;
  /** 1 for the regions that have a way from the village, or would with every tree felled. */
  readonly reachable: Uint8Array;
  readonly bytes: number;
}

const islands = new WeakMap<Terrain, Island>();

const ISLET_CHUNKS = ISLET_TILES / CHUNK_TILES;
/** Its chunks, and then its regions, their borders and the rest. */
export const ISLET_SURVEY_STEPS = ISLET_CHUNKS * ISLET_CHUNKS / CHUNKS_A_STEP + 3;

/** Surveys a terrain once, however many worlds stand on it. */
export function islandOf(terrain: Terrain): Island {
  if (!islands.has(terrain)) Array.from(surveying(terrain));
  return islands.get(terrain)!;
}

/** The work of `islandOf` in short steps, for a caller that has a tick to keep. */
export function* surveying(terrain: Terrain): Generator<void> {
  const { columns, nodes } = yield* surveyColumns(terrain);
  const regions = new Regions(columns);
  yield;
  const { x, z } = terrain.layout.spawn;
  const village = regions.at(indexAt(x, z));
  if (village === NO_REGION || regions.isFootprint(village)) {
    throw new Error(`The spawn of ${terrain.zone} with seed ${terrain.seed} is not open ground.`);
  }

  const borders = findBorders(regions);
  yield;
  const isClear = (region: number): boolean => !regions.isFootprint(region);
  const there = reachedFrom(borders, village, isClear);
  const homeland = reachedFrom(reversed(borders), village, (region) => there[region] === 1);
  const reachable = reachedFrom(borders, village, () => true);
  const edges = withDiagonals(regions, borders);

  const { firstOfCell, anchors } = regions;
  const bytes = [columns, nodes, firstOfCell, anchors, edges.first, edges.to, homeland, reachable]
    .reduce((sum, array) => sum + array.byteLength, 0);
  islands.set(terrain, { columns, nodes, regions, edges, homeland, reachable, bytes });
}
