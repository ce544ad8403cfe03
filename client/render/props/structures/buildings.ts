/** The village's buildings. Below head height each stays inside its footprint. */

import { type Brush, glowing, VoxelModel } from "../../voxels/mod.ts";
import { HALF_BLOCK, type PropPart, Sketch, type Triple } from "../sketch.ts";
import { flame, Motion, SAILS_VOXELS, smoke } from "./motion.ts";
import { darker, GOLD, IRON, LAMPLIGHT, LINEN, masonry, nth, type Spec } from "./styles.ts";
import { awning, dome, flatRoof, pitchRoof, raiseStorey, type Storey, wallPaint } from "./walls.ts";

function sketchOf({ width, depth }: Spec, height: number): Sketch {
  return new Sketch(HALF_BLOCK, width, height, depth, 4);
}

/** A voxel of a building's sketch, as an offset for another piece. */
function offsetOf({ width, depth }: Spec, x: number, y: number, z: number): Triple {
  return [(x - width / 2) * HALF_BLOCK, y * HALF_BLOCK, (z - depth / 2) * HALF_BLOCK];
}

function chimney(sketch: Sketch, spec: Spec, [x, y, z]: Triple, top: number): PropPart[] {
  const { stone } = spec.style;
  sketch.box(x, y, z, 4, top - y, 4, masonry(stone)).box(
    x - 1,
    top - 2,
    z - 1,
    6,
    1,
    6,
    darker(stone),
  )
    .box(x + 1, top - 1, z + 1, 2, 1, 2, 0x2a2428);
  return smoke(offsetOf(spec, x + 2, top, z + 2));
}

export function house(spec: Spec): PropPart[] {
  const { width, depth, style, serial } = spec;
  const sketch = sketchOf(spec, 48);
  const [accent, tile] = [nth(style.accents, serial), nth(style.roofs, serial)];
  const ground: Storey = { x: 0, y: 0, z: 0, width, height: 13, depth };
  raiseStorey(sketch, ground, style, accent);
  const isTall = serial % 2 === 0;
  if (style.walls === "adobe") {
    const roof = flatRoof(sketch, ground, style);
    awning(sketch, { x: width / 2 - 5, y: 10, z: depth, width: 10, height: 2, depth: 4 }, [
      accent,
      LINEN,
    ]);
    const room = { x: 1, y: roof, z: 1, width: 15, height: 11, depth: 13 };
    if (isTall) raiseStorey(sketch, room, style, accent);
    if (isTall) flatRoof(sketch, room, style);
    else dome(sketch, width / 2, roof, depth / 2, 7.4, style, tile);
    return [sketch];
  }
  const upper = { x: -1, y: 13, z: -1, width: width + 2, height: 10, depth: depth + 2 };
  if (isTall) raiseStorey(sketch, upper, style, accent);
  const ridge = pitchRoof(sketch, isTall ? upper : ground, style, tile, !isTall);
  if (!isTall) {
    const porch = {
      x: width / 2 - 6,
      y: 0,
      z: depth / 2,
      width: 12,
      height: 14,
      depth: depth / 2 + 1,
    };
    pitchRoof(sketch, porch, style, tile, false);
  }
  return [sketch, ...chimney(sketch, spec, [4, 16, 5], ridge + 2)];
}

