/**
 * What each program may do is stated once, under `permissions` in deno.json, where the tasks find
 * it. This spells the same sets as flags, for children, the `ilha` command and the binaries.
 */

import { dirname, resolve } from "node:path";
import project from "../deno.json" with { type: "json" };
import type { DatabaseFiles } from "./database/url.ts";
import type { Program } from "./release.ts";

type Scope = boolean | readonly string[];

interface PermissionSet {
  readonly net?: Scope;
  readonly read?: Scope;
  readonly write?: Scope;
  readonly run?: Scope;
  readonly sys?: Scope;
  readonly ffi?: boolean;
  /** With a list, every other variable reads as unset, for libraries look at many. */
  readonly env?: boolean | { readonly allow: readonly string[] };
}

const SETS: Record<Program, PermissionSet> = project.permissions;

/** The flag that names the one folder in which a program writes. */
export const FOLDER_FLAGS: Partial<Record<Program, string>> = {
  channel: "--record",
  database: "--data",
};

export interface RuntimeNeeds {
  /** The checkout, for a program that runs from source. A bundle has its code inside. */
  readonly sourceRoot?: string;
  /** Files that a bundle cannot hold. */
  readonly readable?: readonly string[];
  /** These take the place of the folder in which the set lets the program write. */
  readonly folders?: readonly string[];
  readonly withoutFfi?: boolean;
  /** The socket or the certificates that `DATABASE_URL` names, for a program that needs them. */
  readonly database?: DatabaseFiles;
}

/** Whether a program connects to `DATABASE_URL`, and its set leaves out the files named there. */
export function needsDatabaseFiles(program: Program): boolean {
  const { env, net } = SETS[program];
  return net === true && typeof env === "object" && env.allow.includes("DATABASE_URL");
}

/** Deno's flags for a program. Whatever they leave out is refused, and never asked for. */
export function permissionFlags(program: Program, needs: RuntimeNeeds = {}): string[] {
  const { net, run, sys, ffi, env, ...files } = SETS[program];
  const database = needsDatabaseFiles(program) ? needs.database : undefined;
  const scopes = {
    net,
    ...fileScopes(files, { ...needs, database }),
    run,
    sys,
    ffi: ffi && !needs.withoutFfi,
    env: typeof env === "object" ? env.allow : env,
  };
  const allowed = Object.entries(scopes).flatMap(([name, scope]) => allowFlag(name, scope));
  return ["--no-prompt", ...allowed, ...typeof env === "object" ? ["--ignore-env"] : []];
}

/** In a set, a path that may be written is data, an absolute one is a device, and the rest are code. */
function fileScopes(
  { read = [], write = [] }: PermissionSet,
  { sourceRoot, readable = [], folders, database }: RuntimeNeeds,
): { read: Scope; write: Scope } {
  if (typeof read === "boolean" || typeof write === "boolean") return { read, write };
  const devices = read.filter((path) => path.startsWith("/"));
  const code = read.filter((path) => !write.includes(path) && !devices.includes(path));
  const sources = sourceRoot ? code.map((path) => resolve(sourceRoot, path)) : readable;
  const data = folders ?? write;
  return {
    read: [...sources, ...devices, ...data, ...database?.read ?? []],
    write: [...data, ...database?.write ?? []],
  };
}

function allowFlag(name: string, scope: Scope = false): string[] {
  if (typeof scope === "boolean") return scope ? [`--allow-${name}`] : [];
  return scope.length > 0 ? [`--allow-${name}=${scope.map(withoutComma).join(",")}`] : [];
}

/** Deno's lists cannot hold a path with a comma, so the nearest folder above it stands in. */
function withoutComma(path: string): string {
  return path.includes(",") ? withoutComma(dirname(path)) : path;
}

/** The folder that these arguments tell a program to write in, if it has a flag for one. */
export function foldersIn(program: Program, args: readonly string[]): string[] | undefined {
  const flag = FOLDER_FLAGS[program];
  if (!flag) return undefined;
  const folder = valueOf(flag, args);
  return folder === undefined ? [] : [resolve(folder)];
}

/** Whether these arguments name a transport that needs no FFI. */
export function rulesOutFfi(args: readonly string[]): boolean {
  return ["native", "ws"].includes(valueOf("--transport", args) ?? "");
}

function valueOf(flag: string, args: readonly string[]): string | undefined {
  return args.findLast((_, place) => args[place - 1] === flag);
}
