import { ISLAND_CHUNKS } from "../constants.ts";
import { type Area, type Resource, SPECIES, type Terrain } from "../terrain/mod.ts";
import { gatherArea } from "./reach.ts";

/** A tree or a rock that can be gathered. */
export type ResourceNode = Area & { readonly id: number; readonly resource: Resource };

/** Searches repeat twice a second, and a chunk is too slow to compute that often. */
const KNOWN = new WeakMap<Terrain, ResourceNode[][]>();

/** A chunk beyond the island's edge has none. */
export function nodesIn(terrain: Terrain, chunkX: number, chunkZ: number): ResourceNode[] {
  if (Math.min(chunkX, chunkZ) < 0 || Math.max(chunkX, chunkZ) >= ISLAND_CHUNKS) return [];
  const chunks = KNOWN.get(terrain) ?? [];
  KNOWN.set(terrain, chunks);
  return chunks[chunkZ * ISLAND_CHUNKS + chunkX] ??= terrain.chunk(chunkX, chunkZ).plants
    .flatMap((plant) => {
      const { resource } = SPECIES[plant.species];
      return resource ? { ...gatherArea(plant), id: plant.id, resource } : [];
    });
}
