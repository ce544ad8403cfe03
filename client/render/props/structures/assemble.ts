/** Paints a structure and sets it in its place, facing its way. */

import { BLOCKS_PER_TILE } from "../../../../shared/constants.ts";
import type { Biome, Structure, StructureKind } from "../../../../shared/terrain/mod.ts";
import { VoxelModel } from "../../voxels/mod.ts";
import { BLOCK, HALF_BLOCK, type PropPart, type Triple } from "../sketch.ts";
import { forge, hall, house, lighthouse, stall, windmill } from "./buildings.ts";
import { ferry } from "./ferry.ts";
import { banner, bench, bollard, crates, fence, garden, lamp, planter, well } from "./furniture.ts";
import { beacon, campfire, menhir, ruin, tent } from "./monuments.ts";
import { type Spec, STYLES } from "./styles.ts";

const PAINTERS: Readonly<Record<StructureKind, (spec: Spec) => PropPart[]>> = {
  banner,
  beacon,
  bench,
  bollard,
  campfire,
  crates,
  fence,
  ferry,
  forge,
  garden,
  hall,
  house,
  lamp,
  lighthouse,
  menhir,
  planter,
  ruin,
  stall,
  tent,
  well,
  windmill,
};

/** The pieces of a structure, with offsets from the island's origin. */
export function assemble(
  structure: Structure,
  biome: Biome,
  serial: number,
): Required<PropPart>[] {
  const { kind, column, row, widthBlocks, depthBlocks, heightBlocks, facing } = structure;
  const [width, depth] =
    (facing % 2 === 0 ? [widthBlocks, depthBlocks] : [depthBlocks, widthBlocks])
      .map((blocks) => blocks * BLOCK / HALF_BLOCK);
  return PAINTERS[kind]({ width, depth, style: STYLES[biome], serial }).map((piece) => {
    let { model, offset: [x, y, z] = [0, 0, 0] } = piece;
    for (let turn = 0; turn < facing; turn++) [model, x, z] = [quarterTurned(model), z, -x];
    const offset: Triple = [
      x + (column + widthBlocks / 2) / BLOCKS_PER_TILE,
      y + heightBlocks / BLOCKS_PER_TILE,
      z + (row + depthBlocks / 2) / BLOCKS_PER_TILE,
    ];
    return { model, voxelTiles: piece.voxelTiles, offset, part: piece.part ?? 0 };
  });
}

/** What faced +z faces +x. */
function quarterTurned(model: VoxelModel): VoxelModel {
  const { width, height, depth } = model;
  return new VoxelModel(depth, height, width)
    .box(0, 0, 0, depth, height, width, (x, y, z) => model.get(width - 1 - z, y, x));
}
