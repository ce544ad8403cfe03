/**
 * What each program may do is stated once, under `permissions` in deno.json, where the tasks find
 * it. This spells the same sets as flags, for children, the `ilha` command and the binaries.
 */

import { resolve } from "node:path";
import project from "../deno.json" with { type: "json" };
import type { Program } from "./release.ts";

type Scope = boolean | readonly string[];

interface PermissionSet {
  readonly net?: Scope;
  readonly read?: Scope;
  readonly write?: Scope;
  readonly run?: Scope;
  readonly sys?: Scope;
  /** With a list, every other variable reads as unset, for libraries look at many. */
  readonly env?: boolean | { readonly allow: readonly string[] };
}

const SETS: Record<Program, PermissionSet> = project.permissions;

/** The flag that names the one folder in which a program writes. */
export const FOLDER_FLAGS: Partial<Record<Program, string>> = {
  channel: "--record",
  database: "--data",
};

export interface Surroundings {
  /** The checkout, for a program that runs from source. A bundle has its code inside. */
  readonly sourceRoot?: string;
  /** Files that a bundle cannot hold. */
  readonly readable?: readonly string[];
  /** Takes the place of the folder in which the set lets the program write. */
  readonly folder?: string;
}

/** Deno's flags for a program. Whatever they leave out is refused, and never asked for. */
export function permissionFlags(program: Program, surroundings: Surroundings = {}): string[] {
  const { net, run, sys, env, ...files } = SETS[program];
  const scopes = {
    net,
    ...fileScopes(files, surroundings),
    run,
    sys,
    env: typeof env === "object" ? env.allow : env,
  };
  const allowed = Object.entries(scopes).flatMap(([name, scope]) => allowFlag(name, scope));
  return ["--no-prompt", ...allowed, ...typeof env === "object" ? ["--ignore-env"] : []];
}

/** In a set, a path that may be written is data, and one that may only be read is code. */
function fileScopes(
  { read = [], write = [] }: PermissionSet,
  { sourceRoot, readable = [], folder }: Surroundings,
): { read: Scope; write: Scope } {
  if (typeof read === "boolean" || typeof write === "boolean") return { read, write };
  const code = read.filter((path) => !write.includes(path));
  const data = folder === undefined ? write : [folder];
  return {
    read: [...sourceRoot ? code.map((path) => resolve(sourceRoot, path)) : readable, ...data],
    write: data,
  };
}

function allowFlag(name: string, scope: Scope = false): string[] {
  if (typeof scope === "boolean") return scope ? [`--allow-${name}`] : [];
  // Two commas stand for one inside a path.
  const list = scope.map((item) => item.replaceAll(",", ",,")).join(",");
  return list ? [`--allow-${name}=${list}`] : [];
}

/** The folder that these arguments tell a program to write in, if they name one. */
export function folderIn(program: Program, args: readonly string[]): string | undefined {
  const flag = FOLDER_FLAGS[program];
  const folder = flag && args.includes(flag) ? args[args.lastIndexOf(flag) + 1] : undefined;
  return folder ? resolve(folder) : undefined;
}
