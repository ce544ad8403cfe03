import { setTimeout as sleep } from "node:timers/promises";
import { linesOf } from "../../platform/process.ts";
import { ROOT } from "../check/sources.ts";
import { isLongTest } from "./schedule.ts";

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export interface FileResult extends Tally {
  path: string;
  seconds: number;
  output: string;
}

export interface FileOptions {
  /** Only tests whose names hold this. */
  filter?: string;
  env: Record<string, string>;
}

const FILE_LIMIT_MS = 10 * 60_000;
const LONG_FILE_LIMIT_MS = 30 * 60_000;

/** Reads Deno's last summary line. A run that went wrong in any way has at least one failure. */
function tallyOf(output: string, success: boolean): Tally {
  const summary = output.match(/^(ok|FAILED) \| \d+ passed.*$/gm)?.at(-1) ?? "";
  const count = (word: string): number => Number(summary.match(`(\\d+) ${word}`)?.[1] ?? 0);
  const failed = Math.max(count("failed"), success && summary ? 0 : 1);
  return { passed: count("passed"), failed, skipped: count("ignored") };
}

/**
 * Runs one file of tests in a process of its own. `deno test --parallel` runs files as threads of one
 * process: they would share its environment, descriptors and CPU time, and one that hung or crashed
 * would take the results of the others with it.
 */
export async function runFile(path: string, { filter, env }: FileOptions): Promise<FileResult> {
  const startMs = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args: ["test", "-A", "--no-check", ...filter ? ["--filter", filter] : [], path],
    cwd: ROOT,
    env: { ...env, NO_COLOR: "1" },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const lines: string[] = [];
  const limitMs = isLongTest(path) ? LONG_FILE_LIMIT_MS : FILE_LIMIT_MS;
  const timer = setTimeout(() => {
    lines.push(`Killed after ${limitMs / 1000} s.`);
    child.kill("SIGKILL");
  }, limitMs);
  const read = Promise.all([child.stdout, child.stderr].map(async (stream) => {
    for await (const line of linesOf(stream)) lines.push(line);
  }));
  const { success } = await child.status;
  clearTimeout(timer);
  // A process that a test left behind may still hold the pipes.
  await Promise.race([read, sleep(2000)]);
  const output = lines.join("\n");
  const seconds = (performance.now() - startMs) / 1000;
  return { path, seconds, output, ...tallyOf(output, success) };
}
