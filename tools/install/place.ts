/** Puts a release in PREFIX/lib/ilha, and links its command from PREFIX/bin. */

import { existsSync, lstatSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ReleaseFile } from "../package/release.ts";

const LINK_TARGET = join("..", "lib", "ilha", "ilha");

/** Refuses a prefix where installing would destroy anything but an earlier release. */
export function checkPrefix(prefix: string, files: readonly ReleaseFile[]): void {
  const link = join(prefix, "bin", "ilha");
  const found = lstatSync(link, { throwIfNoEntry: false });
  if (found && !(found.isSymbolicLink() && Deno.readLinkSync(link) === LINK_TARGET)) {
    throw inTheWay(link);
  }
  const home = join(prefix, "lib", "ilha");
  const ours = new Set(files.map(({ path }) => path.split("/")[0]));
  for (const { name } of existsSync(home) ? Deno.readDirSync(home) : []) {
    if (!ours.has(name)) throw inTheWay(join(home, name));
  }
}

function inTheWay(path: string): Error {
  return new Error(`${path} is not from an earlier install: move it, or choose another --prefix`);
}

/** An earlier release stays whole until the new one is. Gives the command's path. */
export function place(prefix: string, files: readonly ReleaseFile[]): string {
  const home = join(prefix, "lib", "ilha");
  const draft = `${home}.part`;
  rmSync(draft, { recursive: true, force: true });
  for (const { path, content, mode } of files) {
    Deno.mkdirSync(dirname(join(draft, path)), { recursive: true });
    Deno.writeFileSync(join(draft, path), content, { mode });
  }
  rmSync(home, { recursive: true, force: true });
  Deno.renameSync(draft, home);
  const link = join(prefix, "bin", "ilha");
  Deno.mkdirSync(dirname(link), { recursive: true });
  if (!existsSync(link)) Deno.symlinkSync(LINK_TARGET, link);
  return link;
}
