import { type Brush, VoxelModel } from "../voxels/mod.ts";

export type Triple = readonly [number, number, number];

/** The sizes of voxel that props are painted in. A block is the size of the terrain's. */
export const BLOCK = 0.5;
export const HALF_BLOCK = 0.25;
export const QUARTER_BLOCK = 0.125;

/** A model with a scale and a place. A prop is a few of these, which need not share a scale. */
export interface PropPart {
  readonly model: VoxelModel;
  readonly voxelTiles: number;
  /** Where the middle of its base is, in tiles from the middle of the prop's footprint. */
  readonly offset?: Triple;
  /** How it moves: see `Motion`. */
  readonly part?: number;
}

/**
 * Paints a piece in voxels counted from the corner of its footprint. Eaves and branches may hang
 * over that by `margin` on every side.
 */
export class Sketch implements PropPart {
  readonly model: VoxelModel;

  constructor(
    readonly voxelTiles: number,
    readonly width: number,
    height: number,
    readonly depth: number,
    readonly margin: number = 0,
  ) {
    this.model = new VoxelModel(width + 2 * margin, height, depth + 2 * margin);
  }

  set(x: number, y: number, z: number, brush: Brush): this {
    return this.box(x, y, z, 1, 1, 1, brush);
  }

  box(x: number, y: number, z: number, w: number, h: number, d: number, brush: Brush): this {
    this.model.box(x + this.margin, y, z + this.margin, w, h, d, this.#shifted(brush));
    return this;
  }

  /** An ellipsoid that is round from above. */
  blob([x, y, z]: Triple, radius: number, radiusY: number, brush: Brush): this {
    const { margin } = this;
    this.model.ellipsoid(x + margin, y, z + margin, radius, radiusY, radius, this.#shifted(brush));
    return this;
  }

  cone([x, y, z]: Triple, radius: number, topRadius: number, height: number, brush: Brush): this {
    const { margin } = this;
    this.model.cylinder(x + margin, y, z + margin, radius, height, this.#shifted(brush), topRadius);
    return this;
  }

  line(from: Triple, to: Triple, brush: Brush, thickness = 1): this {
    const shift = ([x, y, z]: Triple): Triple => [x + this.margin, y, z + this.margin];
    this.model.line(shift(from), shift(to), this.#shifted(brush), thickness);
    return this;
  }

  /** A box without its four upright edges. */
  pillar(x: number, y: number, z: number, w: number, h: number, d: number, brush: Brush): this {
    return this.box(x + 1, y, z, w - 2, h, d, brush).box(x, y, z + 1, w, h, d - 2, brush);
  }

  /** Repaints the voxels that are open to the sky, from a level up: snow, or moss. */
  cap(fromY: number, brush: Brush): this {
    const { model } = this;
    for (let z = 0; z < model.depth; z++) {
      for (let x = 0; x < model.width; x++) {
        let y = model.height - 1;
        while (y >= fromY && model.get(x, y, z) === undefined) y--;
        if (y >= fromY) model.set(x, y, z, this.#shifted(brush));
      }
    }
    return this;
  }

  #shifted(brush: Brush): Brush {
    if (typeof brush !== "function") return brush;
    return (x, y, z) => brush(x - this.margin, y, z - this.margin);
  }
}

/** A number from 0 to 1 that looks random, and is always the same for the same three integers. */
export function scatter(a: number, b = 0, c = 0): number {
  const bits = Math.imul(a + 0x632b, 0x2c1b3c6d) ^ Math.imul(b, 0x297a2d39) ^
    Math.imul(c, 0x5bd1e995);
  return (Math.imul(bits ^ bits >>> 15, 0x85ebca6b) >>> 8) / 0x1000000;
}

/** Points spread round a circle, a little unevenly. */
export function around(count: number, seed: number): { x: number; z: number; luck: number }[] {
  return Array.from({ length: count }, (_, index) => {
    const radians = (index + scatter(seed, index) * 0.5) / count * 2 * Math.PI + seed;
    return { x: Math.sin(radians), z: Math.cos(radians), luck: scatter(seed, index, 1) };
  });
}
