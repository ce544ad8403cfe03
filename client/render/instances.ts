import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";

const FIRST_CAPACITY = 64;

/** Copies of one shape, drawn in one call. Each has its own values of some shader attributes. */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  count = 0;
  /** Every copy's attributes, in the order of `layout`. It is replaced when it grows. */
  floats: Float32Array = new Float32Array();
  readonly #stride: number;
  #buffer!: InstancedInterleavedBuffer;

  /** `layout` gives the number of floats in each attribute. */
  constructor(
    shape: BufferGeometry,
    material: ShaderMaterial,
    private readonly layout: Readonly<Record<string, number>>,
  ) {
    const { index, attributes, boundingBox, boundingSphere } = shape;
    const parts = { index, attributes: { ...attributes }, boundingBox, boundingSphere };
    this.mesh = new Mesh(Object.assign(new InstancedBufferGeometry(), parts), material);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.#stride = Object.values(layout).reduce((sum, size) => sum + size);
    this.#resize(FIRST_CAPACITY);
    this.upload();
  }

  /** Adds a copy, and gives the place in `floats` at which to write its attributes. */
  push(): number {
    if (this.count === this.#buffer.count) this.#resize(2 * this.count);
    return this.count++ * this.#stride;
  }

  /** Has the next render draw the copies as they are now. */
  upload(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.count * this.#stride);
    if (this.count > 0) this.#buffer.needsUpdate = true;
  }

  /** For a list that is written anew in each frame: uploads it, and begins the next. */
  flush(): void {
    this.upload();
    this.mesh.visible = this.count > 0;
    this.count = 0;
  }

  #resize(capacity: number): void {
    const { geometry } = this.mesh;
    const floats = new Float32Array(capacity * this.#stride);
    floats.set(this.floats);
    this.floats = floats;
    // Disposing frees the old buffer, and makes three.js count the instances again.
    geometry.dispose();
    this.#buffer = new InstancedInterleavedBuffer(floats, this.#stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
      offset += size;
    }
  }
}
