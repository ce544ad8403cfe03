/** What a chunk costs to generate and to mesh, beside a mesher built on npm's `greedy-mesher`. */

import { nearPatch } from "../../client/render/ground/build_piece.ts";
import { meshPatch } from "../../client/render/ground/mesher.ts";
import { QUAD_BYTES, QUAD_WORDS, unpackQuads } from "../../client/render/ground/quads.ts";
import { meshSurf } from "../../client/render/ground/surf.ts";
import { ISLAND_CHUNKS } from "../../shared/constants.ts";
import { createTerrain, DEFAULT_SEEDS, SEA_LEVEL_BLOCKS } from "../../shared/terrain/mod.ts";
import { mean } from "./figures.ts";
import { meshVolume, volumeOf } from "./mesh_peer.ts";

const ROUNDS = 5;

/** Means per chunk, over every chunk of the forest island that has dry land. */
export interface MeshFigures {
  readonly chunks: number;
  /** Heights, surfaces, obstacles and plants, and the rim of neighbouring heights. */
  readonly generateMs: number;
  readonly meshMs: number;
  /** Ground and surf. */
  readonly bytes: number;
  readonly quads: number;
  readonly plants: number;
  /** Without the time to fill its volume. */
  readonly peerMeshMs: number;
  readonly peerQuads: number;
}

export function benchMesh(rounds = ROUNDS): MeshFigures {
  const terrain = createTerrain("forest", DEFAULT_SEEDS.forest);
  const land = Array.from({ length: ISLAND_CHUNKS * ISLAND_CHUNKS }, (_, at) => {
    const x = at % ISLAND_CHUNKS, z = Math.floor(at / ISLAND_CHUNKS);
    return { x, z, chunk: terrain.chunk(x, z) };
  }).filter(({ chunk }) => chunk.heights.some((height) => height > SEA_LEVEL_BLOCKS));
  const patches = land.map(({ x, z, chunk }) => nearPatch(terrain, x, z, chunk));
  const volumes = patches.map(volumeOf);
  const ours = patches.map(meshPatch), peers = volumes.map(meshVolume);
  if (ours.some((mesh, index) => facesOf(mesh) !== facesOf(peers[index]))) {
    throw new Error("the two meshers cover different faces, so their times can't be compared");
  }
  const surf = land.map(({ chunk }, index) =>
    chunk.heights.some((height) => height < SEA_LEVEL_BLOCKS)
      ? meshSurf(patches[index], SEA_LEVEL_BLOCKS).byteLength
      : 0
  );

  const best = { generateMs: Infinity, meshMs: Infinity, peerMeshMs: Infinity };
  for (let round = 0; round < rounds; round++) {
    const generateMs = meanMs(land, ({ x, z }) => nearPatch(terrain, x, z, terrain.chunk(x, z)));
    best.generateMs = Math.min(best.generateMs, generateMs);
    best.meshMs = Math.min(best.meshMs, meanMs(patches, meshPatch));
    best.peerMeshMs = Math.min(best.peerMeshMs, meanMs(volumes, meshVolume));
  }
  const quads = mean(ours.map(({ length }) => length / QUAD_WORDS));
  return {
    chunks: land.length,
    ...best,
    bytes: quads * QUAD_BYTES + mean(surf),
    quads,
    plants: mean(land.map(({ chunk }) => chunk.plants.length)),
    peerQuads: mean(peers.map(({ length }) => length / QUAD_WORDS)),
  };
}

function facesOf(mesh: Uint16Array): number {
  return unpackQuads(mesh).reduce((sum, { blocksU, blocksV }) => sum + blocksU * blocksV, 0);
}

function meanMs<Input>(inputs: readonly Input[], work: (input: Input) => unknown): number {
  const startMs = performance.now();
  for (const input of inputs) work(input);
  return (performance.now() - startMs) / inputs.length;
}
