/** The pieces of a structure that move. The vertex shader moves them, so they share its draw call. */

import { glowing, VoxelModel } from "../../voxels/mod.ts";
import { HALF_BLOCK, type PropPart, QUARTER_BLOCK, type Triple } from "../sketch.ts";

/** A piece's `part`. Each puff of a plume has its own, counting up from `Smoke`. */
export enum Motion {
  Still,
  Afloat,
  Flame,
  /** Turns about the z axis, so whatever has sails faces south. */
  Sails,
  Smoke,
}

export const SAILS_VOXELS = 45;
const PUFFS = 6;

export const MOTION_POSE = /* glsl */ `
float seconds = uSeconds * min(uWind, 1.0);
if (cell.w == ${Motion.Afloat}.0) {
  local.y += sin(seconds * 1.1 + local.z * 0.12) * 0.07 + sin(seconds * 0.7 + local.x * 0.2) * 0.04;
} else if (cell.w == ${Motion.Flame}.0) {
  float lick = sin(seconds * 9.0 + local.x * 5.0) + sin(seconds * 13.7 + local.z * 6.0);
  local.y += cell.y * lick * 0.012;
  local.x += cell.y * sin(seconds * 6.0 + local.y * 4.0) * 0.008;
} else if (cell.w == ${Motion.Sails}.0) {
  vec2 arm = (cell.xy - ${SAILS_VOXELS / 2}) * ${HALF_BLOCK};
  float turnCos = cos(seconds * 0.45 + 0.6), turnSin = sin(seconds * 0.45 + 0.6);
  local.xy += mat2(turnCos, turnSin, -turnSin, turnCos) * arm - arm;
} else if (cell.w >= ${Motion.Smoke}.0) {
  vec3 corner = (cell.xyz - 0.5) * ${HALF_BLOCK};
  float age = fract(seconds * 0.14 + cell.w / ${PUFFS}.0);
  local += corner * (sin(age * 3.1416) * 2.6 - 1.0);
  local += vec3(age * age * 2.0 + sin(cell.w * 2.4) * age * 0.5, age * 4.5, cos(cell.w * 2.4) * age * 0.5);
  glow = 0.45 - 0.35 * uStars;
}
`;

export function smoke(offset: Triple): PropPart[] {
  const model = new VoxelModel(1, 1, 1).set(0, 0, 0, 0xe4e2e2);
  return Array.from(
    { length: PUFFS },
    (_, puff) => ({ model, voxelTiles: HALF_BLOCK, offset, part: Motion.Smoke + puff }),
  );
}

export function flame(offset: Triple, radiusTiles: number): PropPart {
  const heat = [0xf4501e, 0xff8424, 0xffb830, 0xffe070];
  const model = new VoxelModel(8, 11, 8);
  for (const [x, z, radius, height] of [[4, 4, 3.2, 10], [2, 5, 1.8, 6], [6, 3, 1.8, 7]]) {
    model.cylinder(x, 0, z, radius, height, (_x, y) => glowing(heat[Math.min(3, y >> 1)]), 0.8);
  }
  return { model, voxelTiles: QUARTER_BLOCK * radiusTiles * 2, offset, part: Motion.Flame };
}
