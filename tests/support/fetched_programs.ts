/** Programs that tests need and Debian doesn't package. `deno task test` fetches them. */

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const CACHE = join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "ilha-test");

export interface FetchedProgram {
  /** Undefined until it has been fetched. */
  find(): string | undefined;
  /** The command that fetches it. */
  readonly fetch: readonly string[];
}

function fromCondaForge(name: string, version: string): FetchedProgram {
  const folder = join(CACHE, `${name}-${version}`);
  return {
    find: () => [join(folder, "bin", name)].find(existsSync),
    fetch: [
      ...["micromamba", "create", "--yes", "--quiet", "--prefix", folder],
      ...["--override-channels", "--channel", "conda-forge", `${name}=${version}`],
    ],
  };
}

function fromNpm(name: string, version: string): FetchedProgram {
  const folder = join(CACHE, `${name}-${version}`);
  return {
    find: () => [join(folder, "node_modules", name, name)].find(existsSync),
    fetch: ["npm", "install", "--silent", "--no-audit", "--prefix", folder, `${name}@${version}`],
  };
}

/** Its `deno compile` copies its own executable, where later ones download a runtime. */
export const COMPILING_DENO: FetchedProgram = fromCondaForge("deno", "1.37.2");

/** The release that Deno Deploy documents. */
export const DEPLOY_DENO: FetchedProgram = fromNpm("deno", "2.5.7");

/** Firefox's WebDriver server. */
export const GECKODRIVER: FetchedProgram = fromCondaForge("geckodriver", "0.37.1");

/** It reads a compose file with no container engine. */
export const COMPOSE: FetchedProgram = fromCondaForge("docker-compose", "5.5.1");
