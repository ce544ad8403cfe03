import { join } from "node:path";
import { ROOT } from "../build/output.ts";

/** Deno keeps each package in a folder named `NAME@VERSION`, with `+` for the slash of a scope. */
const STORE = join(ROOT, "node_modules", ".deno");

/** The licences of the installed packages, which must travel with the bundles that hold them. */
export function packageNotices(): string {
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
