/** Running Ilha's programs as child processes. */

import { fileURLToPath } from "node:url";

export interface SpawnOptions {
  args?: string[];
  /** Added to this process's environment. */
  env?: Record<string, string>;
  /** Flags for Deno itself. */
  runtimeArgs?: string[];
  /**
   * What the child's life hangs on (see `stopRequested`). `parent`, the default: this process.
   * `grandparent`: the process that this one's life hangs on. `nothing`: it runs until signalled.
   */
  lifeline?: "parent" | "grandparent" | "nothing";
  stdout?: "piped" | "inherit" | "null";
  stderr?: "piped" | "inherit" | "null";
}

const ROOT = new URL("../", import.meta.url);
const STDIN = { parent: "piped", grandparent: "inherit", nothing: "null" } as const;

/**
 * Starts the program whose entry point is `entry`, a path from the project's root. It gets its own
 * process group, so that Ctrl-C reaches only us, and we can stop our children in the right order.
 */
export function spawnProgram(entry: string, options: SpawnOptions = {}): Deno.ChildProcess {
  const { args = [], runtimeArgs = [], lifeline = "parent" } = options;
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", ...runtimeArgs, fileURLToPath(new URL(entry, ROOT)), ...args],
    env: { ...options.env, ILHA_STOP_WITH_STDIN: lifeline === "nothing" ? "" : "1" },
    stdin: STDIN[lifeline],
    stdout: options.stdout ?? "inherit",
    stderr: options.stderr ?? "inherit",
    detached: true,
  }).spawn();
}

/** Whether this process was started with a lifeline: its input, which closes when it must stop. */
export function hasLifeline(): boolean {
  return Deno.env.get("ILHA_STOP_WITH_STDIN") === "1";
}

/** Asks a child to save and stop, kills it if it takes too long, and waits for its end. */
export async function stopChild(
  child: Deno.ChildProcess,
  timeoutMs: number,
): Promise<Deno.CommandStatus> {
  const timer = setTimeout(() => signalChild(child, "SIGKILL"), timeoutMs);
  child.ref();
  // Windows has no gentle signal, but letting go of the lifeline means the same.
  if (Deno.build.os === "windows") await child.stdin.close().catch(() => {});
  else signalChild(child, "SIGTERM");
  return await child.status.finally(() => clearTimeout(timer));
}

function signalChild(child: Deno.ChildProcess, signal: Deno.Signal): void {
  try {
    child.kill(signal);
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
