import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from "three";
import { PAGE_QUADS } from "./quad_store.ts";

const FIRST_CAPACITY = 256;
/** The page, and x and z of its chunk's corner in tiles. */
const PAGE_FLOATS = 3;

/** A list of a `QuadStore`'s pages, written anew each frame and drawn in one call. */
export class PageBatch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  #pages = new Float32Array(FIRST_CAPACITY * PAGE_FLOATS);
  #count = 0;

  constructor(material: Material) {
    this.mesh = new Mesh(createGeometry(this.#pages), material);
    this.mesh.frustumCulled = false;
  }

  begin(): void {
    this.#count = 0;
  }

  add(pages: readonly number[], x: number, z: number): void {
    for (const page of pages) {
      const at = this.#count++ * PAGE_FLOATS;
      if (at === this.#pages.length) this.#grow();
      this.#pages[at] = page;
      this.#pages[at + 1] = x;
      this.#pages[at + 2] = z;
    }
  }

  end(): void {
    const attribute = this.mesh.geometry.getAttribute("page") as InstancedBufferAttribute;
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, this.#count * PAGE_FLOATS);
    attribute.needsUpdate = true;
    this.mesh.geometry.instanceCount = this.#count;
    this.mesh.visible = this.#count > 0;
  }

  #grow(): void {
    const old = this.#pages;
    this.#pages = new Float32Array(old.length * 2);
    this.#pages.set(old);
    this.mesh.geometry.dispose();
    this.mesh.geometry = createGeometry(this.#pages);
  }
}

/** One page. A vertex's `position` is its corner's u and v, and its rectangle's place in the page. */
function createGeometry(pages: Float32Array): InstancedBufferGeometry {
  const corners: number[] = [];
  const indices: number[] = [];
  for (let quad = 0; quad < PAGE_QUADS; quad++) {
    corners.push(0, 0, quad, 1, 0, quad, 0, 1, quad, 1, 1, quad);
    for (const corner of [0, 1, 2, 2, 1, 3]) indices.push(quad * 4 + corner);
  }
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(indices);
  geometry.setAttribute("position", new BufferAttribute(new Float32Array(corners), 3));
  geometry.setAttribute(
    "page",
    new InstancedBufferAttribute(pages, PAGE_FLOATS).setUsage(DynamicDrawUsage),
  );
  geometry.instanceCount = 0;
  return geometry;
}
