import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { Area } from "../../../shared/terrain/types.ts";
import type { Stage } from "../stage.ts";
import { DECAL_SHADERS, type Pattern } from "./decal_glsl.ts";

const MAX_STRIPS = 4096;
/** The shaders' `strip`, `circle` and `look`. */
const FIELDS = 10;
const COLUMN_TILES = 1 / BLOCKS_PER_TILE;

/**
 * Round pictures on the ground, in one draw call, laid anew for every frame. Each is cut into
 * strips of columns of one height, so that it climbs terraces as paint would.
 */
export class Decals {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly #fields = new Float32Array(MAX_STRIPS * FIELDS);
  readonly #buffer = new InstancedInterleavedBuffer(this.#fields, FIELDS);

  constructor(readonly stage: Pick<Stage, "shading" | "groundAt">) {
    const geometry = new InstancedBufferGeometry();
    const corners = new Float32Array([0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0]);
    geometry.setAttribute("position", new BufferAttribute(corners, 3));
    geometry.setIndex([0, 1, 2, 0, 2, 3]);
    this.#buffer.setUsage(DynamicDrawUsage);
    geometry.setAttribute("strip", new InterleavedBufferAttribute(this.#buffer, 4, 0));
    geometry.setAttribute("circle", new InterleavedBufferAttribute(this.#buffer, 4, 4));
    geometry.setAttribute("look", new InterleavedBufferAttribute(this.#buffer, 2, 8));
    this.mesh = new Mesh(
      geometry,
      stage.shading.material({
        ...DECAL_SHADERS,
        transparent: true,
        depthWrite: false,
        polygonOffset: true,
        polygonOffsetFactor: -1,
        polygonOffsetUnits: -2,
      }),
    );
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 1;
    this.clear();
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.#buffer.needsUpdate = true;
  }

  /** What `phase` means depends on the pattern. Strips beyond the limit are left out. */
  lay(pattern: Pattern, { x, z, radiusTiles }: Area, colour: number, phase: number): void {
    const { geometry } = this.mesh;
    for (let top = columnEdge(z - radiusTiles); top < z + radiusTiles; top += COLUMN_TILES) {
      const middle = top + COLUMN_TILES / 2;
      const nearest = Math.max(0, Math.abs(middle - z) - COLUMN_TILES / 2);
      const halfChord = Math.sqrt(radiusTiles ** 2 - nearest ** 2);
      let left = columnEdge(x - halfChord);
      while (left < x + halfChord && geometry.instanceCount < MAX_STRIPS) {
        const y = this.stage.groundAt(left + COLUMN_TILES / 2, middle);
        let right = left + COLUMN_TILES;
        while (
          right < x + halfChord && this.stage.groundAt(right + COLUMN_TILES / 2, middle) === y
        ) {
          right += COLUMN_TILES;
        }
        const strip = [left, y, top, right - left, x, z, radiusTiles, pattern, colour, phase];
        this.#fields.set(strip, geometry.instanceCount++ * FIELDS);
        left = right;
      }
    }
  }
}

function columnEdge(tiles: number): number {
  return Math.floor(tiles * BLOCKS_PER_TILE) / BLOCKS_PER_TILE;
}
