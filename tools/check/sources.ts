import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

const NOT_SOURCE = /^(\..*|node_modules|dist|data)$/;

/** Every TypeScript file of the project, as a sorted path from its root with forward slashes. */
export function listModules(folder = ""): string[] {
  return [...Deno.readDirSync(join(ROOT, folder))].flatMap(({ name, isDirectory }) => {
    if (folder === "" && NOT_SOURCE.test(name)) return [];
    // A folder with a configuration of its own has packages of its own, which may not be installed.
    if (isDirectory && existsSync(join(ROOT, folder, name, "deno.json"))) return [];
    if (isDirectory) return listModules(`${folder}${name}/`);
    return /\.tsx?$/.test(name) ? [folder + name] : [];
  }).sort();
}

export function isTest(path: string): boolean {
  return /_test\.tsx?$/.test(path);
}
