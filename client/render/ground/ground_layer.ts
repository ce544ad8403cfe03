import { Box3, Group, Mesh, RingGeometry, type ShaderMaterial, Vector3 } from "three";
import { BLOCKS_PER_TILE, CHUNK_COLUMNS, CHUNK_TILES } from "../../../shared/constants.ts";
import { disposeMeshes } from "../meshes.ts";
import { type Shading, SHADOW_LAYER } from "../shading/mod.ts";
import type { Frame, Layer } from "../stage.ts";
import { FAR_STRIDE, type Piece, type PieceId } from "./build_piece.ts";
import { GROUND_FRAGMENT_GLSL, GROUND_VERTEX_GLSL } from "./ground_glsl.ts";
import { PageBatch } from "./page_batch.ts";
import { createPalette } from "./palette.ts";
import { QuadStore } from "./quad_store.ts";
import {
  SEA_FRAGMENT_GLSL,
  SEA_VERTEX_GLSL,
  SURF_FRAGMENT_GLSL,
  SURF_VERTEX_GLSL,
} from "./sea_glsl.ts";
import { pieceKey, type StreamSink, tilesToChunk } from "./stream.ts";

export const HORIZON_TILES = 3000;

const RESORT_TILES = 8;

interface Placed extends PieceId {
  readonly pages: number[];
  readonly surfPages: number[];
  readonly bounds: Box3;
  readonly heights: Uint8Array | undefined;
}

/** Land and sea, in five draw calls however far the view reaches. */
export class GroundLayer implements Layer, StreamSink {
  readonly object: Group = new Group();
  chunksLoaded = 0;
  chunksDrawn = 0;

  readonly #store = new QuadStore();
  readonly #palette = createPalette();
  readonly #placed = new Map<number, Placed>();
  /** Nearest first, so that the depth test spares the pixels of what is behind. */
  #drawOrder: Placed[] | undefined;
  readonly #sortedFrom = new Vector3();
  readonly #batches: Record<"near" | "far" | "casters" | "surf", PageBatch>;
  readonly #sea: Mesh;

  constructor(shading: Shading) {
    const near = this.#landMaterial(shading, 1);
    const surf = shading.material({
      vertexShader: SURF_VERTEX_GLSL,
      fragmentShader: SURF_FRAGMENT_GLSL,
      uniforms: { uQuads: this.#store.uniform },
      transparent: true,
      depthWrite: false,
    });
    this.#batches = {
      near: new PageBatch(near),
      far: new PageBatch(this.#landMaterial(shading, FAR_STRIDE)),
      casters: new PageBatch(near),
      surf: new PageBatch(surf),
    };
    this.#batches.casters.mesh.layers.set(SHADOW_LAYER);
    this.#batches.casters.mesh.castShadow = true;
    this.#batches.near.mesh.renderOrder = -1;
    this.#batches.far.mesh.renderOrder = 1;
    this.#batches.surf.mesh.renderOrder = -1;
    this.#sea = createSea(shading);
    this.object.add(this.#sea, ...Object.values(this.#batches).map(({ mesh }) => mesh));
  }

  get bytes(): number {
    return this.#store.bytes;
  }

  add({ far, x, z, quads, surf, lowBlocks, highBlocks, chunk }: Piece): void {
    const side = far ? CHUNK_TILES * FAR_STRIDE : CHUNK_TILES;
    const bounds = new Box3(
      new Vector3(x * side, lowBlocks / BLOCKS_PER_TILE, z * side),
      new Vector3((x + 1) * side, highBlocks / BLOCKS_PER_TILE, (z + 1) * side),
    );
    const pages = this.#store.add(quads), surfPages = this.#store.add(surf);
    const placed = { far, x, z, pages, surfPages, bounds, heights: chunk?.heights };
    this.#placed.set(pieceKey(placed), placed);
    this.#drawOrder = undefined;
    if (!far) this.chunksLoaded++;
  }

  remove(id: PieceId): void {
    const { pages, surfPages } = this.#placed.get(pieceKey(id))!;
    this.#store.free([...pages, ...surfPages]);
    this.#placed.delete(pieceKey(id));
    this.#drawOrder = undefined;
    if (!id.far) this.chunksLoaded--;
  }

  /** A column's height in blocks, if its chunk is loaded. */
  heightAt(column: number, row: number): number | undefined {
    const x = Math.floor(column / CHUNK_COLUMNS), z = Math.floor(row / CHUNK_COLUMNS);
    const heights = this.#placed.get(pieceKey({ far: false, x, z }))?.heights;
    return heights?.[row % CHUNK_COLUMNS * CHUNK_COLUMNS + column % CHUNK_COLUMNS];
  }

  update({ frustum, shadowFrustum, focus, quality }: Frame): void {
    const { near, far, casters, surf } = this.#batches;
    this.#sea.visible = quality.rich;
    this.chunksDrawn = 0;
    for (const piece of this.#nearestFirst(focus)) {
      const { x, z } = piece.bounds.min;
      if (piece.far) {
        if (frustum.intersectsBox(piece.bounds)) far.add(piece.pages, x, z);
        continue;
      }
      if (tilesToChunk(focus.x, focus.z, piece.x, piece.z) > quality.viewTiles) continue;
      if (shadowFrustum?.intersectsBox(piece.bounds)) casters.add(piece.pages, x, z);
      if (!frustum.intersectsBox(piece.bounds)) continue;
      near.add(piece.pages, x, z);
      surf.add(piece.surfPages, x, z);
      this.chunksDrawn++;
    }
    for (const batch of Object.values(this.#batches)) batch.flush();
  }

  /** After the WebGL context has come back. */
  restore(): void {
    this.#store.resend();
  }

  dispose(): void {
    disposeMeshes(this.object);
    this.#store.dispose();
    this.#palette.dispose();
  }

  #nearestFirst(focus: Vector3): Placed[] {
    if (this.#drawOrder && focus.distanceTo(this.#sortedFrom) < RESORT_TILES) {
      return this.#drawOrder;
    }
    this.#sortedFrom.copy(focus);
    const remoteness = ({ bounds }: Placed): number => bounds.min.distanceToSquared(focus);
    return this.#drawOrder = [...this.#placed.values()]
      .sort((one, other) => remoteness(one) - remoteness(other));
  }

  #landMaterial(shading: Shading, stride: number): ShaderMaterial {
    return shading.material({
      vertexShader: GROUND_VERTEX_GLSL,
      fragmentShader: GROUND_FRAGMENT_GLSL,
      defines: { BEYOND_VIEW: stride > 1 },
      uniforms: {
        uQuads: this.#store.uniform,
        uPalette: { value: this.#palette },
        uColumnTiles: { value: stride / BLOCKS_PER_TILE },
      },
    });
  }
}

/** A disc that follows the camera, in rings: triangles miles long would lose depth near by. */
function createSea(shading: Shading): Mesh {
  const geometry = new RingGeometry(0, 1, 24, 8).rotateX(-Math.PI / 2);
  const { array, count } = geometry.getAttribute("position");
  const vertex = new Vector3();
  for (let at = 0; at < count * 3; at += 3) {
    vertex.fromArray(array, at).multiplyScalar(HORIZON_TILES * vertex.lengthSq()).toArray(
      array,
      at,
    );
  }
  const material = shading.material({
    vertexShader: SEA_VERTEX_GLSL,
    fragmentShader: SEA_FRAGMENT_GLSL,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
  const sea = new Mesh(geometry, material);
  sea.frustumCulled = false;
  sea.renderOrder = -2;
  return sea;
}
