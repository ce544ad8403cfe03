import type { BufferGeometry, ShaderMaterial } from "three";
import { Instances } from "../instances.ts";
import type { Triple } from "./sketch.ts";

/** Where one copy of a shape stands, in tiles. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly turnRadians: number;
  readonly scale: number;
  readonly tint: Triple;
}

/** For `Shading.voxelMaterial`: places each copy by the attributes that a batch fills. */
export const BATCH_DECLARATIONS = /* glsl */ `
attribute vec4 place, dye;
attribute float lean;
`;
export const BATCH_POSE = /* glsl */ `
float turnCos = cos(place.w), turnSin = sin(place.w), leanCos = cos(lean), leanSin = sin(lean);
placement = mat4(
  turnCos, 0.0, -turnSin, 0.0,
  turnSin * leanSin, leanCos, turnCos * leanSin, 0.0,
  turnSin * leanCos, -leanSin, turnCos * leanCos, 0.0,
  place.xyz, 1.0);
local *= dye.a;
colour *= mix(vec3(1.0), dye.rgb, finish.z);
`;

/** All the copies of one shape, in one draw call. It is filled anew for each frame. */
export class Batch extends Instances {
  constructor(shape: BufferGeometry, material: ShaderMaterial) {
    super(shape, material, { place: 4, dye: 4, lean: 1 });
    this.mesh.visible = false;
  }

  add({ x, y, z, turnRadians, scale, tint }: Placement, growth = 1, leanRadians = 0): void {
    const at = this.push();
    const { floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
    floats[at + 3] = turnRadians;
    floats[at + 4] = tint[0];
    floats[at + 5] = tint[1];
    floats[at + 6] = tint[2];
    floats[at + 7] = scale * growth;
    floats[at + 8] = leanRadians;
  }
}
