/** Running Ilha's programs as child processes. */

import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { databaseFiles } from "./database/url.ts";
import { foldersIn, permissionFlags, rulesOutFfi } from "./permissions.ts";
import { binaryName, bundleName, FORM, type Program, programAt } from "./release.ts";

export interface SpawnOptions {
  args?: string[];
  /** Added to this process's environment. */
  env?: Record<string, string>;
  /** Flags for Deno itself. */
  runtimeArgs?: string[];
  /**
   * The child stops when this process dies (see `stopRequested`): `parent`, the default, is the
   * caller; `grandparent` is the process that the caller stops with; `nothing` needs a signal.
   */
  stopsWith?: "parent" | "grandparent" | "nothing";
  stdout?: "piped" | "inherit" | "null";
  stderr?: "piped" | "inherit" | "null";
}

/** A bundle needs nothing from any project that happens to be in the working directory. */
export const BUNDLE_FLAGS = ["--quiet", "--no-config", "--no-lock", "--no-npm", "--no-remote"];

/** V8 would give a busy channel's young objects 50 MB more, and save no CPU by it. */
export function memoryFlags(program: Program | undefined): string[] {
  return program === "channel" ? ["--v8-flags=--max-semi-space-size=8"] : [];
}

const STDIN = { parent: "piped", grandparent: "inherit", nothing: "null" } as const;

/**
 * Starts the program whose entry point is `entry`, a path from the project's root, in the same form
 * as this one and with its own permissions. It gets its own process group, so that Ctrl-C reaches
 * only us, and we can stop our children in the right order.
 */
export function spawnProgram(entry: string, options: SpawnOptions = {}): Deno.ChildProcess {
  const { stopsWith = "parent" } = options;
  const [executable, ...args] = commandLine(entry, options);
  return new Deno.Command(executable, {
    args,
    env: { ...options.env, ILHA_STOP_WITH_STDIN: stopsWith === "nothing" ? "0" : "1" },
    stdin: STDIN[stopsWith],
    stdout: options.stdout ?? "inherit",
    stderr: options.stderr ?? "inherit",
    detached: true,
  }).spawn();
}

function commandLine(entry: string, { args = [], runtimeArgs = [], env }: SpawnOptions): string[] {
  const program = programAt(entry);
  const needs = {
    folders: program && foldersIn(program, args),
    withoutFfi: rulesOutFfi(args),
    database: databaseFiles((name) => env?.[name] ?? Deno.env.get(name)),
  };
  const run = [Deno.execPath(), "run", ...memoryFlags(program)];
  if (FORM === "source") {
    const sourceRoot = fileURLToPath(new URL("../", import.meta.url));
    // Any other entry is a part of a test or a benchmark.
    const permissions = program ? permissionFlags(program, { ...needs, sourceRoot }) : ["-A"];
    const path = fileURLToPath(new URL(`../${entry}`, import.meta.url));
    return [...run, "--quiet", ...permissions, ...runtimeArgs, path, ...args];
  }
  if (!program) throw new Error(`${entry} runs only from source`);
  if (FORM === "binary") return [binaryPath(program), ...args];
  const bundles = fileURLToPath(new URL(".", import.meta.url));
  const readable = program === "database" ? [bundles] : [];
  const flags = [...BUNDLE_FLAGS, ...permissionFlags(program, { ...needs, readable })];
  return [...run, ...flags, join(bundles, bundleName(program)), ...args];
}

function binaryPath(program: Program): string {
  if (program === "database") {
    throw new Error("a binary holds no embedded database: start that realm, or set DATABASE_URL");
  }
  const suffix = Deno.build.os === "windows" ? ".exe" : "";
  return join(dirname(Deno.execPath()), binaryName(program) + suffix);
}

/** Whether this process must stop when its standard input is written to or closed. */
export function stopsWithStdin(): boolean {
  return Deno.env.get("ILHA_STOP_WITH_STDIN") === "1";
}

/** Whether `spawnProgram` started this process. */
export function wasSpawned(): boolean {
  return Deno.env.get("ILHA_STOP_WITH_STDIN") !== undefined;
}

/**
 * Asks a child to save and stop, kills it if it takes too long, and waits for its end. It asks
 * through standard input, because on Windows every signal is a kill: a line tells the child that
 * its parent is alive, and the end of the input also reaches the processes that share it.
 */
export async function stopChild(
  child: Deno.ChildProcess,
  timeoutMs: number,
): Promise<Deno.CommandStatus> {
  const timer = setTimeout(() => killChild(child), timeoutMs);
  child.ref();
  await new Blob(["stop\n"]).stream().pipeTo(child.stdin).catch(() => {
    // It has already ended, or has already been asked.
  });
  return await child.status.finally(() => clearTimeout(timer));
}

function killChild(child: Deno.ChildProcess): void {
  try {
    child.kill("SIGKILL");
  } catch {
    // It has already ended.
  }
}

/** The lines of a child's output. One longer than `maxLength` arrives in pieces. */
export async function* linesOf(
  stream: ReadableStream<Uint8Array>,
  maxLength = 64 * 1024,
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const bytes of stream) {
    const lines = (rest + decoder.decode(bytes, { stream: true })).split("\n");
    rest = lines.at(-1)!.length > maxLength ? "" : lines.pop()!;
    yield* lines;
  }
  if (rest) yield rest;
}
