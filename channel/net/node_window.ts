/** Depleted trees and ore are not entities. They travel by planting id, as far as a client draws. */

import { BLOCKS_PER_TILE, ISLAND_COLUMNS } from "../../shared/constants.ts";
import type { ServerMessage } from "../../shared/protocol/mod.ts";
import { MAX_ENTITIES, type World } from "../sim/mod.ts";

const CELL_TILES = 64;
/** At least 256 tiles each way, the longest view distance. */
const REACH_CELLS = 4;
/** The window moves when the player is this far from the middle of its cell: a little past the edge. */
const SLACK_TILES = CELL_TILES / 2 + 4;

/** The square of cells whose depleted nodes each player knows, by the player's entity id. */
export class NodeWindows {
  readonly #cellX: Float32Array;
  readonly #cellZ: Float32Array;

  constructor(capacity: number = MAX_ENTITIES) {
    this.#cellX = new Float32Array(capacity);
    this.#cellZ = new Float32Array(capacity);
  }

  clear(id: number): void {
    this.#cellX[id] = this.#cellZ[id] = -Infinity;
  }

  /** What the player with this entity id is sent this tick, if anything. */
  update(world: World, id: number): ServerMessage | undefined {
    const x = world.bodies.x[id];
    const z = world.bodies.z[id];
    const replace = Math.abs(x - (this.#cellX[id] + 0.5) * CELL_TILES) > SLACK_TILES ||
      Math.abs(z - (this.#cellZ[id] + 0.5) * CELL_TILES) > SLACK_TILES;
    if (!replace && world.outbox.changedNodes.length === 0) return undefined;
    if (replace) {
      this.#cellX[id] = Math.floor(x / CELL_TILES);
      this.#cellZ[id] = Math.floor(z / CELL_TILES);
    }
    const plants = (replace ? [...world.nodes.keys()] : world.outbox.changedNodes)
      .filter((plant) => this.#holds(id, plant));
    const isDepleted = (plant: number): boolean => world.nodes.get(plant)?.reserve === 0;
    if (!replace && plants.length === 0) return undefined;
    const regrown = replace ? [] : plants.filter((plant) => !isDepleted(plant));
    return { type: "nodes", replace, depleted: plants.filter(isDepleted), regrown };
  }

  #holds(id: number, plant: number): boolean {
    const cellColumns = CELL_TILES * BLOCKS_PER_TILE;
    const cellX = Math.floor(plant % ISLAND_COLUMNS / cellColumns);
    const cellZ = Math.floor(plant / ISLAND_COLUMNS / cellColumns);
    return Math.abs(cellX - this.#cellX[id]) <= REACH_CELLS &&
      Math.abs(cellZ - this.#cellZ[id]) <= REACH_CELLS;
  }
}
