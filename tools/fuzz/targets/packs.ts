/** The files of a pack. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { FileError } from "../../../platform/packs/folder.ts";
import { readPack } from "../../../platform/packs/read.ts";
import { writeStarter } from "../../../platform/packs/starter.ts";
import { MAX_SIDE_VOXELS, readVox } from "../../../platform/packs/vox.ts";
import { chunk, fileOfChunks, shapeChunks, voxFile } from "../../../platform/packs/vox_writer.ts";
import { accepts, type Decoder } from "../target.ts";

export function openVox(): Decoder {
  const scene = fileOfChunks([
    ...shapeChunks([2, 1, 1], [0, 0, 0, 1, 1, 0, 0, 2]),
    chunk("nTRN", 0, {}, 1, -1, 0, 1, { _t: "3 0 1", _r: "17" }),
    chunk("nGRP", 1, {}, 1, 2),
    chunk("nSHP", 2, {}, 1, 0, { _f: "0" }),
  ]);
  return {
    samples: [scene, voxFile([2, 2, 2], [0, 0, 0, 1, 1, 1, 1, 2], [0xff0000, 0x00ff00])],
    feed: (input) =>
      accepts(
        (error) => error instanceof FileError,
        () => assert.ok(readVox(input).size.every((side) => side > 0 && side <= MAX_SIDE_VOXELS)),
      ),
  };
}

export function openPack(): Decoder {
  const { folder } = writeStarter(Deno.makeTempDirSync({ prefix: "ilha-fuzz-" }));
  const file = join(folder, "pack.yaml");
  return {
    samples: [Deno.readFileSync(file)],
    feed(input): boolean {
      Deno.writeFileSync(file, input);
      return readPack(folder).faults.length === 0;
    },
    [Symbol.asyncDispose]: () => Deno.remove(folder, { recursive: true }),
  };
}
