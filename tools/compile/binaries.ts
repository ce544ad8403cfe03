import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { permissionFlags } from "../../platform/permissions.ts";
import { BUNDLE_FLAGS, memoryFlags } from "../../platform/process.ts";
import { binaryName, bundleName } from "../../platform/release.ts";
import { BUNDLES_DIRECTORY } from "../bundle/mod.ts";

export const COMPILED = ["channel", "supervisor", "admin", "panoptico", "web"] as const;
export type Compiled = typeof COMPILED[number];

/** What `deno compile` can build for. */
export const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
  "aarch64-pc-windows-msvc",
];

export function binaryPermissions(program: Compiled): string[] {
  // Admin needs to run programs only for the embedded database, which has no binary.
  return permissionFlags(program).filter((flag) => program !== "admin" || flag !== "--allow-run");
}

/** Compiles a program's bundle, and gives the executable's path. */
export async function compile(program: Compiled, target: string, folder: string): Promise<string> {
  const path = join(folder, binaryName(program) + (target.includes("windows") ? ".exe" : ""));
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      ...["compile", ...BUNDLE_FLAGS, "--no-check", "--target", target, "--output", path],
      ...memoryFlags(program),
      ...binaryPermissions(program),
      join(BUNDLES_DIRECTORY, bundleName(program)),
    ],
  }).output();
  if (!success) throw new Error(explain(new TextDecoder().decode(stderr), program, target));
  return path;
}

function explain(errors: string, program: Compiled, target: string): string {
  const report = stripVTControlCharacters(errors).split("Stack backtrace:")[0].trim();
  const address = /https?:\/\/[^\s'")]*denort[^\s'")]*\.zip/.exec(report)?.[0];
  return address
    ? `cannot download Deno's runtime for ${target} from ${address}: ` +
      "try again online, set DENORT_BIN to a copy of it, or use `deno task package`"
    : `deno compile failed on ${program}: ${report.replace(/^error: /, "")}`;
}
