/** Puts a release in PREFIX/lib/ilha, and links its command from PREFIX/bin. */

import { existsSync, lstatSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { causeOf, command, runCommand } from "../../platform/cli.ts";
import { VERSION } from "../../platform/release.ts";
import { type ReleaseFile, releaseFiles } from "../package/release.ts";

const LINK_TARGET = join("..", "lib", "ilha", "ilha");

/** Refuses a prefix where installing would destroy anything but an earlier release. */
function checkPrefix(prefix: string, files: readonly ReleaseFile[]): void {
  const link = join(prefix, "bin", "ilha");
  const found = lstatSync(link, { throwIfNoEntry: false });
  if (found && !(found.isSymbolicLink() && Deno.readLinkSync(link) === LINK_TARGET)) {
    throw inTheWay(link);
  }
  const home = join(prefix, "lib", "ilha");
  const ours = new Set(files.map(({ path }) => path.split("/")[0]));
  for (const { name } of existsSync(home) ? Deno.readDirSync(home) : []) {
    if (!ours.has(name)) throw inTheWay(join(home, name));
  }
}

function inTheWay(path: string): Error {
  return new Error(`${path} is not from an earlier install: move it, or choose another --prefix`);
}

/** An earlier release stays whole until the new one is. Gives the command's path. */
function place(prefix: string, files: readonly ReleaseFile[]): string {
  const home = join(prefix, "lib", "ilha");
  const draft = `${home}.part`;
  rmSync(draft, { recursive: true, force: true });
  for (const { path, content, mode } of files) {
    Deno.mkdirSync(dirname(join(draft, path)), { recursive: true });
    Deno.writeFileSync(join(draft, path), content, { mode });
  }
  rmSync(home, { recursive: true, force: true });
  Deno.renameSync(draft, home);
  const link = join(prefix, "bin", "ilha");
  Deno.mkdirSync(dirname(link), { recursive: true });
  if (!existsSync(link)) Deno.symlinkSync(LINK_TARGET, link);
  return link;
}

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
