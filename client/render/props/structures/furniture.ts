/** The small things of the streets and the dock. Most are painted in quarter blocks. */

import { type Brush, glowing, swaying } from "../../voxels/mod.ts";
import { type PropPart, QUARTER_BLOCK, scatter, Sketch } from "../sketch.ts";
import { darker, GOLD, IRON, LAMPLIGHT, lighter, masonry, nth, type Spec } from "./styles.ts";

function fineSketch({ width, depth }: Spec, height: number, margin = 0): Sketch {
  return new Sketch(QUARTER_BLOCK, width * 2, height, depth * 2, margin);
}

/** Lays snow on top of it, where there is snow. */
function weathered(sketch: Sketch, { style }: Spec, fromY: number): PropPart[] {
  return [style.walls === "logs" ? sketch.cap(fromY, style.drift) : sketch];
}

export function well(spec: Spec): PropPart[] {
  const { stone, beam, plank, roofs } = spec.style;
  const sketch = fineSketch(spec, 32, 2).pillar(0, 0, 0, 16, 6, 16, masonry(stone))
    .pillar(0, 6, 0, 16, 1, 16, lighter(stone, 0.3)).box(3, 5, 3, 10, 2, 10, null)
    .box(3, 4, 3, 10, 1, 10, glowing(0x48b8d8))
    .box(0, 7, 7, 2, 17, 2, beam).box(14, 7, 7, 2, 17, 2, beam).box(2, 16, 7, 12, 1, 1, plank)
    .box(6, 15, 6, 4, 3, 3, 0xd8c08c).box(7, 12, 7, 1, 3, 1, 0xd8c08c).box(6, 9, 6, 3, 3, 3, plank);
  for (let level = 0; level < 5; level++) {
    for (const z of [level * 2 - 2, 15 - level * 2]) {
      sketch.box(-2, 20 + level, z, 20, 1, 3, level & 1 ? darker(roofs[0]) : roofs[0]);
    }
  }
  return weathered(sketch, spec, 21);
}

export function lamp(spec: Spec): PropPart[] {
  const sketch = fineSketch(spec, 30, 1).box(0, 0, 0, 4, 4, 4, spec.style.stone)
    .box(1, 4, 1, 2, 16, 2, spec.style.beam).box(0, 20, 0, 4, 1, 4, IRON)
    .box(0, 21, 0, 4, 4, 4, LAMPLIGHT).box(-1, 25, -1, 6, 1, 6, IRON).box(1, 26, 1, 2, 1, 2, IRON);
  return weathered(sketch, spec, 25);
}

/** The gates fly the colours of both factions in turn. */
export function banner(spec: Spec): PropPart[] {
  const cloth = nth([0x2c8cd0, 0xe4582c], spec.serial);
  const design: Brush = (x, y) => {
    const aside = Math.abs(x - 1.5);
    if (y < 22 - aside) return undefined;
    return swaying(aside + Math.abs(y - 29.5) < 3.5 || y === 35 ? GOLD : cloth);
  };
  return [
    fineSketch(spec, 42, 3).box(0, 0, 0, 4, 5, 4, spec.style.stone)
      .box(1, 5, 1, 2, 34, 2, spec.style.beam).box(1, 39, 1, 2, 2, 2, GOLD)
      .box(-3, 37, 3, 10, 1, 2, spec.style.beam).box(-2, 18, 4, 8, 19, 1, design),
  ];
}

export function fence(spec: Spec): PropPart[] {
  const { beam, plank, plaster, stone, walls } = spec.style;
  const sketch = fineSketch(spec, 12);
  const { width } = sketch;
  if (walls === "adobe") sketch.box(0, 0, 1, width, 7, 2, plaster).box(0, 7, 0, width, 1, 4, stone);
  else sketch.box(0, 3, 1, width, 2, 1, plank).box(0, 7, 1, width, 2, 1, plank);
  const spans = Math.round(width / 14);
  for (let post = 0; post <= spans; post++) {
    sketch.box(
      Math.round((width - 3) * post / spans),
      0,
      0,
      3,
      11,
      3,
      walls === "adobe" ? stone : beam,
    );
  }
  return weathered(sketch, spec, 8);
}

