/** Releases of Deno that the shipping tests run on. `deno task test` fetches them. */

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const CACHE = join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "ilha-test");

export interface OlderDeno {
  /** Undefined until it has been fetched. */
  find(): string | undefined;
  /** The command that fetches it. */
  readonly fetch: readonly string[];
}

function olderDeno(version: string, path: string, fetch: (folder: string) => string[]): OlderDeno {
  const folder = join(CACHE, `deno-${version}`);
  return {
    find: () => [join(folder, path)].find(existsSync),
    fetch: fetch(folder),
  };
}

/** Its `deno compile` copies its own executable, where later ones download a runtime. */
export const COMPILING_DENO: OlderDeno = olderDeno("1.37.2", "bin/deno", (folder) => [
  ...["micromamba", "create", "--yes", "--quiet", "--prefix", folder],
  ...["--override-channels", "--channel", "conda-forge", "deno=1.37.2"],
]);

/** The release that Deno Deploy documents. */
export const DEPLOY_DENO: OlderDeno = olderDeno("2.5.7", "node_modules/deno/deno", (folder) => [
  ...["npm", "install", "--silent", "--no-audit", "--prefix", folder, "deno@2.5.7"],
]);
