/** `--pack`: installs a pack from its folder, and again whenever a file there is saved. */

import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, escapeControls } from "../../platform/cause.ts";
import { type Database, transaction } from "../../platform/database/mod.ts";
import { recordAction } from "../../platform/operations/mod.ts";
import { PackFolder } from "../../platform/packs/folder.ts";
import { installPack, PackError } from "../../platform/packs/install.ts";
import { formatFault } from "../../platform/packs/read.ts";
import { join } from "node:path";

/** It polls, because editors that replace a file, and shared folders, defeat a watcher. */
const POLL_MS = 250;

/** Resolves after the first attempt. A pack with faults leaves the last good one in the realm. */
export async function followFolder(
  database: Database,
  path: string,
  say: (text: string) => void,
): Promise<AsyncDisposable> {
  const stopping = new AbortController();
  let lastHash: string | undefined;

  async function install(): Promise<void> {
    try {
      const { pack, hash } = await transaction(database, async (sql) => {
        const installed = await installPack(sql, path);
        const details = { pack: installed.pack.name, content: installed.hash };
        if (installed.hash !== lastHash) {
          await recordAction(sql, "--pack", "packs install", details);
        }
        return installed;
      });
      say(`Pack ${pack.name} is ${hash === lastHash ? "as it was" : "installed"}.`);
      if (lastHash && hash !== lastHash) {
        say("The channels are being replaced, and their players move over by themselves.");
      }
      lastHash = hash;
    } catch (error) {
      const faults = error instanceof PackError ? error.faults.map(formatFault) : [];
      say([...faults, `${path}: ${causeOf(error)}`].map(escapeControls).join("\n"));
    }
  }

  PackFolder.open(path);
  let installed = stampOf(path);
  await install();
  const following = (async (): Promise<void> => {
    let seen = installed;
    while (await sleep(POLL_MS, true, { signal: stopping.signal }).catch(() => false)) {
      const [before, now] = [seen, seen = stampOf(path)];
      // Only once it has stopped changing, as a save is several writes.
      if (now !== before || now === installed) continue;
      installed = now;
      await install();
    }
  })();
  return { [Symbol.asyncDispose]: () => (stopping.abort(), following) };
}

function stampOf(path: string): string {
  try {
    return PackFolder.open(path).names.map((name) => {
      const { size, mtime } = Deno.lstatSync(join(path, name));
      return `${name} ${size} ${mtime?.getTime()}`;
    }).join();
  } catch (error) {
    return causeOf(error);
  }
}
