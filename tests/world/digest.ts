/** Runs in each engine: a hash of the layout, and of a swath of chunks, of each zone's own island and of an islet. */

import {
  createIslet,
  createTerrain,
  DEFAULT_SEEDS,
  terrainFingerprint,
} from "../../shared/terrain/mod.ts";

export function digest(): string {
  const islands = Object.entries(DEFAULT_SEEDS).map(([zone, seed]) => createTerrain(zone, seed));
  const hashes = [...islands, createIslet(1, "forest")].map((terrain) => {
    let bits = 0x811c9dc5;
    const add = (byte: number): void => {
      bits = Math.imul(bits ^ byte, 0x01000193);
    };
    const addText = (value: unknown): void => {
      for (const letter of JSON.stringify(value)) add(letter.charCodeAt(0));
    };
    addText(terrain.layout);
    for (let index = 0; index < 64 * 64; index += 11) {
      const { heights, surfaces, obstacles, plants } = terrain.chunk(index % 64, index >> 6);
      for (const bytes of [heights, surfaces, obstacles]) bytes.forEach(add);
      addText(plants);
    }
    return bits >>> 0;
  });
  return [terrainFingerprint(), ...hashes].join(" ");
}

Object.assign(globalThis, { digest });