export function hall(spec: Spec): PropPart[] {
  const { width, depth, style } = spec;
  const sketch = sketchOf(spec, 64);
  const [accent, tile] = [style.accents[0], style.roofs[1]];
  const middle = width / 2;
  raiseStorey(sketch, { x: 0, y: 0, z: 0, width, height: 14, depth }, style, accent);
  const upper = { x: -1, y: 14, z: -1, width: width + 2, height: 11, depth: depth + 2 };
  raiseStorey(sketch, upper, style, accent);
  if (style.walls === "adobe") {
    const roof = flatRoof(sketch, upper, style);
    dome(sketch, middle, roof, depth / 2, 10.4, style, tile);
    for (const x of [4, width - 4]) dome(sketch, x, roof, depth - 5, 3.4, style, style.roofs[0]);
    return [sketch];
  }
  const ridge = pitchRoof(sketch, upper, style, tile, true);
  const gable = { x: middle - 9, y: 14, z: depth / 2, width: 18, height: 12, depth: depth / 2 + 2 };
  pitchRoof(sketch, gable, style, tile, false);
  const [x, z] = [middle - 4, depth / 2 - 4];
  sketch.box(x, ridge - 4, z, 8, 6, 8, wallPaint(style)).box(x, ridge + 2, z, 8, 1, 8, style.beam);
  for (const [east, south] of [[0, 0], [7, 0], [0, 7], [7, 7]]) {
    sketch.box(x + east, ridge - 4, z + south, 1, 13, 1, style.beam);
  }
  sketch.box(x + 2, ridge + 4, z + 2, 4, 2, 4, GOLD).box(x + 3, ridge + 6, z + 3, 2, 3, 2, GOLD);
  for (let inset = -2; inset < 4; inset++) {
    const side = 8 - 2 * inset;
    sketch.box(
      x + inset,
      ridge + 12 + inset * 2,
      z + inset,
      side,
      2,
      side,
      inset & 1 ? darker(tile) : tile,
    );
  }
  return [sketch.box(x + 3, ridge + 20, z + 3, 2, 3, 2, GOLD)];
}

/** An open smithy: a furnace at the back, and the anvil, trough and rack along the front. */
export function forge(spec: Spec): PropPart[] {
  const { width, depth, style } = spec;
  const sketch = sketchOf(spec, 40);
  const stone = masonry(darker(style.stone, 0.15));
  const front = depth - 1;
  sketch.box(0, 0, 0, width, 2, depth, stone).box(0, 0, 0, width, 14, 7, stone)
    .box(0, 0, 0, 2, 6, depth, stone).box(width - 2, 0, 0, 2, 6, depth, stone);
  for (const x of [0, width - 2]) sketch.box(x, 6, front - 1, 2, 8, 2, style.beam);
  sketch.box(0, 13, 0, width, 1, depth, style.beam);
  const shelter = { x: 0, y: 0, z: 0, width, height: 14, depth };
  if (style.walls === "adobe") flatRoof(sketch, shelter, style);
  else pitchRoof(sketch, shelter, style, 0x5a6074, false);

  sketch.box(3, 2, 7, 12, 8, depth - 9, stone).box(5, 10, 7, 8, 4, depth - 11, stone)
    .box(5, 4, front - 6, 8, 5, 5, glowing(0xb8341a)).box(5, 5, front - 5, 8, 4, 4, null)
    .box(5, 4, front - 5, 8, 1, 4, (x, _y, z) => glowing(x + z & 1 ? 0xff8424 : 0xffc040));
  sketch.box(18, 2, front - 3, 3, 1, 3, style.beam).box(19, 3, front - 2, 1, 1, 2, IRON)
    .box(17, 4, front - 2, 5, 1, 2, 0x6a7080).set(16, 4, front - 2, 0x6a7080)
    .box(18, 5, front - 2, 2, 1, 1, glowing(0xff9a38));
  sketch.box(16, 6, 7, 7, 1, 1, style.plank);
  for (const x of [17, 19, 21]) sketch.box(x, 4, 8, 1, 6, 1, 0xd8e0ec).box(x, 10, 8, 1, 2, 1, GOLD);
  return [
    sketch,
    flame(offsetOf(spec, 7.5, 5, front - 3), 0.35),
    flame(offsetOf(spec, 10.5, 5, front - 3), 0.3),
    ...chimney(sketch, spec, [5, 14, 9], 32),
  ];
}

