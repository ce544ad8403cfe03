import { type Color, DataTexture, LinearFilter, Vector2 } from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { Area, Spot } from "../../../shared/terrain/types.ts";

export const LAMP_MAP_TILES = 256;
/** The map moves in steps of this. */
const STEP_TILES = 32;

/** A pool of light on the ground. */
export interface Pool extends Area {
  readonly groundTiles: number;
  readonly colour: Color;
}

/**
 * The lamplight round the player, so that any number of lamps costs a pixel one look-up. A texel is
 * a tile: its light, and the height in blocks of the ground under its brightest lamp.
 */
export class LampMap {
  readonly #texels = new Uint8ClampedArray(LAMP_MAP_TILES * LAMP_MAP_TILES * 4);
  readonly texture: DataTexture = new DataTexture(
    new Uint8Array(this.#texels.buffer),
    LAMP_MAP_TILES,
    LAMP_MAP_TILES,
  );
  /** Its north-west corner. */
  readonly corner: Vector2 = new Vector2();
  #pools: readonly Pool[] | undefined;

  constructor() {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  /** Paints it again only for another list, or once the player has moved a step. */
  show(pools: readonly Pool[], { x, z }: Spot): void {
    const [west, north] = [x, z]
      .map((tiles) => Math.round(tiles / STEP_TILES) * STEP_TILES - LAMP_MAP_TILES / 2);
    if (pools === this.#pools && west === this.corner.x && north === this.corner.y) return;
    this.#pools = pools;
    this.corner.set(west, north);
    this.#texels.fill(0);
    for (const pool of pools) this.#paint(pool);
    this.texture.needsUpdate = true;
  }

  #paint({ x, z, radiusTiles, groundTiles, colour }: Pool): void {
    const texels = this.#texels;
    const [east, south] = [x - this.corner.x - 0.5, z - this.corner.y - 0.5];
    // The rim stays dark, because it is what the land beyond the map reads.
    const first = (middle: number): number => Math.max(1, Math.floor(middle - radiusTiles));
    const last = (middle: number): number => Math.min(LAMP_MAP_TILES - 2, middle + radiusTiles + 1);
    for (let row = first(south); row <= last(south); row++) {
      for (let column = first(east); column <= last(east); column++) {
        const at = (row * LAMP_MAP_TILES + column) * 4;
        const near = Math.max(0, 1 - Math.hypot(column - east, row - south) / radiusTiles);
        const light = near * near * (3 - 2 * near) * 255;
        if (light * colour.g >= texels[at + 1]) texels[at + 3] = groundTiles * BLOCKS_PER_TILE;
        texels[at] += light * colour.r * (1 - texels[at] / 255);
        texels[at + 1] += light * colour.g * (1 - texels[at + 1] / 320);
        texels[at + 2] += light * colour.b * (1 - texels[at + 2] / 400);
      }
    }
  }
}
