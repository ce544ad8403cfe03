import { BufferAttribute, BufferGeometry, type ShaderMaterial } from "three";
import { Instances } from "../instances.ts";
import { PAGE_QUADS } from "./quad_store.ts";

/** A list of a `QuadStore`'s pages, written anew each frame and drawn in one call. */
export class PageBatch extends Instances {
  constructor(material: ShaderMaterial) {
    super(pageGeometry(), material, { page: 3 });
  }

  /** `x` and `z` are the corner of the pages' chunk, in tiles. */
  add(pages: readonly number[], x: number, z: number): void {
    for (const page of pages) {
      const at = this.push();
      this.floats[at] = page;
      this.floats[at + 1] = x;
      this.floats[at + 2] = z;
    }
  }
}

/** One page. A vertex's `position` is its corner's u and v, and its rectangle's place in the page. */
function pageGeometry(): BufferGeometry {
  const corners: number[] = [];
  const indices: number[] = [];
  for (let quad = 0; quad < PAGE_QUADS; quad++) {
    corners.push(0, 0, quad, 1, 0, quad, 0, 1, quad, 1, 1, quad);
    for (const corner of [0, 1, 2, 2, 1, 3]) indices.push(quad * 4 + corner);
  }
  return new BufferGeometry().setIndex(indices)
    .setAttribute("position", new BufferAttribute(new Float32Array(corners), 3));
}
