/** Draws the ground alone over a background that no ground resembles, and counts what shows of it. */

import { Color, Frustum, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { buildPiece } from "../../client/render/ground/build_piece.ts";
import { GroundLayer } from "../../client/render/ground/mod.ts";
import { QUALITIES } from "../../client/render/quality.ts";
import { LOOKS, Shading } from "../../client/render/shading/mod.ts";
import { CHUNK_COLUMNS, CHUNK_TILES } from "../../shared/constants.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";

const PIXELS = 384;
const QUALITY = { ...QUALITIES.lowest, viewTiles: 1000 };

/** Circles a spot, looking down from `aboveTiles` at ground that fills the picture. */
function countHoles(terrain: Terrain, spot: Spot, reachChunks: number, aboveTiles: number): number {
  const renderer = new WebGLRenderer();
  renderer.setSize(PIXELS, PIXELS);
  const shading = new Shading();
  shading.setLook(LOOKS.forest);
  shading.setQuality(QUALITY);
  const ground = new GroundLayer(shading);
  const scene = new Scene().add(ground.object);
  scene.background = new Color(0xff00ff);
  const chunkX = Math.floor(spot.x / CHUNK_TILES), chunkZ = Math.floor(spot.z / CHUNK_TILES);
  for (let z = chunkZ - reachChunks; z <= chunkZ + reachChunks; z++) {
    for (let x = chunkX - reachChunks; x <= chunkX + reachChunks; x++) {
      ground.add(buildPiece(terrain, { far: false, x, z }));
    }
  }

  const focus = shading.uniforms.uFocus.value;
  focus.set(spot.x, terrain.heightAt(Math.floor(spot.x * 2), Math.floor(spot.z * 2)) / 2, spot.z);
  const camera = new PerspectiveCamera(35, 1, 0.3, 1000);
  shading.setLens(camera, PIXELS);
  const gl = renderer.getContext(), pixels = new Uint32Array(PIXELS * PIXELS);
  let holes = 0;
  for (let yaw = 0.1; yaw < 2 * Math.PI; yaw += 0.8) {
    camera.position.copy(new Vector3(Math.sin(yaw), 1, Math.cos(yaw)))
      .multiplyScalar(aboveTiles).add(focus);
    camera.lookAt(focus);
    camera.updateMatrixWorld();
    const projection = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    ground.update({
      camera,
      focus,
      frustum: new Frustum().setFromProjectionMatrix(projection),
      shadowFrustum: undefined,
      quality: QUALITY,
      widthPixels: PIXELS,
      heightPixels: PIXELS,
      seconds: 0,
      clockSeconds: 0,
      reducedMotion: true,
    });
    renderer.render(scene, camera);
    gl.readPixels(0, 0, PIXELS, PIXELS, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    holes += pixels.filter((pixel) => pixel === 0xffff00ff).length;
  }
  renderer.dispose();
  return holes;
}

const island = createTerrain("forest", DEFAULT_SEEDS.forest);

/** No two neighbouring columns alike, so that nothing merges. */
function jagged(column: number, row: number): number {
  return 20 + ((column + row) & 1 ? 6 + (column * 7 + row * 3 & 3) : column * 5 + row * 9 & 3);
}

const pincushion: Terrain = {
  ...island,
  heightAt: jagged,
  chunk: (x, z) => ({
    ...island.chunk(x, z),
    heights: new Uint8Array(CHUNK_COLUMNS * CHUNK_COLUMNS)
      .map((_, at) => jagged(at % CHUNK_COLUMNS, Math.floor(at / CHUNK_COLUMNS))),
  }),
};

export const holes = {
  village: (): number => countHoles(island, island.layout.spawn, 3, 16),
  hills: (): number => countHoles(island, island.layout.camps[8], 5, 24),
  densest: (): number => countHoles(pincushion, { x: 520, z: 520 }, 1, 12),
  /** With too little ground to fill the picture, which shows that holes are seen. */
  loneChunk: (): number => countHoles(island, island.layout.spawn, 0, 24),
};
