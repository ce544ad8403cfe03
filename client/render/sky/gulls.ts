import { Mesh } from "three";
import type { Spot } from "../../../shared/terrain/types.ts";
import { SEA_TILES, type Shading } from "../shading/mod.ts";
import { meshParts, VoxelModel } from "../voxels/mod.ts";

const GULLS = 7;

/** Each gull has a circle, height and pace of its own, and glides between bouts of flapping. */
const FLIGHT_GLSL = /* glsl */ `
  glow = 0.5 - uStars;
  float gull = cell.w;
  float radius = 9.0 + gull * 3.0;
  float turn = gull * 2.4 + uSeconds * 4.5 / radius;
  float beat = sin(uSeconds * 8.0 + gull) * smoothstep(0.0, 0.5, sin(uSeconds * 0.6 + gull * 2.0));
  local.y += abs(local.x) * (0.3 + 0.6 * beat) + local.x * 0.25;
  vec3 outward = vec3(cos(turn), 0.0, sin(turn));
  vec3 place = outward * radius + vec3(0.0, 12.0 + mod(gull * 2.7, 6.0) + sin(turn * 2.0), 0.0);
  placement *= mat4(outward, 0.0, 0.0, 1.0, 0.0, 0.0, -outward.z, 0.0, outward.x, 0.0, place, 1.0);
`;

/** A flock that wheels over a spot. */
export function createGulls(shading: Shading, over: Spot): Mesh {
  const model = new VoxelModel(13, 2, 8)
    .box(0, 1, 2, 2, 1, 2, 0x4a5468)
    .box(2, 1, 2, 4, 1, 3, 0xf0f4fa)
    .box(6, 0, 0, 1, 2, 7, 0xffffff)
    .set(6, 1, 7, 0xffb030)
    .mirror();
  const gulls = new Mesh(
    meshParts(Array.from({ length: GULLS }, (_, part) => ({ model, voxelTiles: 0.12, part }))),
    shading.voxelMaterial({ pose: FLIGHT_GLSL }),
  );
  gulls.position.set(over.x, SEA_TILES, over.z);
  gulls.frustumCulled = false;
  return gulls;
}
