/** Reads MagicaVoxel's `.vox` files: chunks of models, a palette, and a scene graph that places them. */

import type { Model } from "../../shared/content/looks.ts";
import { MalformedError, Reader } from "../../shared/protocol/bytes.ts";
import { FileError } from "./folder.ts";

export const MAX_SIDE_VOXELS = 64;
export const MAX_FRAMES = 16;
/** A scene can place one model many times. These bound the work, over all frames. */
const MAX_PLACED = { voxels: 1_000_000, nodes: 20_000 };

type Triple = [number, number, number];
type Attributes = Record<string, string | undefined>;

interface Shape {
  readonly size: Triple;
  /** x, y, z and a colour's number, for each. z is up. */
  readonly voxels: Uint8Array;
}

interface SceneNode {
  readonly attributes: Attributes;
  readonly children: readonly number[];
  readonly layer?: number;
  /** A transform's placings or a shape's models, each from its frame `_f` on. */
  readonly keyframes: readonly (Attributes & { model?: string })[];
}

interface Scene {
  readonly shapes: Shape[];
  readonly nodes: Map<number, SceneNode>;
  readonly hiddenLayers: Set<number>;
  palette: readonly number[];
}

/** From a model's voxels to the scene's, in halves of a voxel. */
type Placing = (point: Triple) => Triple;

/** The editor's own: a cube of six levels without black, then ramps of red, green, blue and grey. */
const DEFAULT_PALETTE: readonly number[] = [
  ...Array.from(
    { length: 215 },
    (_, at) => 0xffffff - 0x33 * (Math.floor(at / 36) << 16 | Math.floor(at / 6) % 6 << 8 | at % 6),
  ),
  ...[0x110000, 0x001100, 0x000011, 0x111111]
    .flatMap((unit) => [14, 13, 11, 10, 8, 7, 5, 4, 2, 1].map((level) => level * unit)),
];

/** Throws `FileError`. Empty space round the voxels doesn't count towards the size. */
export function readVox(bytes: Uint8Array): Model {
  try {
    const scene = readScene(new Reader(bytes));
    return modelOf(framesOf(scene), scene.palette);
  } catch (error) {
    if (!(error instanceof MalformedError || error instanceof RangeError)) throw error;
    throw new FileError("is cut short or damaged: save it again");
  }
}

function ascii(from: Reader, length: number): string {
  return new TextDecoder().decode(from.take(length));
}

function repeat<T>(from: Reader, read: () => T): T[] {
  const values = [];
  for (let left = from.u32(); left > 0; left--) values.push(read());
  return values;
}

function readAttributes(from: Reader): Attributes {
  return Object.fromEntries(repeat(from, () => [0, 1].map(() => ascii(from, from.u32()))));
}

function readScene(file: Reader): Scene {
  if (file.remaining < 8 || ascii(file, 4) !== "VOX ") {
    throw new FileError("is not a MagicaVoxel file: export it as .vox");
  }
  file.u32();
  const scene: Scene = {
    shapes: [],
    nodes: new Map(),
    hiddenLayers: new Set(),
    palette: DEFAULT_PALETTE,
  };
  let size: Triple = [0, 0, 0];
  // A chunk's children follow it as chunks do, so nesting needs no handling.
  while (file.remaining > 0) {
    const [id, length, childBytes] = [ascii(file, 4), file.u32(), file.u32()];
    const from = new Reader(file.take(length));
    if (childBytes > file.remaining) throw new MalformedError("the children are missing");
    if (id === "SIZE") size = [from.u32(), from.u32(), from.u32()];
    else if (id === "XYZI") scene.shapes.push({ size, voxels: from.take(4 * from.u32()) });
    else if (id === "RGBA") {
      scene.palette = DEFAULT_PALETTE.map(() => from.take(4))
        .map(([red, green, blue]) => red << 16 | green << 8 | blue);
    } else if (id === "LAYR") {
      const layer = from.u32();
      if (readAttributes(from)._hidden === "1") scene.hiddenLayers.add(layer);
    } else if (["nTRN", "nGRP", "nSHP"].includes(id)) {
      scene.nodes.set(from.u32(), readNode(id, from));
    }
  }
  return scene;
}

function readNode(id: string, from: Reader): SceneNode {
  const attributes = readAttributes(from);
  if (id === "nGRP") return { attributes, children: repeat(from, () => from.u32()), keyframes: [] };
  if (id === "nSHP") {
    const keyframes = repeat(from, () => ({ model: String(from.u32()), ...readAttributes(from) }));
    return { attributes, children: [], keyframes };
  }
  const [child, , layer] = [from.u32(), from.u32(), from.u32()];
  return {
    attributes,
    children: [child],
    layer,
    keyframes: repeat(from, () => readAttributes(from)),
  };
}

