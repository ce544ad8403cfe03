/** Lights that turn about a body, to mark it out. They suit any body, a pack's model too. */

import { glowing } from "../../voxels/mod.ts";
import { type Figure, figureOf } from "../figures/figure.ts";
import { Dye, dye, type Painter } from "../figures/sculpt.ts";
import { Bone, type Point } from "../figures/skeleton.ts";

export interface Halo {
  readonly figure: Figure;
  readonly colour: number;
  /** What it follows, and its place and the size of its voxels, in the voxels of the body. */
  readonly bone: Bone;
  readonly at: Point;
  readonly size: number;
  /** How high it reaches, if a name plate must clear it. */
  readonly heightTiles?: number;
}

const LIGHT = glowing(dye(Dye.Gear));
const DIM_LIGHT = glowing(dye(Dye.Gear, 0.8));
const SPARK = glowing(0xffffff);

function light(carve: (chisel: Painter) => void): Figure {
  return figureOf({ voxelsPerTile: 1, carve: (sculpture) => carve(sculpture.on(Bone.Root)) });
}

const CROWN = light((crown) => {
  crown.box(0, 5, 0, 3, -5, 5, LIGHT).tint(0, 5, 0, 1, -5, 5, DIM_LIGHT)
    .tint(0, 4, 0, 3, -4, 4, DIM_LIGHT).carve(0, 3, 0, 3, -3, 3);
  for (const z of [-5, 3]) {
    crown.box(3, 5, 3, 6, z, z + 2, LIGHT).box(3, 5, 6, 7, z, z + 2, SPARK)
      .box(0, 1, 3, 4, z, z + 2, LIGHT);
  }
  crown.box(3, 5, 3, 4, -1, 1, LIGHT);
});

const MOTES = light(({ lopsided }) => {
  for (let mote = 0; mote < 9; mote++) {
    const [x, z] = [Math.sin, Math.cos].map((along) => Math.round(along(mote * 2.4) * 11));
    const y = 4 + mote * 2;
    lopsided.box(x, x + 1, y, y + 1, z, z + 1, mote % 3 === 1 ? SPARK : LIGHT);
  }
});

/** Hovers over its head, or over all of it if it has none. */
export function crownOver({ sculpture, radiusTiles, voxelTiles }: Figure, colour: number): Halo {
  const bone = sculpture.uses(Bone.Head) ? Bone.Head : Bone.Root;
  const [low, high] = sculpture.bounds(bone === Bone.Head ? bone : undefined);
  const size = radiusTiles / voxelTiles / 15;
  const at = [0, high[1] + size, (low[2] + high[2]) / 2] as const;
  const heightTiles = (at[1] + CROWN.heightTiles * size) * voxelTiles;
  return { figure: CROWN, colour, bone, at, size, heightTiles };
}

export function motesAround({ radiusTiles, voxelTiles }: Figure, colour: number): Halo {
  const size = Math.max(radiusTiles, 0.6) / voxelTiles / 7.5;
  return { figure: MOTES, colour, bone: Bone.Root, at: [0, 0, 0], size };
}
