/**
 * Carving figures. All of a figure's parts share one space, in voxels: the origin is on the ground
 * under its middle, y is up and +z is its front. Only the left half (+x) is described: the right
 * is its mirror image. A range `x0, x1` holds the voxels from x0 up to, and not including, x1.
 */

import { dyed, type ModelPart, type Paint, VoxelModel } from "../../voxels/mod.ts";
import { Bone, BONE_COUNT, type Point } from "./skeleton.ts";

/** The colours that are chosen for each body as it is drawn. */
export enum Dye {
  Skin,
  Hair,
  Gear,
}

/** A dye at some brightness, up to 1. Which dye it is is stored in the lowest bits of blue. */
export function dye(which: Dye, brightness = 1): Paint {
  return dyed(Math.round(255 * brightness) * 0x010101 & ~3 | which);
}

interface Stroke {
  readonly from: Point;
  readonly to: Point;
  /** Null carves. */
  readonly paint: Paint | null;
  /** Given a voxel's middle, from -1 to 1 across the stroke's box. */
  readonly holds?: (x: number, y: number, z: number) => boolean;
  /** Colours what is there, and adds nothing. */
  readonly tints?: boolean;
}

type Extent = [x0: number, x1: number, y0: number, y1: number, z0: number, z1: number];
type Painted = [...Extent, paint: Paint];

/** Paints on one bone. */
export class Painter {
  constructor(readonly add: (stroke: Stroke, mirrored: boolean) => void, readonly mirrors = true) {}

  /** Paints only what is described, on either side. */
  get lopsided(): Painter {
    return new Painter(this.add, false);
  }

  box(...box: Painted): this {
    return this.#stroke(box, box[6]);
  }

  /** A box with its edges taken off. */
  pillow(...box: Painted): this {
    const sides = [0, 2, 4].map((at) => box[at + 1] - box[at]);
    const holds = (...at: number[]): boolean =>
      at.filter((along, axis) => Math.abs(along) > 1 - 2 / sides[axis]).length < 2;
    return this.#stroke(box, box[6], { holds });
  }

  /** The ellipsoid that fills a box. */
  ball(...box: Painted): this {
    return this.#stroke(box, box[6], { holds: (x, y, z) => x * x + y * y + z * z <= 1.08 });
  }

  /** The upright cylinder that fills a box. */
  drum(...box: Painted): this {
    return this.#stroke(box, box[6], { holds: (x, _y, z) => x * x + z * z <= 1.05 });
  }

  tint(...box: Painted): this {
    return this.#stroke(box, box[6], { tints: true });
  }

  carve(...extent: Extent): this {
    return this.#stroke(extent, null);
  }

  /** Cubes of a side along a path, which is of their lowest corners. */
  line(paint: Paint, side: number, ...path: Point[]): this {
    path.slice(1).forEach((to, leg) => {
      const from = path[leg];
      const steps = Math.max(1, ...to.map((end, axis) => Math.abs(end - from[axis])));
      for (let step = 0; step <= steps; step++) {
        const [x, y, z] = from.map((at, axis) => Math.round(at + (to[axis] - at) * step / steps));
        this.box(x, x + side, y, y + side, z, z + side, paint);
      }
    });
    return this;
  }

  #stroke(box: Extent | Painted, paint: Paint | null, manner: Partial<Stroke> = {}): this {
    const [x0, x1, y0, y1, z0, z1] = box;
    this.add({ from: [x0, y0, z0], to: [x1, y1, z1], paint, ...manner }, false);
    if (this.mirrors) this.add({ from: [-x1, y0, z0], to: [-x0, y1, z1], paint, ...manner }, true);
    return this;
  }
}

const TWINS: Partial<Record<Bone, Bone>> = {
  [Bone.LeftArm]: Bone.RightArm,
  [Bone.LeftLeg]: Bone.RightLeg,
};

