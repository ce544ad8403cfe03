import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/check/sources.ts";

/** A folder of recordings for each release. */
export const FIXTURES: string = join(ROOT, "tests/replay/fixtures");

export async function runDeno(
  ...args: string[]
): Promise<{ code: number; out: string; err: string }> {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT })
    .output();
  const decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
}

/** In the order in which they were written. */
export function recordingsIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => name.endsWith(".ilharec"))
    .sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(folder, name));
}
