/** Paints maps straight from the terrain, with north at the top and light from the north-west. */

import { BLOCKS_PER_TILE } from "../constants.ts";
import { clamp, mix } from "./noise.ts";
import { SEA_LEVEL_BLOCKS, SURFACES } from "./surfaces.ts";
import type { Biome, Terrain } from "./types.ts";

/** A rectangle of pixels, whose north-west corner is at `x`, `z`. It may reach past the island. */
export interface MapView {
  readonly x: number;
  readonly z: number;
  readonly widthPixels: number;
  readonly heightPixels: number;
  readonly tilesPerPixel: number;
}

/** The colour of the open sea, as 0xRRGGBB, for whatever lies round a map. */
export const MAP_SEA_COLOURS: Readonly<Record<Biome, number>> = {
  forest: 0x1d6f96,
  desert: 0x1a7c9c,
  ice: 0x24527e,
};
const SHALLOWS_COLOUR = 0x6fd8d0;
const ROOF_COLOUR = 0xb4553a;

/** Returns RGBA bytes, row by row. Maps of neighbouring rectangles join without a seam. */
export function paintMap(terrain: Terrain, view: MapView): Uint8ClampedArray<ArrayBuffer> {
  const { widthPixels, heightPixels } = view;
  const pixels = new Uint8ClampedArray(widthPixels * heightPixels * 4);
  const blocksPerPixel = view.tilesPerPixel * BLOCKS_PER_TILE;
  const blockAt = (tiles: number, pixel: number): number =>
    Math.floor(tiles * BLOCKS_PER_TILE + (pixel + 0.5) * blocksPerPixel);
  const sea = MAP_SEA_COLOURS[terrain.biome];
  const above = Uint8Array.from(
    { length: widthPixels },
    (_, x) => terrain.heightAt(blockAt(view.x, x), blockAt(view.z, -1)),
  );
  for (let y = 0; y < heightPixels; y++) {
    const row = blockAt(view.z, y);
    let left = terrain.heightAt(blockAt(view.x, -1), row);
    for (let x = 0; x < widthPixels; x++) {
      const column = blockAt(view.x, x);
      const height = terrain.heightAt(column, row);
      const at = (y * widthPixels + x) * 4;
      if (height < SEA_LEVEL_BLOCKS) {
        const shallowness = (height - 1) / (SEA_LEVEL_BLOCKS - 2);
        put(pixels, at, sea, SHALLOWS_COLOUR, shallowness * shallowness);
      } else {
        const slope = (2 * height - left - above[x]) / Math.max(blocksPerPixel, 2);
        const { top } = SURFACES[terrain.surfaceAt(column, row)];
        const light = clamp(slope * 0.3, -0.5, 0.35);
        put(pixels, at, top, light > 0 ? 0xfff6d8 : 0x1c2c48, Math.abs(light));
      }
      above[x] = left = height;
    }
  }
  paintStructures(terrain, view, pixels);
  return pixels;
}

function paintStructures(terrain: Terrain, view: MapView, pixels: Uint8ClampedArray): void {
  const pixelAt = (block: number, tiles: number, limit: number): number =>
    clamp(Math.floor((block / BLOCKS_PER_TILE - tiles) / view.tilesPerPixel + 0.5), 0, limit);
  for (const { column, row, widthBlocks, depthBlocks } of terrain.layout.structures) {
    const east = pixelAt(column + widthBlocks, view.x, view.widthPixels);
    const ridge = pixelAt(row + depthBlocks / 2, view.z, view.heightPixels);
    const south = pixelAt(row + depthBlocks, view.z, view.heightPixels);
    for (let y = pixelAt(row, view.z, view.heightPixels); y < south; y++) {
      for (let x = pixelAt(column, view.x, view.widthPixels); x < east; x++) {
        put(pixels, (y * view.widthPixels + x) * 4, ROOF_COLOUR, 0x301820, y < ridge ? 0 : 0.3);
      }
    }
  }
}

/** Writes a blend of two colours. */
function put(pixels: Uint8ClampedArray, at: number, from: number, to: number, share: number): void {
  pixels[at] = mix(from >> 16, to >> 16, share);
  pixels[at + 1] = mix(from >> 8 & 255, to >> 8 & 255, share);
  pixels[at + 2] = mix(from & 255, to & 255, share);
  pixels[at + 3] = 255;
}
