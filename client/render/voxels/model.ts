/** A colour as `0xRRGGBB`, with the finishes of `glowing`, `swaying` and `dyed` in higher bits. */
export type Paint = number;

/** One paint, or one chosen per voxel. `null` carves the voxel away; `undefined` leaves it. */
export type Brush = Paint | null | ((x: number, y: number, z: number) => Paint | null | undefined);

export const GLOWING = 1 << 24;
export const SWAYING = 1 << 25;
export const DYED = 1 << 26;
/** Tells black from empty. */
const FILLED = 1 << 27;

/** The mesh stores a voxel's place in bytes. */
const MAX_SIDE = 255;

/** Shines by itself, in sun and shadow alike. */
export function glowing(paint: Paint): Paint {
  return paint | GLOWING;
}

/** Foliage: it moves in the wind, the more the higher it is, and light passes through it. */
export function swaying(paint: Paint): Paint {
  return paint | SWAYING;
}

/** Multiplied by the instance's colour. */
export function dyed(paint: Paint): Paint {
  return paint | DYED;
}

/** The blend of two colours, with the finish of the first. */
export function blend(from: Paint, to: Paint, share: number): Paint {
  let paint = from & ~0xffffff;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = from >> shift & 255;
    paint |= Math.round(start + ((to >> shift & 255) - start) * share) << shift;
  }
  return paint;
}

/** A box of voxels to paint in. y is up and +z is the front. Strokes are clipped to the box. */
export class VoxelModel {
  readonly #cells: Int32Array;

  constructor(readonly width: number, readonly height: number, readonly depth: number) {
    for (const side of [width, height, depth]) {
      if (!Number.isInteger(side) || side < 1 || side > MAX_SIDE) {
        throw new RangeError(`A voxel model's side must be 1 to ${MAX_SIDE} voxels, not ${side}`);
      }
    }
    this.#cells = new Int32Array(width * height * depth);
  }

  /** The paint of a voxel; undefined where there is none. */
  get(x: number, y: number, z: number): Paint | undefined {
    if (!this.#holds(x, y, z)) return undefined;
    const cell = this.#cells[(y * this.depth + z) * this.width + x];
    return cell === 0 ? undefined : cell & ~FILLED;
  }

  set(x: number, y: number, z: number, brush: Brush): this {
    x = Math.floor(x), y = Math.floor(y), z = Math.floor(z);
    if (!this.#holds(x, y, z)) return this;
    const paint = typeof brush === "function" ? brush(x, y, z) : brush;
    if (paint === undefined) return this;
    this.#cells[(y * this.depth + z) * this.width + x] = paint === null ? 0 : paint | FILLED;
    return this;
  }

  /** From a lowest corner and a size. */
  box(
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    depth: number,
    brush: Brush,
  ): this {
    for (let up = 0; up < height; up++) {
      for (let along = 0; along < depth; along++) {
        for (let across = 0; across < width; across++) {
          this.set(x + across, y + up, z + along, brush);
        }
      }
    }
    return this;
  }

  /** The voxels whose middles lie inside. The middle of voxel 0 is at 0.5. */
  ellipsoid(
    x: number,
    y: number,
    z: number,
    radiusX: number,
    radiusY: number,
    radiusZ: number,
    brush: Brush,
  ): this {
    for (let level = Math.floor(y - radiusY); level < y + radiusY; level++) {
      const shrink = Math.sqrt(Math.max(0, 1 - ((level + 0.5 - y) / radiusY) ** 2));
      this.#disc(x, level, z, radiusX * shrink, radiusZ * shrink, brush);
    }
    return this;
  }

  /** Upright, from level `y`. A smaller `topRadius` makes it a cone. */
  cylinder(
    x: number,
    y: number,
    z: number,
    radius: number,
    height: number,
    brush: Brush,
    topRadius: number = radius,
  ): this {
    for (let up = 0; up < height; up++) {
      const reach = radius + (topRadius - radius) * up / Math.max(1, height - 1);
      this.#disc(x, y + up, z, reach, reach, brush);
    }
    return this;
  }

  /** From one voxel to another, both included. */
  line(
    from: readonly [number, number, number],
    to: readonly [number, number, number],
    brush: Brush,
    thickness = 1,
  ): this {
    const steps = Math.ceil(Math.max(1, ...from.map((start, axis) => Math.abs(to[axis] - start))));
    for (let step = 0; step <= steps; step++) {
      const [x, y, z] = from.map((start, axis) =>
        Math.round(start + (to[axis] - start) * step / steps - (thickness - 1) / 2)
      );
      this.box(x, y, z, thickness, thickness, thickness, brush);
    }
    return this;
  }

  /** Copies another model in, with its lowest corner at a place. */
  stamp(other: VoxelModel, x: number, y: number, z: number): this {
    const copy: Brush = (atX, atY, atZ) => other.get(atX - x, atY - y, atZ - z);
    return this.box(x, y, z, other.width, other.height, other.depth, copy);
  }

  /** Replaces the half with the higher x by the mirror image of the other. */
  mirror(): this {
    const half = this.width >> 1;
    const copy: Brush = (x, y, z) => this.get(this.width - 1 - x, y, z) ?? null;
    return this.box(this.width - half, 0, 0, half, this.height, this.depth, copy);
  }

  /** Gives each voxel that is there a new paint. */
  repaint(choose: (paint: Paint, x: number, y: number, z: number) => Paint | null): this {
    return this.box(0, 0, 0, this.width, this.height, this.depth, (x, y, z) => {
      const paint = this.get(x, y, z);
      return paint === undefined ? undefined : choose(paint, x, y, z);
    });
  }

  /**
   * A stand-in for the distance, with one voxel for each cube of `factor` a side that is at least
   * `minShare` full. It takes the cube's highest paint, which is the one mostly seen.
   */
  coarsen(factor: number, minShare = 0.25): VoxelModel {
    const [width, height, depth] = [this.width, this.height, this.depth]
      .map((side) => Math.ceil(side / factor));
    const cube = factor ** 3;
    return new VoxelModel(width, height, depth).box(0, 0, 0, width, height, depth, (x, y, z) => {
      let filled = 0;
      let highest: Paint | undefined;
      for (let at = 0; at < cube; at++) {
        const paint = this.get(
          x * factor + at % factor,
          y * factor + Math.floor(at / factor / factor),
          z * factor + Math.floor(at / factor) % factor,
        );
        if (paint === undefined) continue;
        filled++;
        highest = paint;
      }
      return filled >= cube * minShare ? highest : undefined;
    });
  }

  #holds(x: number, y: number, z: number): boolean {
    return x >= 0 && y >= 0 && z >= 0 && x < this.width && y < this.height && z < this.depth;
  }

  #disc(x: number, y: number, z: number, radiusX: number, radiusZ: number, brush: Brush): void {
    for (let along = Math.floor(z - radiusZ); along < z + radiusZ; along++) {
      for (let across = Math.floor(x - radiusX); across < x + radiusX; across++) {
        const reach = ((across + 0.5 - x) / radiusX) ** 2 + ((along + 0.5 - z) / radiusZ) ** 2;
        if (reach <= 1) this.set(across, y, along, brush);
      }
    }
  }
}
