/**
 * Greedy meshing with corner ambient occlusion. It reads faces off the columns' heights, so its
 * work grows with the surface and not with the volume, and it allocates only its result.
 */

import { CHUNK_COLUMNS } from "../../../shared/constants.ts";
import { cornerLight, evenAlongU, evenAlongV, packCorners } from "../voxels/occlusion.ts";
import { type Patch, PATCH_COLUMNS, patchIndex } from "./patch.ts";
import { Face, FACE_SHIFT, LIP, QUAD_WORDS, ROW_SHIFT } from "./quads.ts";

const SIDE = CHUNK_COLUMNS;
const LEVELS = 256;
const NO_FACE = -1;

/** A side's shading changes at no more than this many levels, however tall it is. */
const MAX_RUNS_PER_SIDE = 10;
const MAX_QUADS = SIDE * SIDE * (1 + 4 * MAX_RUNS_PER_SIDE);

const words = new Uint16Array(MAX_QUADS * QUAD_WORDS);
let used = 0;

/** For each top face, what must be equal for it to merge. */
const tops = new Int32Array(SIDE * SIDE);
/** For each level, where in `words` the latest side that starts there is. */
const latestAtLevel = new Int32Array(LEVELS);

/** The rectangles that cover exactly a patch's visible faces. */
export function meshPatch(patch: Patch): Uint16Array<ArrayBuffer> {
  used = 0;
  findTops(patch);
  mergeTops();
  mergeSides(patch, Face.PlusX, 1);
  mergeSides(patch, Face.MinusX, -1);
  mergeSides(patch, Face.PlusZ, PATCH_COLUMNS);
  mergeSides(patch, Face.MinusZ, -PATCH_COLUMNS);
  return words.slice(0, used);
}

function addQuad(place: number, block: number, size: number, corners: number): void {
  words[used++] = place;
  words[used++] = block;
  words[used++] = size;
  words[used++] = corners;
}

/** 1 if a column of this height has a block at this level. */
function filled(height: number, level: number): number {
  return level - height >>> 31;
}

function findTops({ heights, surfaces }: Patch): void {
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0, at = patchIndex(0, row); column < SIDE; column++, at++) {
      const height = heights[at];
      const before = at - PATCH_COLUMNS, after = at + PATCH_COLUMNS;
      const lowU = filled(heights[at - 1], height), highU = filled(heights[at + 1], height);
      const lowV = filled(heights[before], height), highV = filled(heights[after], height);
      const corners = packCorners(
        cornerLight(lowU, lowV, filled(heights[before - 1], height)),
        cornerLight(highU, lowV, filled(heights[before + 1], height)),
        cornerLight(lowU, highV, filled(heights[after - 1], height)),
        cornerLight(highU, highV, filled(heights[after + 1], height)),
      );
      const index = row * SIDE + column;
      tops[index] = height === 0 ? NO_FACE : corners << 16 | surfaces[index] << 8 | height - 1;
    }
  }
}

function mergeTops(): void {
  for (let at = 0; at < SIDE * SIDE; at++) {
    const top = tops[at];
    if (top === NO_FACE) continue;
    const column = at % SIDE, row = at >> ROW_SHIFT, corners = top >> 16;
    let width = 1, depth = 1;
    if (evenAlongU(corners)) { while (column + width < SIDE && tops[at + width] === top) width++; }
    if (evenAlongV(corners)) {
      while (row + depth < SIDE && takeRow(at + depth * SIDE, width, top)) depth++;
    }
    addQuad(at, top & 0xffff, depth << 8 | width, corners);
    at += width - 1;
  }
}

/** Claims a row of tops, if all of them match. */
function takeRow(start: number, width: number, top: number): boolean {
  for (let at = start; at < start + width; at++) if (tops[at] !== top) return false;
  for (let at = start; at < start + width; at++) tops[at] = NO_FACE;
  return true;
}

/** `ahead` steps from a column to the one that its face looks at. */
function mergeSides({ heights, surfaces }: Patch, face: Face, ahead: number): void {
  const alongX = face >= Face.PlusZ;
  const patchStep = alongX ? 1 : PATCH_COLUMNS, chunkStep = alongX ? 1 : SIDE;
  for (let slice = 0; slice < SIDE; slice++) {
    const sliceStart = used;
    let at = alongX ? patchIndex(0, slice) : patchIndex(slice, 0);
    let index = alongX ? slice * SIDE : slice;
    for (let u = 0; u < SIDE; u++, at += patchStep, index += chunkStep) {
      const height = heights[at], foot = heights[at + ahead];
      if (foot >= height) continue;
      const left = heights[at + ahead - patchStep], right = heights[at + ahead + patchStep];
      for (let level = foot; level < height;) {
        const corners = sideCorners(level, foot, left, right);
        const lip = level === height - 1 ? LIP : 0;
        let end = level + 1;
        if (evenAlongV(corners)) {
          while (end < height - 1 && sideCorners(end, foot, left, right) === corners) end++;
        }
        const place = lip | face << FACE_SHIFT | index, block = surfaces[index] << 8 | level;
        const latest = latestAtLevel[level];
        const joins = latest >= sliceStart && latest < used && evenAlongU(corners) &&
          words[latest] + (words[latest + 2] & 255) * chunkStep === place &&
          words[latest + 1] === block && words[latest + 2] >> 8 === end - level &&
          words[latest + 3] === corners;
        if (joins) words[latest + 2]++;
        else {
          latestAtLevel[level] = used;
          addQuad(place, block, end - level << 8 | 1, corners);
        }
        level = end;
      }
    }
  }
}

/** `foot`, `left` and `right` are the heights of the three columns in front of the face. */
function sideCorners(level: number, foot: number, left: number, right: number): number {
  const below = filled(foot, level - 1);
  const lowU = filled(left, level), highU = filled(right, level);
  return packCorners(
    cornerLight(lowU, below, filled(left, level - 1)),
    cornerLight(highU, below, filled(right, level - 1)),
    cornerLight(lowU, 0, filled(left, level + 1)),
    cornerLight(highU, 0, filled(right, level + 1)),
  );
}
