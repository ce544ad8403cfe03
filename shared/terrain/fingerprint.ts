import { CHUNK_TILES } from "../constants.ts";
import { CLIMATES } from "./climates.ts";
import { hash } from "./noise.ts";
import { createTerrain } from "./terrain.ts";
import type { Biome, Spot, Terrain } from "./types.ts";

const PROBE_SEED = 0x11ba;

let fingerprint: number | undefined;

/** 32 bits that differ between two builds, or two engines, that would make different islands. */
export function terrainFingerprint(): number {
  return fingerprint ??= (Object.keys(CLIMATES) as Biome[])
    .reduce((bits, biome) => hash(bits, probe(createTerrain(biome, PROBE_SEED)), 0), 0);
}

/** Hashes the layout, and chunks at the places that between them use every rule. */
function probe(terrain: Terrain): number {
  const { layout } = terrain;
  const camps = layout.camps.filter((_, rank) => rank % 16 === 0);
  let bits = 0;
  const add = (value: number): void => {
    bits = hash(bits, value, 1);
  };
  const addText = (value: unknown): void => {
    const text = JSON.stringify(value);
    for (let index = 0; index < text.length; index++) add(text.charCodeAt(index));
  };
  addText(layout);
  const spots: Spot[] = [layout.spawn, layout.dock, layout.summit, layout.lair, ...camps];
  for (const { x, z } of spots) {
    const chunk = terrain.chunk(Math.floor(x / CHUNK_TILES), Math.floor(z / CHUNK_TILES));
    for (const bytes of [chunk.heights, chunk.surfaces, chunk.obstacles]) bytes.forEach(add);
    addText(chunk.plants);
  }
  return bits;
}
