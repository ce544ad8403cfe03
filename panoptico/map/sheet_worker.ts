/** Paints sheets of the map from the shared terrain, so that the page never waits for one. */

import { BLOCKS_PER_TILE, CHUNK_TILES } from "../../shared/constants.ts";
import { createTerrain, paintMap, SPECIES, type Terrain } from "../../shared/terrain/mod.ts";
import type { Biome } from "../../shared/terrain/types.ts";

export interface SheetRequest {
  readonly key: string;
  readonly biome: Biome;
  readonly seed: number;
  /** The north-west corner, in tiles. */
  readonly x: number;
  readonly z: number;
  readonly tilesPerPixel: number;
  readonly sidePixels: number;
}

export interface Sheet {
  readonly key: string;
  readonly picture: ImageBitmap;
}

/** From farther off a tree is a speck, and not worth planting the whole island for. */
const TREES_FROM_TILES_PER_PIXEL = 0.5;
const CROWN_TILES = 1.5;

let terrain: Terrain | undefined;

function paintTrees(
  context: OffscreenCanvasRenderingContext2D,
  terrain: Terrain,
  { x, z, tilesPerPixel, sidePixels }: SheetRequest,
): void {
  const sideTiles = sidePixels * tilesPerPixel;
  context.scale(1 / tilesPerPixel, 1 / tilesPerPixel);
  context.fillStyle = "rgb(16 70 44 / 0.45)";
  for (let south = 0; south < sideTiles; south += CHUNK_TILES) {
    for (let east = 0; east < sideTiles; east += CHUNK_TILES) {
      const { plants } = terrain.chunk((x + east) / CHUNK_TILES, (z + south) / CHUNK_TILES);
      for (const { species, column, row } of plants) {
        if (SPECIES[species].resource !== "wood") continue;
        const [left, top] = [column / BLOCKS_PER_TILE - x, row / BLOCKS_PER_TILE - z];
        context.fillRect(left - CROWN_TILES / 3, top - CROWN_TILES / 3, CROWN_TILES, CROWN_TILES);
      }
    }
  }
}

self.onmessage = ({ data: request }: MessageEvent<SheetRequest>) => {
  const { key, biome, seed, x, z, tilesPerPixel, sidePixels } = request;
  terrain ??= createTerrain(biome, seed);
  const view = { x, z, tilesPerPixel, widthPixels: sidePixels, heightPixels: sidePixels };
  const canvas = new OffscreenCanvas(sidePixels, sidePixels);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.putImageData(new ImageData(paintMap(terrain, view), sidePixels), 0, 0);
  if (tilesPerPixel <= TREES_FROM_TILES_PER_PIXEL) paintTrees(context, terrain, request);
  const picture = canvas.transferToImageBitmap();
  self.postMessage({ key, picture } satisfies Sheet, { transfer: [picture] });
};
