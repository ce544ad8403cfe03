/** The small plants that block nobody. There are thousands, so each has few faces. */

import { blend, dyed, type Paint, swaying } from "../../voxels/mod.ts";
import { around, HALF_BLOCK, type PropPart, Sketch } from "../sketch.ts";

const VOXEL_TILES = 0.1;
const STEM = swaying(0x4f9a38);

/** A tuft, as x, z and height. Blades touch only at their edges, so each stays one quad a side. */
const BLADES = [[0, 0, 3], [1, 1, 5], [-1, 1, 4], [1, -1, 2], [-1, -1, 3], [4, 4, 2], [5, 3, 3], [
  -4,
  -3,
  2,
]];

function bed(): Sketch {
  return new Sketch(VOXEL_TILES, 1, 16, 1, 7);
}

/** Where a clump's stalks stand, and how tall each is. */
function stalks(count: number, low: number, high: number): { x: number; z: number; top: number }[] {
  return around(count, high).map(({ x, z, luck }, index) => {
    const out = index % 2 === 0 ? 4 : 2;
    return {
      x: Math.round(x * out),
      z: Math.round(z * out),
      top: Math.round(low + luck * (high - low)),
    };
  });
}

export function grass(shade: Paint, sun: Paint, blades: number): PropPart[] {
  const clump = bed();
  BLADES.slice(0, blades).forEach(([x, z, top], index) => {
    clump.box(x, 0, z, 1, top, 1, swaying(dyed(blend(shade, sun, index % 3 / 2))));
  });
  return [clump];
}

/** Three pale blades, to be dyed the colour of the ground that they grow from. */
export function tuft(): PropPart {
  const blade = (grey: number): Paint => swaying(dyed(grey));
  return new Sketch(0.075, 1, 6, 1, 2).box(0, 0, 0, 1, 5, 1, blade(0xffffff))
    .box(-2, 0, 1, 1, 3, 1, blade(0xe0ecec)).box(1, 0, -2, 1, 4, 1, blade(0xf0f4f0));
}

/** Open flowers, each a cross of petals. */
export function flowers(petal: Paint, heart: Paint): PropPart[] {
  const clump = bed();
  for (const { x, z, top } of stalks(3, 2, 5)) {
    clump.box(x, 0, z, 1, top, 1, STEM).pillar(x - 1, top, z - 1, 3, 1, 3, swaying(dyed(petal)))
      .set(x, top, z, swaying(heart));
  }
  return [clump];
}

/** Stalks that end in a head: bluebells, or reeds. */
export function spikes(stem: Paint, head: Paint, height: number): PropPart[] {
  const clump = bed();
  for (const { x, z, top } of stalks(5, height * 0.5, height)) {
    const side = height > 6 ? 1 : 2;
    clump.box(x, 0, z, 1, top, 1, swaying(stem)).box(
      x,
      top,
      z,
      side,
      4 - side,
      side,
      swaying(dyed(head)),
    );
  }
  return [clump];
}

/** Leaves that arch out from one root. */
export function rosette(shade: Paint, sun: Paint, rise: number): PropPart[] {
  const plant = bed().box(0, 0, 0, 1, 2 + rise * 2, 1, swaying(dyed(sun)));
  for (const [x, z] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
    const leaf = (out: number, y: number, side: number, paint: Paint): void => {
      const half = (side - 1) / 2;
      plant.box(x * out - half, y, z * out - half, side, 1, side, swaying(dyed(paint)));
    };
    leaf(1, 1, 1, shade);
    leaf(3, 2, 3, shade);
    leaf(5, 2 + rise, 1, sun);
  }
  return [plant];
}

export function bush(shade: Paint, sun: Paint, berry: Paint): PropPart[] {
  const shrub = new Sketch(HALF_BLOCK * 0.7, 7, 5, 7)
    .pillar(0, 0, 1, 7, 2, 5, swaying(dyed(shade))).pillar(1, 1, 0, 5, 2, 7, swaying(dyed(shade)))
    .pillar(1, 3, 1, 4, 1, 5, swaying(dyed(sun)));
  for (const [x, y, z] of [[5, 2, 2], [2, 2, 6], [0, 1, 3], [3, 2, 0], [3, 3, 4]]) {
    shrub.set(x, y, z, swaying(berry));
  }
  return [shrub];
}

export function mushrooms(): PropPart[] {
  const [stalk, cap] = [0xf3e8d2, dyed(0xdd4636)];
  return [
    bed().box(0, 0, 0, 1, 3, 1, stalk).pillar(-2, 3, -2, 5, 1, 5, cap).box(-1, 4, -1, 3, 1, 3, cap)
      .set(0, 4, 1, stalk).set(-2, 3, 0, stalk).set(1, 3, -2, stalk)
      .box(3, 0, 3, 1, 1, 1, stalk).box(2, 1, 2, 3, 1, 3, cap),
  ];
}

export function barrelCactus(): PropPart[] {
  return [
    bed().pillar(-2, 0, -2, 5, 4, 5, 0x5aa65a).box(-1, 4, -1, 3, 1, 3, 0x72bc66)
      .set(0, 5, 0, dyed(0xff6f9c)).box(3, 0, 2, 2, 2, 2, 0x72bc66),
  ];
}

export function bones(): PropPart[] {
  const bone = 0xf6efdc;
  const skeleton = bed().box(-6, 0, 0, 10, 1, 1, bone).box(4, 0, -1, 3, 2, 3, bone)
    .box(4, 2, -3, 1, 1, 7, bone).set(6, 1, -1, 0x54402e).set(6, 1, 1, 0x54402e);
  for (const x of [-4, -2, 0]) {
    skeleton.box(x, 0, -2, 1, 1, 5, bone).box(x, 1, -3, 1, 3, 1, bone).box(x, 1, 3, 1, 3, 1, bone);
  }
  return [skeleton];
}

export function iceShards(): PropPart[] {
  const clump = bed();
  for (const { x, z, top } of stalks(3, 2, 4)) {
    clump.box(x, 0, z, 2, top, 2, 0x9ad8f6).box(x, top, z, 1, 2, 1, 0xdaf4ff);
  }
  return [clump];
}
