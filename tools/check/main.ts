import { join } from "node:path";
import { command, runCommand } from "../../platform/cli.ts";
import { isTest, listModules, ROOT } from "./sources.ts";

async function deno(...args: string[]): Promise<boolean> {
  const child = new Deno.Command(Deno.execPath(), { args, cwd: ROOT, stdin: "null" }).spawn();
  return (await child.status).success;
}

/** Tests carry no type annotations, so only the source and the tests' shared support are checked. */
function typedModules(): string[] {
  return listModules().filter((path) =>
    !isTest(path) && (!path.startsWith("tests/") || path.startsWith("tests/support/"))
  );
}

/** Behind a registry mirror Deno writes that mirror's addresses, which work for nobody else. */
async function lockHoldsNoUrl(): Promise<boolean> {
  if (!(await Deno.readTextFile(join(ROOT, "deno.lock"))).includes("://")) return true;
  console.error('deno.lock holds a URL: remove its "tarball" keys');
  return false;
}

const CHECKS: Record<string, () => Promise<boolean>> = {
  format: () => deno("fmt", "--check", "--quiet"),
  lint: () => deno("lint", "--quiet"),
  types: () => deno("check", "--quiet", ...typedModules()),
  lockfile: lockHoldsNoUrl,
};

await runCommand(
  command("check", "Checks formatting, lint, types and the lockfile.").action(async () => {
    const failed: string[] = [];
    for (const [name, check] of Object.entries(CHECKS)) {
      const passed = await check();
      console.log(`${passed ? "ok    " : "FAILED"} ${name}`);
      if (!passed) failed.push(name);
    }
    if (failed.length > 0) throw new Error(`failed: ${failed.join(", ")}`);
  }),
);