/** Each frame's voxels as x, y, z and a colour's number. With no scene graph, each model is a frame. */
function framesOf({ shapes, nodes, hiddenLayers }: Scene): number[][] {
  const placed = { voxels: 0, nodes: 0 };
  const spend = (what: keyof typeof placed, count: number): void => {
    if ((placed[what] += count) <= MAX_PLACED[what]) return;
    throw new FileError(`has over ${MAX_PLACED[what]} ${what} in all its frames`);
  };

  function addShape(shape: Shape | undefined, place: Placing, into: number[]): number[] {
    if (!shape) throw new MalformedError("a model is missing");
    const { size, voxels } = shape;
    spend("voxels", voxels.length / 4);
    // The editor turns a model about the corner nearest to its middle.
    const [x, y, z] = size.map((side) => 1 - 2 * (side >> 1));
    for (let at = 0; at < voxels.length; at += 4) {
      const point = place([x + 2 * voxels[at], y + 2 * voxels[at + 1], z + 2 * voxels[at + 2]]);
      if (voxels[at + 3] > 0) {
        into.push(point[0] >> 1, point[1] >> 1, point[2] >> 1, voxels[at + 3]);
      }
    }
    return into;
  }

  function addNode(id: number, frame: number, outer: Placing, into: number[]): number[] {
    spend("nodes", 1);
    const node = nodes.get(id);
    if (!node) throw new MalformedError("a node is missing");
    if (node.attributes._hidden === "1" || hiddenLayers.has(node.layer!)) return into;
    const now = node.keyframes.findLast(({ _f = 0 }) => Number(_f) <= frame) ?? node.keyframes[0];
    if (now?.model) return addShape(shapes[Number(now.model)], outer, into);
    const own = placingOf(now ?? {});
    for (const child of node.children) addNode(child, frame, (point) => outer(own(point)), into);
    return into;
  }

  const same: Placing = (point) => point;
  if (nodes.size === 0) return spread(shapes).map((shape) => addShape(shape, same, []));
  const keyed = [...nodes.values()].flatMap(({ keyframes }) => keyframes.map(({ _f = 0 }) => +_f));
  return spread([...new Set(keyed)].sort((a, b) => a - b)).map((frame) =>
    addNode(0, frame, same, [])
  );
}

/** As many frames as a model may have, evenly from all. */
function spread<T>(all: readonly T[]): T[] {
  const length = Math.min(all.length, MAX_FRAMES);
  return Array.from({ length }, (_, at) => all[Math.floor(at * all.length / length)]);
}

/** `_r` holds which axis each of the first two rows takes, and then the three rows' signs. */
function placingOf({ _r = "4", _t = "0 0 0" }: Attributes): Placing {
  const bits = Number(_r);
  const axes = [bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)];
  const shift = _t.trim().split(/\s+/).map(Number);
  return (point) =>
    axes.map((axis, row) => point[axis] * (bits & 16 << row ? -1 : 1) + 2 * shift[row]) as Triple;
}

/** The editor's front is -y, and its z is up. */
function modelOf(frames: readonly (readonly number[])[], colors: readonly number[]): Model {
  const low: Triple = [Infinity, Infinity, Infinity];
  const high: Triple = [-Infinity, -Infinity, -Infinity];
  for (const frame of frames) {
    for (let at = 0; at < frame.length; at++) {
      const axis = at % 4;
      if (axis < 3 && frame[at] < low[axis]) low[axis] = frame[at];
      if (axis < 3 && frame[at] > high[axis]) high[axis] = frame[at];
    }
  }
  if (low[0] === Infinity) throw new FileError("has no voxels that show");
  const [width, depth, height] = high.map((end, axis) => end - low[axis] + 1);
  if (Math.max(width, depth, height) > MAX_SIDE_VOXELS) {
    throw new FileError(
      `is ${width} x ${depth} x ${height} voxels, and the limit is ${MAX_SIDE_VOXELS} a side`,
    );
  }
  const used = new Map<number, number>();
  const runs = frames.filter(({ length }) => length > 0).map((frame) => {
    const cells = new Uint8Array(width * height * depth);
    for (let at = 0; at < frame.length; at += 4) {
      const color = colors[frame[at + 3] - 1];
      if (!used.has(color)) used.set(color, used.size + 1);
      const row = (frame[at + 2] - low[2]) * depth + high[1] - frame[at + 1];
      cells[row * width + frame[at] - low[0]] = used.get(color)!;
    }
    return runsOf(cells);
  });
  return { size: [width, height, depth], palette: [...used.keys()], frames: runs };
}

function runsOf(cells: Uint8Array): number[] {
  const runs: number[] = [];
  for (const cell of cells) {
    if (runs.at(-1) === cell) runs[runs.length - 2]++;
    else runs.push(1, cell);
  }
  return runs;
}
