/** Trees. A trunk fills its footprint, and whatever is wider than that starts above head height. */

import { blend, type Brush, dyed, type Paint, swaying } from "../../voxels/mod.ts";
import {
  around,
  BLOCK,
  HALF_BLOCK,
  type PropPart,
  scatter,
  Sketch,
  type Triple,
} from "../sketch.ts";

/** A leaf's colours in shade and in full sun. */
export type Leaves = readonly [shade: Paint, sun: Paint];

export interface Broadleaf {
  readonly bark: Brush;
  readonly leaves: Leaves;
  /** The height of the middle of the lower boughs' foliage, and how far out that is, in blocks. */
  readonly boughHeight: number;
  readonly spread: number;
  /** The size of one mass of foliage, in blocks. */
  readonly radius: number;
  readonly thickness: number;
  readonly boughs: number;
}

function woodSketch(): Sketch {
  return new Sketch(HALF_BLOCK, 4, 48, 4, 16);
}

function leafSketch(): Sketch {
  return new Sketch(BLOCK, 2, 30, 2, 8);
}

function leaf([shade, sun]: Leaves, share: number): Paint {
  return swaying(dyed(blend(shade, sun, share)));
}

export function grooved(light: Paint, dark: Paint): Brush {
  return (x, y, z) => scatter(x, (y + x * 2 + z * 3) >> 2, z) < 0.35 ? dark : light;
}

export function birchBark(x: number, y: number, z: number): Paint {
  return scatter(x >> 1, y, z >> 1) < 0.16 ? 0x4a4642 : 0xeeeadf;
}

function trunk(height: number, bark: Brush): Sketch {
  return woodSketch().box(0, 0, 0, 4, 1, 4, bark).pillar(0, 1, 0, 4, height, 4, bark)
    .box(0, 1, 0, 1, 2, 1, bark).box(3, 1, 3, 1, 1, 1, bark);
}

/** A mass of foliage, lighter towards its top. */
function foliage(
  sketch: Sketch,
  at: Triple,
  radius: number,
  thickness: number,
  leaves: Leaves,
): void {
  sketch.blob(at, radius, thickness, (_x, y) => {
    const up = (y + 0.5 - at[1]) / thickness;
    return leaf(leaves, up > 0.45 ? 1 : up > -0.3 ? 0.55 : 0.1);
  });
}

export function broadleaf(tree: Broadleaf, seed: number): PropPart[] {
  const { bark, leaves, boughHeight, spread, radius, thickness } = tree;
  const wood = trunk(Math.round(boughHeight * 2 - 7), bark);
  const crown = leafSketch();
  wood.box(1, 0, 1, 2, Math.round(boughHeight * 2 + thickness), 2, bark);
  for (const { x, z, luck } of around(tree.boughs, seed)) {
    const y = boughHeight + luck * 2.4 - 0.6;
    const fork = Math.max(9, boughHeight * 2 - 9 + luck * 2);
    wood.line([1.5, fork, 1.5], [1.5 + x * spread * 2, y * 2 - 1, 1.5 + z * spread * 2], bark, 2);
    foliage(crown, [1 + x * spread, y, 1 + z * spread], radius - luck * 0.7, thickness, leaves);
  }
  foliage(crown, [1.3, boughHeight + thickness * 1.35, 0.8], radius + 0.5, thickness * 1.1, leaves);
  return [wood, crown];
}

export function conifer(leaves: Leaves, tiers: number): PropPart[] {
  const wood = trunk(11, grooved(0x7a5236, 0x63412b));
  const crown = leafSketch();
  const top = 5 + tiers * 3;
  for (let tier = 0; tier < tiers; tier++) {
    const radius = 2.3 + (tiers - 1 - tier) * 0.85;
    const base = 5 + tier * 3;
    crown.cone([1, base, 1], radius, radius * 0.5, 3, (_x, y) => {
      const up = y - base;
      return leaf(leaves, up * 0.3 + tier / tiers * 0.4);
    });
  }
  crown.box(0, top, 0, 2, 1, 2, leaf(leaves, 1));
  crown.set(0, top + 1, 0, leaf(leaves, 1));
  return [wood, crown];
}

