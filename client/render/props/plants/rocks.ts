/** Boulders, and the ore and gems that are told from them by their shine. */

import { blend, type Brush, glowing, type Paint } from "../../voxels/mod.ts";
import {
  around,
  HALF_BLOCK,
  type PropPart,
  QUARTER_BLOCK,
  scatter,
  Sketch,
  type Triple,
} from "../sketch.ts";

function strata(stone: Paint): Brush {
  return (_x, y) => blend(stone, y < 3 ? 0x30343c : 0xffffff, y < 3 ? 0.16 : y < 8 ? 0 : 0.1);
}

/** A craggy lump of quarter blocks, on a footprint of three blocks a side. */
function lump(stone: Paint, height: number): Sketch {
  const rock = strata(stone);
  const sketch = new Sketch(QUARTER_BLOCK, 12, 20, 12, 1);
  const crag = (x: number, z: number, side: number, top: number): void => {
    sketch.pillar(x, 0, z, side, top - 2, side, rock).pillar(
      x + 1,
      0,
      z + 1,
      side - 2,
      top,
      side - 2,
      rock,
    );
  };
  crag(1, 1, 9, height);
  crag(0, 5, 7, height - 5);
  crag(6, 6, 6, height - 7);
  crag(6, 0, 6, height - 4);
  return sketch;
}

export function boulder(stone: Paint, cover: Paint, height: number): PropPart[] {
  return [lump(stone, height).cap(height - 6, (x, _y, z) => x + z * 0.6 < 11 ? cover : undefined)];
}

export function oreVein(stone: Paint, metal: Paint): PropPart[] {
  const rock = lump(stone, 11);
  const nuggets: readonly (readonly [x: number, y: number, z: number, side: number])[] = [
    [3, 10, 3, 4],
    [7, 8, 7, 3],
    [1, 5, 9, 3],
    [-1, 5, 3, 3],
    [4, 6, -1, 3],
    [10, 5, 2, 3],
    [7, 2, 10, 3],
    [11, 1, 7, 2],
    [0, 1, 0, 2],
  ];
  for (const [x, y, z, side] of nuggets) {
    rock.box(x, y, z, side, side - 1, side, glowing(blend(metal, 0x301810, 0.25)))
      .box(x, y + side - 1, z, side - 1, 1, side - 1, glowing(blend(metal, 0xffffff, 0.3)));
  }
  return [rock];
}

function crystal(sketch: Sketch, foot: Triple, tip: Triple, side: number, colour: Paint): void {
  const shine: Brush = (x, y, z) => {
    const up = Math.floor((y - foot[1]) / (tip[1] - foot[1]) * 3) / 3;
    return blend(colour, 0xffffff, Math.max(0, up * 0.45) + (x + z & 1) * 0.12);
  };
  const neck = foot.map((from, axis) => from + (tip[axis] - from) * 0.75) as unknown as Triple;
  sketch.line(foot, neck, shine, side).line(neck, tip, shine, Math.max(1, side - 2));
}

export function gemCluster(stone: Paint, gem: Paint): PropPart[] {
  const cluster = new Sketch(QUARTER_BLOCK, 8, 20, 8, 1).pillar(0, 0, 0, 8, 3, 8, stone);
  crystal(cluster, [3.5, 4, 3.5], [3.5, 17, 3.5], 4, glowing(gem));
  for (const { x, z, luck } of around(5, 2)) {
    const tip: Triple = [3.5 + x * 4.4, 7 + luck * 5, 3.5 + z * 4.4];
    crystal(cluster, [3.5 + x * 2, 3, 3.5 + z * 2], tip, 2, glowing(blend(gem, 0x102040, 0.25)));
  }
  return [cluster];
}

export function iceSpire(height: number): PropPart[] {
  const ice: Brush = (_x, y) => blend(0x5cb4e8, 0xe4f8ff, Math.floor(y / height * 5) / 5);
  const spire = new Sketch(HALF_BLOCK, 6, 32, 6).pillar(0, 0, 0, 6, 4, 6, ice);
  const shaft = (x: number, z: number, side: number, share: number): void => {
    const top = Math.round(height * share);
    spire.box(x, 0, z, side, top - 4, side, ice).box(x, 0, z, side - 1, top - 1, side - 1, ice)
      .box(x, 0, z, 1, top + 1, 1, ice);
  };
  shaft(2, 2, 3, 1);
  shaft(0, 1, 2, 0.55);
  shaft(4, 0, 2, 0.4);
  shaft(1, 4, 2, 0.7);
  return [spire];
}

export function hoodoo(height: number): PropPart[] {
  const bands = [0xc4693f, 0xd98a52, 0xe8ac6e, 0xcf7a48];
  const rock: Brush = (_x, y) => bands[Math.floor(y / 3) % bands.length];
  return [
    new Sketch(HALF_BLOCK, 6, 32, 6, 2).pillar(0, 0, 0, 6, 9, 6, rock)
      .pillar(0, 9, 1, 5, height - 15, 5, rock).box(1, 0, 1, 3, height, 3, rock)
      .pillar(-1, height - 3, -1, 8, 2, 7, 0xa85638).pillar(0, height - 1, 0, 5, 2, 5, 0xb86442),
  ];
}

/** Loose stones, low enough to be seen as something to walk over. */
export function pebbles(stone: Paint, count: number): PropPart[] {
  const heap = new Sketch(QUARTER_BLOCK, 10, 2, 10);
  for (const { x, z, luck } of around(count, count)) {
    const side = luck > 0.5 ? 3 : 2;
    const paint = blend(stone, 0xffffff, scatter(count, luck * 99) * 0.2);
    heap.box(Math.round(4 + x * 3), 0, Math.round(4 + z * 3), side, side - 1, 2, paint);
  }
  return [heap];
}
