/**
 * A mesher built on npm's `greedy-mesher`, with the same faces, shading and output as ours. It is
 * given every advantage that a mesher of volumes can have: the volume is cut to the levels that
 * hold faces, buffers are reused, undersides are not looked for and empty slices are skipped.
 */

import compileMesher from "greedy-mesher";
import { type Patch, patchIndex } from "../../client/render/ground/patch.ts";
import { Face, FACE_SHIFT, LIP, ROW_SHIFT } from "../../client/render/ground/quads.ts";
import { cornerLight, packCorners } from "../../client/render/voxels/occlusion.ts";
import { CHUNK_COLUMNS } from "../../shared/constants.ts";

const SIDE = CHUNK_COLUMNS;
/** Steps through a volume, which has a rim of one voxel. */
const X = 1, Z = SIDE + 2, Y = Z * Z;
const FACE_PRESENT = 1 << 17, FACE_LIP = 1 << 16;

export interface Volume {
  /** A voxel's surface plus one, or 0 for air. */
  readonly voxels: Uint8Array;
  readonly lowestLevel: number;
  readonly levels: number;
}

export function volumeOf({ heights, surfaces }: Patch): Volume {
  const rimmed = Array.from({ length: Y }, (_, at) => ({
    column: at % Z - 1,
    row: Math.floor(at / Z) - 1,
    height: heights[patchIndex(at % Z - 1, Math.floor(at / Z) - 1)],
  }));
  const lowestLevel = Math.max(0, Math.min(...rimmed.map(({ height }) => height)) - 1);
  const levels = Math.max(...rimmed.map(({ height }) => height)) - lowestLevel;
  const voxels = new Uint8Array(Y * (levels + 2));
  for (const [at, { column, row, height }] of rimmed.entries()) {
    const voxel = (surfaces[row * SIDE + column] ?? 0) + 1;
    for (let level = 0; level <= height - lowestLevel; level++) voxels[level * Y + at] = voxel;
  }
  return { voxels, lowestLevel, levels };
}

const mask = { data: new Int32Array(SIDE * 256), offset: 0, shape: [SIDE, 0], stride: [1, SIDE] };
const words = new Uint16Array(1 << 18);
let used = 0;

const mergeMask = compileMesher({
  order: [0, 1],
  extraArgs: 3,
  append(
    u: number,
    v: number,
    endU: number,
    endV: number,
    value: number,
    face: Face,
    slice: number,
    lowestLevel: number,
  ): void {
    const column = face === Face.PlusX || face === Face.MinusX ? slice : u;
    const row = face === Face.Top ? v : face >= Face.PlusZ ? slice : u;
    words[used++] = (value & FACE_LIP && LIP) | face << FACE_SHIFT | row << ROW_SHIFT | column;
    words[used++] = value & 0xff00 | lowestLevel + (face === Face.Top ? slice : v);
    words[used++] = endV - v << 8 | endU - u;
    words[used++] = value & 255;
  },
});

export function meshVolume(volume: Volume): Uint16Array {
  used = 0;
  sweep(volume, Face.Top, Y, X, Z);
  sweep(volume, Face.PlusX, X, Z, Y);
  sweep(volume, Face.MinusX, -X, Z, Y);
  sweep(volume, Face.PlusZ, Z, X, Y);
  sweep(volume, Face.MinusZ, -Z, X, Y);
  return words.slice(0, used);
}

function sweep(volume: Volume, face: Face, ahead: number, stepU: number, stepV: number): void {
  const { voxels, levels, lowestLevel } = volume;
  const slices = face === Face.Top ? levels : SIDE;
  const sizeV = mask.shape[1] = face === Face.Top ? SIDE : levels;
  const { data } = mask;
  for (let slice = 0; slice < slices; slice++) {
    let faces = 0;
    for (let v = 0, index = 0; v < sizeV; v++) {
      let at = X + Y + Z + slice * Math.abs(ahead) + v * stepV;
      for (let u = 0; u < SIDE; u++, index++, at += stepU) {
        data[index] = 0;
        if (voxels[at] === 0 || voxels[at + ahead] !== 0) continue;
        const lip = face !== Face.Top && voxels[at + Y] === 0 ? FACE_LIP : 0;
        const corners = cornersAt(voxels, at + ahead, stepU, stepV);
        data[index] = FACE_PRESENT | lip | voxels[at] - 1 << 8 | corners;
        faces++;
      }
    }
    if (faces > 0) mergeMask(mask, face, slice, lowestLevel);
  }
}

function cornersAt(voxels: Uint8Array, front: number, stepU: number, stepV: number): number {
  const lowU = voxels[front - stepU] && 1, highU = voxels[front + stepU] && 1;
  const lowV = voxels[front - stepV] && 1, highV = voxels[front + stepV] && 1;
  return packCorners(
    cornerLight(lowU, lowV, voxels[front - stepU - stepV] && 1),
    cornerLight(highU, lowV, voxels[front + stepU - stepV] && 1),
    cornerLight(lowU, highV, voxels[front - stepU + stepV] && 1),
    cornerLight(highU, highV, voxels[front + stepU + stepV] && 1),
  );
}
