import assert from "node:assert/strict";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { readBackupFile, writeBackupFile } from "../../../platform/operations/backup/file.ts";
import { BadBackup } from "../../../platform/operations/backup/unpack.ts";
import { sha256 } from "../../../platform/secrets.ts";
import { temporaryFolder } from "../../../tests/support/embedded.ts";
import { bytesOf, type Decoder, mutate } from "../target.ts";

/** The damage is to the gzip, to the text, or to the text with a checksum that hides it. */
export async function openBackup(): Promise<Decoder> {
  const folder = await temporaryFolder();
  const path = join(folder.path, "realm.backup");
  await writeBackupFile(path, async (write) => {
    await write({
      ...{ format: "ilha-backup", schemaVersion: 6, createdAt: "2027-01-31T12:00:00.000Z" },
      ...{ columns: { accounts: ["id", "name"] }, lastIds: { accounts: 2 } },
    });
    await write({ table: "accounts", rowCount: 1, json: '[{"id":1,"name":"Aná"}]' });
    await write({ table: "accounts", rowCount: 1, json: '[{"id":2,"name":"Bo"}]' });
  });
  const good = await Deno.readFile(path);
  const original = await Array.fromAsync(readBackupFile(path));
  const text = gunzipSync(good);
  const lines = text.subarray(0, text.lastIndexOf("end "));
  const ending = (signed: Uint8Array): Uint8Array => bytesOf(`end ${sha256(signed)}\n`);

  return {
    samples: [lines],
    async feed(input, random): Promise<boolean> {
      const isSigned = random.chance(0.4);
      const file = !isSigned && random.chance(0.5)
        ? mutate([good], random)
        : gzipSync(Uint8Array.of(...input, ...ending(isSigned ? input : lines)));
      Deno.writeFileSync(path, file);
      const parts = await Array.fromAsync(readBackupFile(path)).catch((error) => {
        if (!(error instanceof BadBackup)) throw error;
      });
      if (parts && !isSigned) assert.deepEqual(parts, original, "damage went unnoticed");
      return parts !== undefined;
    },
    [Symbol.asyncDispose]: folder[Symbol.asyncDispose],
  };
}