export function stall(spec: Spec): PropPart[] {
  const { width, depth, style } = spec;
  const sketch = sketchOf(spec, 20);
  const boards: Brush = (x) => x & 1 ? style.plank : darker(style.plank);
  sketch.box(0, 0, 0, width, 3, depth, boards).box(0, 3, 0, width, 1, depth, style.beam)
    .box(0, 4, 0, width, 6, 1, boards).box(0, 7, 1, width, 1, 2, style.beam);
  for (const x of [0, width - 1]) {
    sketch.box(x, 0, 0, 1, 14, 1, style.beam).box(x, 0, depth - 1, 1, 11, 1, style.beam);
  }
  [0xe8483c, 0xffc43c, 0x78c044, 0xa860d0].forEach((ware, index) => {
    const x = 2 + index * 4;
    sketch.box(x, 4, depth - 5, 3, 1, 4, ware).box(x + index % 2, 5, depth - 4, 2, 1, 2, ware);
    sketch.set(x, 8, 1, glowing(0xf0506a)).box(x + 2, 8, 1, 1, 2, 1, glowing(0x58a8f8));
  });
  awning(sketch, { x: -2, y: 11, z: -1, width: width + 4, height: 4, depth: depth + 3 }, [
    0xdc4a3c,
    LINEN,
  ]);
  return [sketch];
}

export function windmill(spec: Spec): PropPart[] {
  const { width, depth, style } = spec;
  const middle = width / 2;
  const tile = style.roofs[0];
  const tower = sketchOf(spec, 52).box(0, 0, 0, width, 6, depth, masonry(style.stone))
    .cone([middle, 6, middle], 8.6, 6, 30, wallPaint(style))
    .cone([middle, 19, middle], 8.6, 8.6, 1, style.beam)
    .cone([middle, 36, middle], 8.2, 1, 12, (_x, y) => y & 2 ? darker(tile) : tile)
    .box(middle - 3, 0, depth - 3, 6, 10, 3, style.beam)
    .box(middle - 2, 0, depth - 1, 4, 9, 1, style.accents[0])
    .box(middle - 1, 23, middle + 4, 2, 3, 3, LAMPLIGHT)
    .box(middle - 1, 32, middle, 2, 2, middle + 1, style.beam);
  const hub = Math.floor(SAILS_VOXELS / 2);
  const model = new VoxelModel(SAILS_VOXELS, SAILS_VOXELS, 2);
  for (const [x, y] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    for (let out = 0; out <= hub; out++) {
      model.set(hub + x * out, hub + y * out, 1, style.beam);
      for (let aside = 0; aside < (out > 5 ? 6 : 1); aside++) {
        const isSpar = aside === 0 || out % 8 === 6;
        model.set(
          hub + x * out - y * aside,
          hub + y * out + x * aside,
          0,
          isSpar ? style.plank : LINEN,
        );
      }
    }
  }
  const offset = offsetOf(spec, middle, 33 - SAILS_VOXELS / 2, depth + 2);
  return [tower, { model, voxelTiles: HALF_BLOCK, offset, part: Motion.Sails }];
}

export function lighthouse(spec: Spec): PropPart[] {
  const { width, depth, style } = spec;
  const middle = width / 2;
  const red = 0xd8483c;
  return [
    sketchOf(spec, 68).box(0, 0, 0, width, 5, depth, masonry(style.stone))
      .cone([middle, 5, middle], 6.6, 4.4, 42, (_x, y) => Math.floor((y - 5) / 7) & 1 ? red : LINEN)
      .box(middle - 3, 0, depth - 3, 6, 10, 3, masonry(style.stone))
      .box(middle - 2, 0, depth - 1, 4, 8, 1, style.beam)
      .cone([middle, 47, middle], 6.6, 6.6, 3, IRON).cone([middle, 48, middle], 5.6, 5.6, 2, null)
      .box(middle - 3, 48, middle - 3, 6, 8, 6, IRON).pillar(
        middle - 3,
        50,
        middle - 3,
        6,
        6,
        6,
        LAMPLIGHT,
      )
      .cone([middle, 56, middle], 5.6, 1, 6, red).box(middle - 1, 62, middle - 1, 2, 2, 2, GOLD),
  ];
}
