/**
 * The vertices of every figure drawn so far, in one texture, so that one draw call shows them all.
 * A vertex is two words, and four in a row go round a quad whose diagonal is from the first.
 *
 *     x + 128 u8 | y + 128 u8 | z + 128 u8 | bone u8
 *     blue u8 | green u8 | red u8 | face 3 bits | corner light 2 bits | glowing | dyed
 */

import { type BufferGeometry, DataTexture, RGIntegerFormat, UnsignedIntType } from "three";
import { meshParts } from "../../voxels/mod.ts";
import type { Figure } from "./figure.ts";

/** Figures are stored, and drawn, in runs of this many quads. The last is padded with nothing. */
export const RUN_QUADS = 64;
export const RUN_VERTICES = RUN_QUADS * 4;
export const ATLAS_WIDTH = 1024;
const ATLAS_HEIGHT = 512;
/** Meshing a whole view again takes several frames' time. */
const EMPTYING_GAP_MS = 5000;
const CAPACITY_RUNS = ATLAS_WIDTH * ATLAS_HEIGHT / RUN_VERTICES;

export interface Runs {
  readonly first: number;
  readonly count: number;
}

export class VertexAtlas {
  readonly #words = new Uint32Array(ATLAS_WIDTH * ATLAS_HEIGHT * 2);
  readonly texture: DataTexture = new DataTexture(
    this.#words,
    ATLAS_WIDTH,
    ATLAS_HEIGHT,
    RGIntegerFormat,
    UnsignedIntType,
  );
  readonly #stored = new Map<Figure, Runs>();
  #usedRuns = 0;
  #isFull = false;
  #emptiedMs = -Infinity;

  constructor() {
    this.texture.needsUpdate = true;
  }

  /** No runs while the atlas is too full for it. */
  runsOf(figure: Figure): Runs {
    return this.#stored.get(figure) ?? this.#store(figure);
  }

  /** Call between frames. After a figure did not fit, it starts again with those still in view. */
  makeRoom(nowMs: number): void {
    if (!this.#isFull || nowMs < this.#emptiedMs + EMPTYING_GAP_MS) return;
    this.#emptiedMs = nowMs;
    this.#isFull = false;
    this.#usedRuns = 0;
    this.#stored.clear();
    this.#words.fill(0);
  }

  #store(figure: Figure): Runs {
    const geometry = meshParts(figure.sculpture.parts());
    const index = geometry.index!.array;
    const runs = { first: this.#usedRuns, count: Math.ceil(index.length / 6 / RUN_QUADS) };
    if (runs.first + runs.count > CAPACITY_RUNS) {
      this.#isFull = true;
      return this.#stored.set(figure, { first: 0, count: 0 }).get(figure)!;
    }
    let vertex = runs.first * RUN_VERTICES;
    for (let at = 0; at < index.length; at += 6) {
      for (const corner of roundQuad([...index.subarray(at, at + 6)])) {
        this.#pack(geometry, corner, vertex++);
      }
    }
    this.#usedRuns += runs.count;
    this.#stored.set(figure, runs);
    this.texture.needsUpdate = true;
    return runs;
  }

  #pack({ attributes }: BufferGeometry, from: number, to: number): void {
    const read = (name: string, field: number): number =>
      attributes[name].array[from * attributes[name].itemSize + field];
    const axis = read("normal", 0) ? 0 : read("normal", 1) ? 1 : 2;
    const face = axis * 2 + (read("normal", axis) < 0 ? 1 : 0);
    this.#words[to * 2] = read("position", 0) + 128 | read("position", 1) + 128 << 8 |
      read("position", 2) + 128 << 16 | read("cell", 3) << 24;
    this.#words[to * 2 + 1] = read("paint", 0) << 16 | read("paint", 1) << 8 | read("paint", 2) |
      face << 24 | read("paint", 3) >> 6 << 27 |
      (read("finish", 0) & 1) << 29 | (read("finish", 2) & 1) << 30;
  }
}

/** The corners of two triangles in their winding order, from an end of the edge they share. */
function roundQuad(indices: readonly number[]): number[] {
  const first = indices.slice(0, 3), second = indices.slice(3);
  const tip = first.findIndex((corner) => !second.includes(corner));
  const otherTip = second.find((corner) => !first.includes(corner))!;
  return [first[(tip + 2) % 3], first[tip], first[(tip + 1) % 3], otherTip];
}
