/** What a bot works out from the shared terrain, as a player would by looking around. */

import { CHUNK_TILES } from "../../shared/constants.ts";
import { campLevel, ZONES } from "../../shared/content/mod.ts";
import {
  distanceBetween,
  growIsland,
  nearest,
  nodesIn,
  type ResourceNode,
  villagersOf,
} from "../../shared/rules/mod.ts";
import {
  type Camp,
  type Spot,
  type Terrain,
  type VillagerRole,
  type ZoneKey,
} from "../../shared/terrain/mod.ts";

/** How far a bot looks for a node. */
const SEARCH_RINGS = 10;
/** It keeps this far from camps above its level. */
const AVOID_TILES = 16;

const known = new Map<string, Surroundings>();

/** All the bots of a process share one for each island. */
export function surroundingsOf(zone: ZoneKey, seed: number): Surroundings {
  const key = `${zone} ${ZONES[zone].biome} ${seed}`;
  if (!known.has(key)) known.set(key, new Surroundings(growIsland(zone, seed)));
  return known.get(key)!;
}

export class Surroundings {
  constructor(readonly terrain: Terrain) {}

  post(role: VillagerRole): Spot {
    return villagersOf(this.terrain).find((post) => post.role === role)!;
  }

  /** The camps of the highest level that is no higher than this, or else of the lowest there is. */
  campsFor(level: number): Camp[] {
    const { camps } = this.terrain.layout;
    const best = this.#levelOf(camps.findLast((camp) => this.#levelOf(camp) <= level) ?? camps[0]);
    return camps.filter((camp) => this.#levelOf(camp) === best);
  }

  /** A near node that `accept` takes, and that no camp above this level guards. */
  findNode(
    from: Spot,
    level: number,
    accept: (node: ResourceNode) => boolean,
  ): ResourceNode | undefined {
    const dangerous = this.terrain.layout.camps.filter((camp) => this.#levelOf(camp) > level + 1);
    const isSafe = (node: ResourceNode): boolean =>
      dangerous.every((camp) => distanceBetween(camp, node) > AVOID_TILES);
    const chunkX = Math.floor(from.x / CHUNK_TILES);
    const chunkZ = Math.floor(from.z / CHUNK_TILES);
    for (let rings = 1; rings <= SEARCH_RINGS; rings += 3) {
      const nodes: ResourceNode[] = [];
      for (let z = chunkZ - rings; z <= chunkZ + rings; z++) {
        for (let x = chunkX - rings; x <= chunkX + rings; x++) {
          nodes.push(...nodesIn(this.terrain, x, z));
        }
      }
      const found = nearest(from, nodes.filter(accept).filter(isSafe));
      if (found) return found;
    }
  }

  #levelOf(camp: Camp): number {
    return campLevel(this.terrain.zone, camp.remoteness);
  }
}
