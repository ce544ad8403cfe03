/** The files of a release. */

import { join } from "node:path";
import { bundlePrograms, BUNDLES_DIRECTORY } from "../bundle/mod.ts";
import { ROOT } from "../check/sources.ts";
import { launcherScript } from "./launcher.ts";

export interface ReleaseFile {
  /** From the release's top folder, with forward slashes. */
  readonly path: string;
  readonly content: Uint8Array;
  readonly mode: number;
}

/** Everything that the archive holds, and that `install` copies. */
export async function releaseFiles(spareDeno?: string): Promise<ReleaseFile[]> {
  const bundles = await bundlePrograms();
  const encoder = new TextEncoder();
  const plain = (path: string, content: Uint8Array): ReleaseFile => ({
    path,
    content,
    mode: 0o644,
  });
  return [
    { path: "ilha", content: encoder.encode(launcherScript(spareDeno)), mode: 0o755 },
    plain("LICENSE", Deno.readFileSync(join(ROOT, "LICENSE"))),
    plain("NOTICES", encoder.encode(packageNotices())),
    ...bundles.map((name) =>
      plain(`lib/${name}`, Deno.readFileSync(join(BUNDLES_DIRECTORY, name)))
    ),
  ];
}

/** Deno keeps each package in a folder named `NAME@VERSION`, with `+` for the slash of a scope. */
const STORE = join(ROOT, "node_modules", ".deno");

/** The licences of the installed packages, which must travel with the bundles that hold them. */
function packageNotices(): string {
  const notices = [...Deno.readDirSync(STORE)].map(({ name }) => name).sort().flatMap((folder) => {
    const name = /^(.+)@\d/.exec(folder)?.[1].replace("+", "/");
    if (!name || name.startsWith("@types/")) return [];
    const path = join(STORE, folder, "node_modules", name);
    const texts = [...Deno.readDirSync(path)]
      .filter((entry) => entry.isFile && /^(licen[cs]e|notice|copying)/i.test(entry.name))
      .map((entry) => Deno.readTextFileSync(join(path, entry.name)).trim());
    const { license } = JSON.parse(Deno.readTextFileSync(join(path, "package.json")));
    return `== ${folder.replace("+", "/")}\n\n${texts.join("\n\n") || license || ""}\n`;
  });
  return ["Ilha is built with these packages. Parts of some are in lib/.\n", ...notices].join("\n");
}
