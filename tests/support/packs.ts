/** Packs for tests, written as their owners would. */

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { formatFault, type ReadPack, readPack } from "../../platform/packs/read.ts";
import { fileOf } from "../../platform/packs/store.ts";
import { voxFile } from "../../platform/packs/vox_writer.ts";
import { usePacks } from "../../shared/content/mod.ts";

type Files = Record<string, string | Uint8Array>;

export const SMALLEST_PACK = `name: marsh
items:
  toad_skin: { name: Toad Skin, kind: material, price: 10 }
mobs:
  toad:
    name: { en: Marsh Toad, pt: Sapo do Brejo }
    like: boar # what is not said comes from this mob
    island: forest
    levels: [3, 5]
    model: toad.vox
    loot: { toad_skin: 0.5 }
`;

/** A temporary folder with these files, or this `pack.yaml`, and a `toad.vox`. */
export function packFolder(given: string | Files): { path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "ilha-test-" });
  const files = typeof given === "string" ? { "pack.yaml": given } : given;
  const toad = voxFile([1, 1, 1], [0, 0, 0, 1], [0x6fae4c]);
  for (const [name, content] of Object.entries({ "toad.vox": toad, ...files })) {
    Deno.mkdirSync(dirname(join(path, name)), { recursive: true });
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(join(path, name), bytes as Uint8Array);
  }
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

export function readFiles(given: string | Files): ReadPack {
  using folder = packFolder(given);
  return readPack(folder.path);
}

/** Makes a pack this process's content, until it is disposed of. */
export function playWith(given: string | ReadPack): Disposable {
  const { faults, packs } = typeof given === "string" ? readFiles(given) : given;
  assert.deepEqual(faults.map(formatFault), []);
  usePacks(packs, fileOf(packs).hash);
  return { [Symbol.dispose]: () => usePacks([], "") };
}