export class Sculpture {
  /** The point that each bone turns about. */
  readonly joints: Point[] = Array.from({ length: BONE_COUNT }, () => [0, 0, 0]);
  readonly #strokes: Stroke[][] = Array.from({ length: BONE_COUNT }, () => []);
  #cast?: VoxelModel;

  /** Paints on a bone, and sets its joint if one is given. A left limb makes the right one too. */
  on(bone: Bone, joint?: Point): Painter {
    const twin = TWINS[bone] ?? bone;
    if (joint) {
      this.joints[twin] = [-joint[0], joint[1], joint[2]];
      this.joints[bone] = joint;
    }
    return new Painter((stroke, mirrored) => this.#strokes[mirrored ? twin : bone].push(stroke));
  }

  /** Makes it one rigid piece, standing on its middle, in place of any strokes. */
  cast(model: VoxelModel): void {
    this.#cast = model;
  }

  /** The paints of its strokes, from the one that covers the most. */
  paints(): Paint[] {
    const areas = new Map<Paint, number>();
    for (const { from, to, paint } of this.#strokes.flat()) {
      const [width, height, depth] = to.map((end, axis) => end - from[axis]);
      const area = width * height + height * depth + depth * width;
      if (paint !== null) areas.set(paint, (areas.get(paint) ?? 0) + area);
    }
    return [...areas].sort((a, b) => b[1] - a[1]).map(([paint]) => paint);
  }

  repaint(choose: (paint: Paint) => Paint): void {
    for (const strokes of this.#strokes) {
      strokes.forEach((it, at) => strokes[at] = { ...it, paint: it.paint && choose(it.paint) });
    }
  }

  uses(bone: Bone): boolean {
    return this.#strokes[bone].length > 0;
  }

  /** The lowest and highest corners of everything painted, or of one bone that it uses. */
  bounds(bone?: Bone): [Point, Point] {
    if (this.#cast) {
      const { width, height, depth } = this.#cast;
      return [[-(width >> 1), 0, -(depth >> 1)], [width + 1 >> 1, height, depth + 1 >> 1]];
    }
    return boundsOf(bone === undefined ? this.#strokes.flat() : this.#strokes[bone]);
  }

  /** One model for each bone in use, whose positions come out in the sculpture's voxels. */
  parts(): ModelPart[] {
    if (this.#cast) {
      const [[left, , back]] = this.bounds();
      return [{ model: this.#cast, part: Bone.Root, voxelTiles: 1, pivot: [-left, 0, -back] }];
    }
    return this.#strokes.flatMap((strokes, part) => {
      if (strokes.length === 0) return [];
      const [low, high] = boundsOf(strokes);
      const model = new VoxelModel(high[0] - low[0], high[1] - low[1], high[2] - low[2]);
      for (const stroke of strokes) apply(stroke, model, low);
      return [{ model, part, voxelTiles: 1, pivot: [-low[0], -low[1], -low[2]] as const }];
    });
  }
}

function boundsOf(strokes: readonly Stroke[]): [Point, Point] {
  const solid = strokes.filter((stroke) => stroke.paint !== null && !stroke.tints);
  const low = (axis: number): number => Math.min(...solid.map(({ from }) => from[axis]));
  const high = (axis: number): number => Math.max(...solid.map(({ to }) => to[axis]));
  return [[low(0), low(1), low(2)], [high(0), high(1), high(2)]];
}

function apply({ from, to, paint, holds, tints }: Stroke, model: VoxelModel, origin: Point): void {
  const [left, bottom, back] = from.map((at, axis) => at - origin[axis]);
  const [width, height, depth] = to.map((at, axis) => at - from[axis]);
  const across = (at: number, side: number): number => (2 * at + 1) / side - 1;
  model.box(left, bottom, back, width, height, depth, (x, y, z) => {
    if (tints && model.get(x, y, z) === undefined) return undefined;
    const inside = !holds ||
      holds(across(x - left, width), across(y - bottom, height), across(z - back, depth));
    return inside ? paint : undefined;
  });
}
