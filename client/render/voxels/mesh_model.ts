import { BufferAttribute, BufferGeometry } from "three";
import { DYED, GLOWING, SWAYING, type VoxelModel } from "./model.ts";
import { cornerLight, evenAlongU, evenAlongV, OPEN_CORNER, packCorners } from "./occlusion.ts";

type Triple = readonly [number, number, number];

export interface MeshOptions {
  /** The side of a voxel. A terrain block is 0.5. */
  readonly voxelTiles: number;
  /** The point of the model, in voxels, that becomes the origin. By default its base's middle. */
  readonly pivot?: Triple;
  /** Added to every position, in tiles. */
  readonly offset?: Triple;
  /** 0..255, which a vertex shader reads as `cell.w`: a bone, for example. */
  readonly part?: number;
  /** Stands on the ground, which darkens its foot and hides its underside. */
  readonly grounded?: boolean;
  /** False for far stand-ins: without corner shading, far more faces merge. */
  readonly occlusion?: boolean;
}

export interface ModelPart extends MeshOptions {
  readonly model: VoxelModel;
}

interface Vertices {
  readonly position: number[];
  readonly normal: number[];
  readonly paint: number[];
  readonly finish: number[];
  readonly cell: number[];
  readonly index: number[];
}

/** The faces of one slice of a model that look one way. u, v and the axis are right-handed. */
interface Slice {
  readonly axis: number;
  readonly sign: number;
  readonly level: number;
  readonly sizeU: number;
  readonly sizeV: number;
  /** `paint * 256 + corners`, or `NO_FACE`. */
  readonly faces: Float64Array;
}

const NO_FACE = -1;
const UNSHADED = packCorners(OPEN_CORNER, OPEN_CORNER, OPEN_CORNER, OPEN_CORNER);

/** Meshes a model greedily, with corner ambient occlusion, for `Shading.voxelMaterial`. */
export function meshModel(model: VoxelModel, options: MeshOptions): BufferGeometry {
  return meshParts([{ model, ...options }]);
}

/**
 * Meshes several models into one geometry. Besides `position` and `normal` it has `paint` (red,
 * green, blue, corner light), `finish` (glowing, swaying, dyed, which corner of its quad) and
 * `cell` (x, y, z, part).
 */
export function meshParts(parts: readonly ModelPart[]): BufferGeometry {
  const out: Vertices = { position: [], normal: [], paint: [], finish: [], cell: [], index: [] };
  for (const part of parts) {
    for (const slice of slicesOf(part)) mergeFaces(slice, part, out);
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(out.position), 3))
    .setAttribute("normal", new BufferAttribute(new Int8Array(out.normal), 4, true))
    .setAttribute("paint", new BufferAttribute(new Uint8Array(out.paint), 4, true))
    .setAttribute("finish", new BufferAttribute(new Uint8Array(out.finish), 4, true))
    .setAttribute("cell", new BufferAttribute(new Uint8Array(out.cell), 4))
    .setIndex(out.index);
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  return geometry;
}

/** The model's paints with a rim of one voxel, so that no neighbour is out of bounds. */
function padded({ model, grounded }: ModelPart): { paints: Int32Array; strides: Triple } {
  const strides: Triple = [1, (model.width + 2) * (model.depth + 2), model.width + 2];
  const paints = new Int32Array(strides[1] * (model.height + 2)).fill(NO_FACE);
  if (grounded) paints.fill(0, 0, strides[1]);
  for (let y = 0; y < model.height; y++) {
    for (let z = 0; z < model.depth; z++) {
      const start = (y + 1) * strides[1] + (z + 1) * strides[2] + 1;
      for (let x = 0; x < model.width; x++) paints[start + x] = model.get(x, y, z) ?? NO_FACE;
    }
  }
  return { paints, strides };
}

