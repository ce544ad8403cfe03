import { join, resolve } from "node:path";
import { command, InvalidArgumentError, Option, runCommand } from "../../platform/cli.ts";
import { DIST_DIRECTORY } from "../../platform/http/assets.ts";
import { bundlePrograms } from "../bundle/mod.ts";
import { compile, COMPILED, type Compiled, TARGETS } from "./binaries.ts";

function addProgram(text: string, programs: Compiled[] = []): Compiled[] {
  const program = COMPILED.find((name) => name === text);
  if (!program) throw new InvalidArgumentError(`Expected one of ${COMPILED.join(", ")}.`);
  return [...programs, program];
}

await runCommand(
  command("compile", "Makes standalone binaries. Deno downloads the runtime that goes into them.")
    .argument("[programs...]", `only these: ${COMPILED.join(", ")}`, addProgram)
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
