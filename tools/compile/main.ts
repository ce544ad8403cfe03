import { join, resolve } from "node:path";
import { command, Option, runCommand } from "../../platform/cli.ts";
import { DIST_DIRECTORY } from "../../platform/http/assets.ts";
import { bundlePrograms } from "../bundle/mod.ts";
import { compile, COMPILED, type Compiled, TARGETS } from "./binaries.ts";
import { Argument } from "commander";

await runCommand(
  command("compile", "Makes standalone binaries. Deno downloads the runtime that goes into them.")
    .addArgument(new Argument("[programs...]", "only these").choices(COMPILED))
    .addOption(
      new Option("--target <T>", "the system that they are for").choices(TARGETS)
        .default(Deno.build.target),
    )
    .option("--out <DIR>", "where to put them (default: dist/bin)")
    .action(async (programs: Compiled[], { target, out }: { target: string; out?: string }) => {
      await bundlePrograms();
      const folder = resolve(out ?? join(DIST_DIRECTORY, "bin"));
      await Deno.mkdir(folder, { recursive: true });
      for (const program of programs.length > 0 ? programs : COMPILED) {
        console.log(await compile(program, target, folder));
      }
    }),
);
