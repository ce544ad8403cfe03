import assert from "node:assert/strict";
import fc from "fast-check";
import { FileError } from "./folder.ts";
import { readVox } from "./vox.ts";
import { chunk, fileOfChunks, shapeChunks, voxFile } from "./vox_writer.ts";

const transform = (id, child, frames, attributes = {}, layer = 0) =>
  chunk("nTRN", id, attributes, child, -1, layer, frames.length, ...frames);
const group = (id, ...children) => chunk("nGRP", id, {}, children.length, ...children);
const shape = (id, ...models) => chunk("nSHP", id, {}, models.length, ...models.flat());
const dot = (color) => shapeChunks([1, 1, 1], [0, 0, 0, color]);

/** Each frame's voxels, as "x y z colour". */
function voxelsOf(file) {
  const { size: [width, , depth], palette, frames } = readVox(file);
  return frames.map((runs) =>
    runs.flatMap((value, at) => at % 2 ? Array(runs[at - 1]).fill(value) : []).flatMap(
      (value, at) => {
        const place = [at % width, Math.floor(at / width / depth), Math.floor(at / width) % depth];
        return value ? `${place.join(" ")} ${palette[value - 1].toString(16)}` : [];
      },
    )
  );
}

Deno.test("a model stands upright, faces front, and loses the empty space round it", () => {
  const voxels = [50, 50, 50, 1, 50, 49, 50, 2, 50, 50, 51, 3, 51, 50, 50, 4];
  assert.deepEqual(voxelsOf(voxFile([126, 126, 126], voxels, [0xa, 0xb, 0xc, 0xd])), [
    ["0 0 0 a", "1 0 0 d", "0 0 1 b", "0 1 0 c"],
  ]);
});

Deno.test("without a palette the colours are the editor's own", () => {
  const numbers = [1, 2, 7, 37, 215, 216, 226, 236, 246, 255];
  const file = fileOfChunks(shapeChunks([10, 1, 1], numbers.flatMap((n, x) => [x, 0, 0, n])));
  assert.deepEqual(readVox(file).palette, [
    ...[0xffffff, 0xffffcc, 0xffccff, 0xccffff, 0x000033],
    ...[0xee0000, 0x00ee00, 0x0000ee, 0xeeeeee, 0x111111],
  ]);
});

Deno.test("a scene's objects are moved, turned and joined, and hidden ones are left out", () => {
  const bar = shapeChunks([2, 1, 1], [0, 0, 0, 1, 1, 0, 0, 2]);
  const file = fileOfChunks([
    ...bar,
    ...dot(255),
    transform(0, 1, [{ _t: "100 -100 7" }]),
    group(1, 2, 4, 6, 7),
    // A quarter turn about y: its x becomes the scene's z.
    transform(2, 3, [{ _r: String(0b0010110), _t: "1 0 2" }]),
    shape(3, [0, {}]),
    transform(4, 5, [{}]),
    shape(5, [1, {}]),
    transform(6, 5, [{ _t: "900 0 0" }], { _hidden: "1" }),
    transform(7, 5, [{ _t: "0 900 0" }], {}, 3),
    chunk("LAYR", 3, { _hidden: "1" }, -1),
    chunk("MATL", 1, { _type: "_metal" }),
  ]);
  assert.deepEqual(voxelsOf(file), [["0 0 0 111111", "0 1 0 ffffff", "0 2 0 ffffcc"]]);
});

Deno.test("frames come from several models, a shape's keyframes or a transform's", () => {
  const twoFrames = [["0 0 0 ffffff"], ["0 0 0 ffffcc"]];
  assert.deepEqual(voxelsOf(fileOfChunks([chunk("PACK", 2), ...dot(1), ...dot(2)])), twoFrames);
  const keyed = [transform(0, 1, [{}]), shape(1, [0, { _f: "0" }], [1, { _f: "5" }])];
  assert.deepEqual(voxelsOf(fileOfChunks([...dot(1), ...dot(2), ...keyed])), twoFrames);
  const moving = [transform(0, 1, [{ _f: "0" }, { _f: "3", _t: "0 0 1" }]), shape(1, [0, {}])];
  assert.deepEqual(voxelsOf(fileOfChunks([...dot(1), ...moving])), [
    ["0 0 0 ffffff"],
    ["0 1 0 ffffff"],
  ]);
  assert.equal(readVox(fileOfChunks(Array(40).fill(dot(1)).flat())).frames.length, 16);
});

Deno.test("a file that is too large, empty, circular or no model is refused with the cause", () => {
  const line = (length) => voxFile([256, 1, 1], [0, 0, 0, 1, length - 1, 0, 0, 1], []);
  assert.deepEqual(readVox(line(64)).size, [64, 1, 1]);
  const doubling = Array.from({ length: 40 }, (_, id) => group(id, id + 1, id + 1));
  for (
    const [file, cause] of [
      [line(65), /65 x 1 x 1 voxels, and the limit is 64/],
      [voxFile([1, 1, 1], [], []), /no voxels/],
      [new TextEncoder().encode("ply\nformat ascii"), /not a MagicaVoxel file/],
      [line(3).subarray(0, 60), /cut short/],
      [fileOfChunks([...dot(1), transform(0, 0, [{}])]), /damaged|nodes/],
      [fileOfChunks([...dot(1), ...doubling, shape(40, [0, {}])]), /over 20000 nodes/],
    ]
  ) {
    assert.throws(
      () => readVox(file),
      (error) => error instanceof FileError && cause.test(error.message),
    );
  }
});

Deno.test("whatever bytes change, a file gives a whole model or a refusal", () => {
  const file = fileOfChunks([
    ...shapeChunks([2, 2, 2], [0, 0, 0, 1, 1, 1, 1, 9]),
    transform(0, 1, [{ _t: "1 2 3", _r: "17" }]),
    shape(1, [0, { _f: "0" }]),
  ]);
  const change = fc.tuple(fc.nat(file.length - 1), fc.nat(255));
  const property = fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
    let model;
    try {
      model = readVox(
        changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), new Uint8Array(file)),
      );
    } catch (error) {
      return assert.ok(error instanceof FileError, error);
    }
    const cells = model.frames[0].reduce((sum, value, at) => at % 2 ? sum : sum + value, 0);
    assert.equal(cells, model.size[0] * model.size[1] * model.size[2]);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