export function bench(spec: Spec): PropPart[] {
  const { beam, plank } = spec.style;
  const sketch = fineSketch(spec, 10);
  sketch.box(0, 3, 1, sketch.width, 1, 6, plank).box(0, 6, 1, sketch.width, 3, 1, plank);
  for (const x of [1, sketch.width - 3]) {
    sketch.box(x, 0, 1, 2, 3, 6, beam).box(x, 0, 0, 2, 9, 1, beam);
  }
  return [sketch];
}

export function planter(spec: Spec): PropPart[] {
  const sketch = fineSketch(spec, 10);
  const { width, depth } = sketch;
  const isSnowy = spec.style.walls === "logs";
  const leaves = isSnowy ? 0x2f6a58 : 0x4c9c40;
  const blooms = isSnowy ? [0xe83c48, spec.style.drift] : [0xf2607a, 0xffffff, 0xa880f0];
  sketch.box(0, 0, 0, width, 4, depth, masonry(spec.style.stone))
    .box(1, 4, 1, width - 2, 2, depth - 2, leaves);
  for (let index = 0, x = 2; x < width - 1; index++, x += 3) {
    const z = index & 1 ? 2 : depth - 3;
    const y = 6 + Math.round(scatter(x, spec.serial) * 1.8);
    sketch.box(x, 6, z, 1, y - 6, 1, leaves).pillar(x - 1, y, z - 1, 3, 1, 3, nth(blooms, index))
      .set(x, y, z, isSnowy ? leaves : 0xffb428)
      .box(x, 6, depth - 2 - z, 2, 1, 2, lighter(leaves, 0.15));
  }
  return [sketch];
}

export function crates(spec: Spec): PropPart[] {
  const { beam, plank } = spec.style;
  const sketch = fineSketch(spec, 16);
  const crate = (x: number, y: number, z: number, side: number): void => {
    sketch.box(x, y, z, side, side, side, (atX, atY, atZ) => {
      const rims = [atX - x, atY - y, atZ - z].filter((at) => at === 0 || at === side - 1);
      return rims.length > 1 ? darker(plank, 0.3) : lighter(plank);
    });
  };
  const barrel = (x: number, z: number): void => {
    sketch.pillar(x, 0, z, 5, 8, 5, (_x, y) => y === 1 || y === 6 ? IRON : plank)
      .box(x + 1, 7, z + 1, 3, 1, 3, beam);
  };
  crate(0, 0, 0, 7);
  crate(1, 7, 1, 5);
  crate(sketch.width - 6, 0, sketch.depth - 6, 6);
  barrel(sketch.width - 5, 0);
  barrel(0, sketch.depth - 5);
  return weathered(sketch, spec, 5);
}

export function bollard(spec: Spec): PropPart[] {
  const post = fineSketch(spec, 8).pillar(0, 0, 0, 4, 8, 4, spec.style.beam);
  return weathered(post.box(0, 4, 0, 4, 2, 4, 0xd8c08c), spec, 7);
}

/** A garden bed, thick with whatever the zone grows. */
export function garden(spec: Spec): PropPart[] {
  const { beam, walls, drift } = spec.style;
  const sketch = fineSketch(spec, 12);
  const { width, depth } = sketch;
  sketch.box(0, 0, 0, width, 4, depth, beam).box(
    1,
    3,
    1,
    width - 2,
    1,
    depth - 2,
    walls === "logs" ? drift : 0x5c3e2a,
  );
  const crop = nth([0xf08c28, 0x8cc850, 0xd84048], spec.serial);
  for (let z = 2; z < depth - 5; z += 7) {
    for (let x = 2; x < width - 5; x += 6) {
      const height = 3 + Math.round(scatter(x, z));
      sketch.pillar(x, 4, z, 5, height, 5, crop).box(x + 2, 4 + height, z + 1, 1, 1, 2, 0x3c8838);
    }
  }
  return [sketch];
}