function* slicesOf(part: ModelPart): Generator<Slice> {
  const { paints, strides } = padded(part);
  const sizes = [part.model.width, part.model.height, part.model.depth];
  for (let axis = 0; axis < 3; axis++) {
    const sizeU = sizes[(axis + 1) % 3], stepU = strides[(axis + 1) % 3];
    const sizeV = sizes[(axis + 2) % 3], stepV = strides[(axis + 2) % 3];
    const faces = new Float64Array(sizeU * sizeV);
    for (const sign of [1, -1]) {
      for (let level = 0; level < sizes[axis]; level++) {
        faces.fill(NO_FACE);
        for (let v = 0; v < sizeV; v++) {
          for (let u = 0; u < sizeU; u++) {
            const at = (level + 1) * strides[axis] + (u + 1) * stepU + (v + 1) * stepV;
            const front = at + sign * strides[axis];
            if (paints[at] === NO_FACE || paints[front] !== NO_FACE) continue;
            const shaded = part.occlusion !== false && !(paints[at] & GLOWING);
            const corners = shaded ? cornersAt(paints, front, stepU, stepV) : UNSHADED;
            faces[v * sizeU + u] = paints[at] * 256 + corners;
          }
        }
        yield { axis, sign, level, sizeU, sizeV, faces };
      }
    }
  }
}

function cornersAt(paints: Int32Array, front: number, stepU: number, stepV: number): number {
  const filled = (step: number): number => paints[front + step] === NO_FACE ? 0 : 1;
  const corner = (u: number, v: number): number => cornerLight(filled(u), filled(v), filled(u + v));
  return packCorners(
    corner(-stepU, -stepV),
    corner(stepU, -stepV),
    corner(-stepU, stepV),
    corner(stepU, stepV),
  );
}

function mergeFaces(slice: Slice, part: ModelPart, out: Vertices): void {
  const { faces, sizeU, sizeV } = slice;
  for (let at = 0; at < faces.length; at++) {
    const face = faces[at];
    if (face === NO_FACE) continue;
    const u = at % sizeU, v = (at - u) / sizeU;
    let width = 1, height = 1;
    if (evenAlongU(face % 256)) { while (u + width < sizeU && faces[at + width] === face) width++; }
    while (evenAlongV(face % 256) && v + height < sizeV) {
      const start = at + height * sizeU;
      if (faces.subarray(start, start + width).some((other) => other !== face)) break;
      faces.fill(NO_FACE, start, start + width);
      height++;
    }
    addQuad(slice, face, [u, v, width, height], part, out);
    at += width - 1;
  }
}

function addQuad(
  { axis, sign, level }: Slice,
  face: number,
  [u, v, width, height]: readonly number[],
  { model, voxelTiles, pivot, offset, part = 0 }: ModelPart,
  out: Vertices,
): void {
  pivot ??= [model.width / 2, 0, model.depth / 2];
  const paint = Math.floor(face / 256);
  const lights = [0, 2, 4, 6].map((shift) => face % 256 >> shift & 3);
  const first = out.position.length / 3;
  const cell = [0, 0, 0];
  for (let corner = 0; corner < 4; corner++) {
    cell[axis] = sign > 0 ? level + 1 : level;
    cell[(axis + 1) % 3] = u + (corner & 1) * width;
    cell[(axis + 2) % 3] = v + (corner >> 1) * height;
    for (let each = 0; each < 3; each++) {
      out.position.push((cell[each] - pivot[each]) * voxelTiles + (offset?.[each] ?? 0));
      out.normal.push(each === axis ? sign * 127 : 0);
    }
    out.normal.push(0);
    out.cell.push(cell[0], cell[1], cell[2], part);
    out.paint.push(paint >> 16 & 255, paint >> 8 & 255, paint & 255, lights[corner] * 85);
    out.finish.push(paint & GLOWING && 255, paint & SWAYING && 255, paint & DYED && 255, corner);
  }
  // Splitting along the brighter diagonal shades a corner alike however the model is turned.
  const order = lights[0] + lights[3] > lights[1] + lights[2]
    ? [0, 1, 3, 0, 3, 2]
    : [0, 1, 2, 1, 3, 2];
  if (sign < 0) order.reverse();
  for (const corner of order) out.index.push(first + corner);
}
