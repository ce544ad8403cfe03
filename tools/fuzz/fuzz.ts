/** Runs the fuzzing thread, and watches it for what it cannot report itself. */

import { cpuUsage } from "node:process";
import { Progress } from "./progress.ts";

/** In CPU time, so that a busy machine doesn't look like a hang. */
const HANG_CPU_MS = 5000;
/** For a decoder that waits for ever, and for one that is slow to open. */
const HANG_WALL_MS = 120_000;
/** For a loop that allocates without end. The embedded database takes a good part of it. */
const MAX_RSS_BYTES = 2_500_000_000;
const WATCH_MS = 100;

export interface Plan {
  /** The URL of a module that exports `TARGETS`. */
  readonly module: string;
  readonly seed: number;
  readonly shares: readonly { readonly name: string; readonly inputs: number }[];
  readonly hangCpuMs?: number;
  readonly hangWallMs?: number;
}

export interface Job extends Plan {
  readonly progress: SharedArrayBuffer;
}

export interface TargetCounts {
  readonly name: string;
  readonly inputs: number;
  readonly accepted: number;
}

/** With neither, all is done. */
export interface WorkerMessage {
  readonly counts?: TargetCounts;
  readonly cause?: string;
}

export interface Failure {
  readonly target: string;
  /** Counted from 0. */
  readonly input: number;
  readonly hex: string;
  readonly cause: string;
}

/** Stops at the first failure. */
export async function fuzz(
  plan: Plan,
  tell: (counts: TargetCounts) => void,
): Promise<Failure | undefined> {
  const progress = new Progress();
  const ended = Promise.withResolvers<string | undefined>();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data: { counts, cause } }: MessageEvent<WorkerMessage>) =>
    counts ? tell(counts) : ended.resolve(cause);
  worker.onerror = (event) => {
    event.preventDefault();
    ended.resolve(event.message);
  };
  progress.begin(0, -1, new Uint8Array());
  worker.postMessage({ ...plan, progress: progress.memory } satisfies Job);
  using _ = watch(plan, progress, ended.resolve);
  const cause = await ended.promise;
  worker.terminate();
  if (cause === undefined) return undefined;
  const { target, input, shown: hex } = progress;
  return { target: plan.shares[target].name, input, hex, cause };
}

function watch(plan: Plan, progress: Progress, fail: (cause: string) => void): Disposable {
  const { hangCpuMs = HANG_CPU_MS, hangWallMs = HANG_WALL_MS } = plan;
  let last = { at: "", cpuMs: 0, wallMs: 0 };
  const timer = setInterval(() => {
    const { user, system } = cpuUsage();
    const { target, input } = progress;
    const now = { at: `${target} ${input}`, cpuMs: (user + system) / 1000, wallMs: Date.now() };
    if (now.at !== last.at) last = now;
    const waitedMs = now.wallMs - last.wallMs;
    if (input >= 0 && now.cpuMs - last.cpuMs > hangCpuMs) fail(`it hangs: ${hangCpuMs} ms of CPU`);
    if (waitedMs > (input < 0 ? HANG_WALL_MS : hangWallMs)) fail(`it hangs: ${waitedMs} ms`);
    if (Deno.memoryUsage().rss > MAX_RSS_BYTES) fail(`memory passed ${MAX_RSS_BYTES} bytes`);
  }, WATCH_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
