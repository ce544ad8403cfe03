import { join } from "node:path";
import { command, runCommand } from "../../platform/cli.ts";
import { bundlePrograms, BUNDLES_DIRECTORY } from "./mod.ts";

await runCommand(
  command("bundle", "Makes each program one self-contained file in dist/bundles/.")
    .action(async () => {
      for (const name of await bundlePrograms()) {
        const { size } = await Deno.stat(join(BUNDLES_DIRECTORY, name));
        console.log(`${name.padEnd(16)}${(size / 1e6).toFixed(1).padStart(6)} MB`);
      }
    }),
);
