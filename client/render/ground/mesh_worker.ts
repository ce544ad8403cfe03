/** Answers each `MeshRequest` with its `Piece`. */

import { createIslet, createTerrain } from "../../../shared/terrain/mod.ts";
import type { Terrain } from "../../../shared/terrain/types.ts";
import { buildPiece } from "./build_piece.ts";
import type { MeshRequest } from "./workers.ts";

let terrain: Terrain | undefined;

self.onmessage = ({ data: { biome, seed, islet, id } }: MessageEvent<MeshRequest>) => {
  terrain ??= islet ? createIslet(seed, biome) : createTerrain(biome, seed);
  const piece = buildPiece(terrain, id);
  self.postMessage(piece, { transfer: [piece.quads.buffer, piece.surf.buffer] });
};
