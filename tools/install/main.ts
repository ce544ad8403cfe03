import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { causeOf, command, runCommand } from "../../platform/cli.ts";
import { VERSION } from "../../platform/release.ts";
import { releaseFiles } from "../package/release.ts";
import { checkPrefix, place } from "./place.ts";

function isOnPath(prefix: string): boolean {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter).filter(Boolean);
  return folders.some((folder) => resolve(folder) === join(prefix, "bin"));
}

function defaultPrefix(): string {
  if (Deno.uid() === 0) return "/usr/local";
  const prefixes = [".local", ".deno"].map((name) => join(homedir(), name));
  return prefixes.find(isOnPath) ?? prefixes[0];
}

async function install(flags: { prefix?: string }): Promise<void> {
  if (Deno.build.os === "windows") {
    throw new Error("the ilha command is a shell script: on Windows use the tasks, or WSL");
  }
  const prefix = resolve(flags.prefix ?? defaultPrefix());
  // Whoever runs this through npx has no other Deno than this one.
  const files = await releaseFiles(Deno.execPath());
  try {
    checkPrefix(prefix, files);
    console.log(`Installed Ilha ${VERSION} as ${place(prefix, files)}. Try: ilha start`);
  } catch (cause) {
    throw new Error(`cannot install in ${prefix}: ${causeOf(cause)}`, { cause });
  }
  if (!isOnPath(prefix)) console.log(`First add ${join(prefix, "bin")} to your PATH.`);
}

await runCommand(
  command("install", "Puts the ilha command on the PATH. It does not need this clone afterwards.")
    .option(
      "--prefix <DIR>",
      "install in DIR/lib/ilha and DIR/bin (default: ~/.local or ~/.deno; /usr/local for root)",
    )
    .action(install),
);
