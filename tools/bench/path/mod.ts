/** `bench path`: is the channel's A* right, and how fast is it? */

import { BLOCKS_PER_TILE, ISLAND_TILES } from "../../../shared/constants.ts";
import { createTerrain, DEFAULT_SEEDS, type Terrain } from "../../../shared/terrain/mod.ts";
import { drawnTerrain, PICTURE_OFFSET } from "../../../channel/sim/land/drawn_terrain.ts";
import { Land } from "../../../channel/sim/land/mod.ts";
import { placeBody, planRoutes } from "../../../channel/sim/motion/mod.ts";
import { TestSpace } from "../../../channel/sim/motion/test_space.ts";
import { mean, percentile } from "../figures.ts";
import { seededRandom } from "../random.ts";
import { parseMap, parseScenarios, type Scenario } from "./moving_ai.ts";
import { type Field, indexIn, ourSolver, peerSolver, type Solver } from "./solvers.ts";

export interface PathFigures {
  cases: number;
  /** How many of our paths have the known shortest length. */
  optimal: number;
  meanMs: number;
  p99Ms: number;
  peerMeanMs: number;
}

/** Planning a click as the channel does: over regions, then straightened. */
export interface ClickFigures {
  clickMeanMs: number;
  clickP99Ms: number;
  crossingMeanMs: number;
  crossingP99Ms: number;
}

/** Scenario files give lengths to five or six digits. */
const LENGTH_TOLERANCE = 1e-4;

/** On the island, the exact searches run in fields of this many columns a side, around camps. */
const FIELD_COLUMNS = 160;
const FIELDS = 4;
const CASES_PER_FIELD = 40;

/** For each side. All the rounds of a small map are over before V8 has compiled the search. */
const WARM_UP_MS = 1000;

const CLICKS = 500;
const CLICK_TILES = 40;

interface Trial {
  readonly ours: Solver;
  readonly peer: Solver;
  readonly scenario: Scenario;
}

/** Each case's time is its median over the rounds, which leaves out interruptions. */
function compare(trials: readonly Trial[], rounds: number): PathFigures {
  const timesOf = (side: "ours" | "peer"): number[] => {
    const warmAtMs = performance.now() + WARM_UP_MS;
    for (let n = 0; trials.length > 0 && performance.now() < warmAtMs; n++) {
      const trial = trials[n % trials.length];
      trial[side](trial.scenario);
    }
    const times = Array.from(
      { length: rounds },
      () => trials.map((trial) => trial[side](trial.scenario).ms),
    );
    return trials.map((_, place) => percentile(times.map((round) => round[place]), 0.5));
  };
  const optimal = trials.filter(({ ours, scenario }) =>
    Math.abs(ours(scenario).length - scenario.length) <= LENGTH_TOLERANCE * scenario.length
  );
  const ourMs = timesOf("ours");
  return {
    cases: trials.length,
    optimal: optimal.length,
    meanMs: mean(ourMs),
    p99Ms: percentile(ourMs, 0.99),
    peerMeanMs: mean(timesOf("peer")),
  };
}

export async function benchMap(
  mapFile: string,
  scenarioFile: string,
  rounds: number,
): Promise<PathFigures> {
  const map = parseMap(await Deno.readTextFile(mapFile), mapFile);
  const scenarios = parseScenarios(await Deno.readTextFile(scenarioFile), scenarioFile, map);
  const field: Field = {
    land: new Land(drawnTerrain(map)),
    left: PICTURE_OFFSET,
    top: PICTURE_OFFSET,
    width: map[0].length,
    depth: map.length,
  };
  const [ours, peer] = [ourSolver(field), peerSolver(field, false)];
  return compare(scenarios.map((scenario) => ({ ours, peer, scenario })), rounds);
}

/** On the island no file knows the shortest lengths, so the peer's answers stand for them. */
export function benchIsland(rounds: number): PathFigures & ClickFigures {
  const terrain = createTerrain("forest", DEFAULT_SEEDS.forest);
  const land = new Land(terrain);
  const { camps } = terrain.layout;
  const trials = Array.from({ length: FIELDS }, (_, place) => {
    const { x, z } = camps[Math.floor((place + 0.5) * camps.length / FIELDS)];
    const [left, top] = [x, z].map((tiles) =>
      Math.floor(tiles * BLOCKS_PER_TILE) - FIELD_COLUMNS / 2
    );
    return trialsIn({ land, left, top, width: FIELD_COLUMNS, depth: FIELD_COLUMNS });
  }).flat();
  const clicks = timePlanning(terrain, CLICK_TILES);
  const crossings = timePlanning(terrain, ISLAND_TILES);
  return {
    ...compare(trials, rounds),
    clickMeanMs: mean(clicks),
    clickP99Ms: percentile(clicks, 0.99),
    crossingMeanMs: mean(crossings),
    crossingP99Ms: percentile(crossings, 0.99),
  };
}

function trialsIn(field: Field): Trial[] {
  const random = seededRandom(field.left);
  const [ours, peer] = [ourSolver(field), peerSolver(field, true)];
  const trials: Trial[] = [];
  while (trials.length < CASES_PER_FIELD) {
    const [startX, startY, goalX, goalY] = [0, 0, 0, 0].map(() =>
      Math.floor(random() * FIELD_COLUMNS)
    );
    if (!field.land.isColumnOpen(indexIn(field, startX, startY))) continue;
    const ends = { startX, startY, goalX, goalY };
    const { length } = peer(ends);
    if (length < Infinity) trials.push({ ours, peer, scenario: { ...ends, length } });
  }
  return trials;
}

/** The time to answer clicks on any point, sea and cliffs included, up to a distance away. */
function timePlanning(terrain: Terrain, rangeTiles: number): number[] {
  const space = new TestSpace(terrain);
  const id = space.add(terrain.layout.spawn);
  const random = seededRandom(rangeTiles);
  const near = (tiles: number): number => {
    const low = Math.max(0, tiles - rangeTiles);
    return low + random() * (Math.min(ISLAND_TILES, tiles + rangeTiles) - low);
  };
  const times: number[] = [];
  while (times.length < 2 * CLICKS) {
    const [x, z] = [random() * ISLAND_TILES, random() * ISLAND_TILES];
    if (!space.land.isOpen(x, z)) continue;
    placeBody(space, id, x, z);
    space.routes.request(id, near(x), near(z), 0);
    const startMs = performance.now();
    while (space.routes.isActive(id) && !space.routes.isWalking(id)) planRoutes(space);
    times.push(performance.now() - startMs);
  }
  // The first half warms the compiler up.
  return times.slice(CLICKS);
}