export function palm(leaves: Leaves, fruit: Paint, height: number, lean: number): PropPart[] {
  const rings: Brush = (_x, y) => y % 3 === 0 ? 0x8f6a42 : 0xb08a58;
  const tree = trunk(4, rings);
  const shiftAt = (y: number): number => Math.round(lean * (y / height) ** 2);
  for (let y = 5; y < height; y++) tree.box(shiftAt(y), y, 0, 3, 1, 3, rings);
  const topX = shiftAt(height) + 1;
  for (const { x, z } of around(3, height)) {
    tree.box(Math.round(topX + x * 2 - 0.5), height - 2, Math.round(0.5 + z * 2), 2, 2, 2, fruit);
  }
  around(8, height).forEach(({ x, z, luck }, index) => {
    const isUpper = index % 2 === 0;
    const reach = (isUpper ? 10 : 12) + luck * 2;
    for (let out = 0; out < reach; out += 0.5) {
      const share = out / reach;
      const y = height + (isUpper ? 13 : 6) * share - (isUpper ? 11 : 12) * share * share;
      const side = share > 0.85 ? 1 : share > 0.25 && share < 0.65 ? 3 : 2;
      const left = Math.round(topX + x * out - side / 2 + 0.5);
      const back = Math.round(1 + z * out - side / 2 + 0.5);
      tree.box(left, Math.round(y), back, side, 1, side, leaf(leaves, isUpper ? 1 : 0.3));
    }
  });
  return [tree];
}

export function deadTree(): PropPart[] {
  const bark = grooved(0x9a7d62, 0x7d634c);
  const wood = trunk(11, bark).box(1, 11, 1, 2, 10, 2, bark);
  for (const { x, z, luck } of around(4, 3)) {
    const elbow: Triple = [1.5 + x * 5, 13 + luck * 5, 1.5 + z * 5];
    wood.line([1.5, 9 + luck * 5, 1.5], elbow, bark, 2);
    wood.line(elbow, [1.5 + x * 7, elbow[1] + 6, 1.5 + z * 7], 0x9a7d62);
    wood.line(elbow, [1.5 + x * 8 + z * 3, elbow[1] + 2, 1.5 + z * 8 - x * 3], 0x9a7d62);
  }
  return [wood];
}

export function saguaro(height: number): PropPart[] {
  const ribs: Brush = (x, _y, z) => (x + z) & 1 ? 0x4f9a52 : 0x63b05e;
  const cactus = new Sketch(HALF_BLOCK, 4, 28, 4, 6).pillar(0, 0, 0, 4, height, 4, ribs)
    .box(1, height, 1, 2, 1, 2, ribs).set(1, height + 1, 1, 0xff7fa8)
    .box(4, 8, 1, 3, 2, 2, ribs).box(5, 10, 1, 2, height - 13, 2, ribs);
  if (height > 17) cactus.box(-3, 11, 1, 3, 2, 2, ribs).box(-3, 13, 1, 2, 4, 2, ribs);
  return [cactus];
}

/** Low enough to be seen as something to walk over. */
export function stump(): PropPart[] {
  const cut = new Sketch(HALF_BLOCK / 2, 8, 2, 8, 2).cone([4, 0, 4], 3.6, 3.6, 1, 0x75502f)
    .cone([4, 0, 4], 2.7, 2.7, 1, 0xe3c088).cone([4, 0, 4], 1.2, 1.2, 1, 0xc79c62);
  return [cut.box(-1, 0, 6, 2, 1, 1, 0xe3c088).box(8, 0, 1, 1, 1, 2, 0xe3c088)];
}
