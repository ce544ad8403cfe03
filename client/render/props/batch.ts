import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";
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

/** x, y, z, turn; red, green, blue, scale; lean. */
const FLOATS = 9;
const FIRST_CAPACITY = 64;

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
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  #buffer: InstancedInterleavedBuffer;
  #count = 0;

  constructor(shape: BufferGeometry, material: ShaderMaterial) {
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex(shape.index);
    geometry.attributes = { ...shape.attributes };
    geometry.boundingBox = shape.boundingBox;
    geometry.boundingSphere = shape.boundingSphere;
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.mesh.visible = false;
    this.#buffer = this.#attach(new Float32Array(FIRST_CAPACITY * FLOATS));
  }

  add({ x, y, z, turnRadians, scale, tint }: Placement, growth = 1, leanRadians = 0): void {
    if (this.#count === this.#buffer.count) this.#grow();
    const floats = this.#buffer.array;
    const at = this.#count++ * FLOATS;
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

  /** Shows what was added since the last flush, and nothing else. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.#count;
    this.mesh.visible = this.#count > 0;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#count * FLOATS);
    this.#buffer.needsUpdate = true;
    this.#count = 0;
  }

  #grow(): void {
    const floats = new Float32Array(this.#buffer.array.length * 2);
    floats.set(this.#buffer.array);
    // Disposing frees the old buffer, and makes three.js count the instances again.
    this.mesh.geometry.dispose();
    this.#buffer = this.#attach(floats);
  }

  #attach(floats: Float32Array): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(floats, FLOATS).setUsage(DynamicDrawUsage);
    this.mesh.geometry.setAttribute("place", new InterleavedBufferAttribute(buffer, 4, 0))
      .setAttribute("dye", new InterleavedBufferAttribute(buffer, 4, 4))
      .setAttribute("lean", new InterleavedBufferAttribute(buffer, 1, 8));
    return buffer;
  }
}
