import { setTimeout as sleep } from "node:timers/promises";
import { linesOf, spawnProgram, stopChild } from "../../platform/process.ts";
import { type LogRelay, parseEntry } from "./log_relay.ts";

export interface ServiceSpec {
  readonly name: string;
  readonly entry: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  /** How long it may take to save and stop before it is killed. */
  readonly stopMs: number;
}

const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 30_000;
/** A run this long ends a streak of crashes. */
const STEADY_MS = 60_000;

/** How long to wait before starting again what ended after `ranMs`, having last waited `lastMs`. */
export function retryDelayMs(lastMs: number, ranMs: number): number {
  return ranMs > STEADY_MS ? FIRST_RETRY_MS : Math.min(MAX_RETRY_MS, lastMs * 2 || FIRST_RETRY_MS);
}

/** One program of the realm, started again whenever it ends, until this is disposed of. */
export class Service implements AsyncDisposable {
  /** Why it last ended by itself, if it ever has. */
  failure: string | undefined;
  #child: Deno.ChildProcess | undefined;
  /**
   * Each run whose output is still open. A supervisor's channels share its output and input, so
   * both are kept open after its death for as long as they run.
   */
  readonly #runs = new Map<Deno.ChildProcess, Promise<unknown>>();
  readonly #stopping = new AbortController();
  readonly #keeping: Promise<void>;

  constructor(readonly spec: ServiceSpec, private readonly logs: LogRelay) {
    this.#keeping = this.#keepRunning();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    if (this.#child) await stopChild(this.#child, this.spec.stopMs);
    await this.#keeping;
    const outputs = Promise.all(this.#runs.values());
    for (const child of this.#runs.keys()) child.stdin.close().catch(() => {});
    await Promise.race([outputs, sleep(this.spec.stopMs, undefined, { ref: false })]);
  }

  async #keepRunning(): Promise<void> {
    const { signal } = this.#stopping;
    for (let delayMs = 0; !signal.aborted;) {
      const startMs = performance.now();
      const cause = await this.#runOnce();
      if (signal.aborted) return;
      this.failure = cause;
      delayMs = retryDelayMs(delayMs, performance.now() - startMs);
      this.logs.log.error({ service: this.spec.name, cause, delayMs }, "ended; starting it again");
      await sleep(delayMs, undefined, { signal }).catch(() => {});
    }
  }

  /** Runs the program to its end, and gives the cause. */
  async #runOnce(): Promise<string> {
    const { name, entry, args, env } = this.spec;
    const child = this.#child = spawnProgram(entry, {
      args,
      env,
      stdout: "piped",
      stderr: "piped",
    });
    let lastError: string | undefined;
    const output = Promise.all([child.stdout, child.stderr].map(async (stream) => {
      for await (const line of linesOf(stream)) {
        if (/^(\w+): /.test(line) && !parseEntry(line)) lastError = line;
        this.logs.relay(name, line);
      }
    })).finally(() => {
      this.#runs.delete(child);
      child.stdin.close().catch(() => {});
    });
    this.#runs.set(child, output);
    this.logs.log.debug({ service: name, pid: child.pid }, "started");
    const { code, signal } = await child.status;
    await Promise.race([output, sleep(200)]);
    return signal ? `killed by ${signal}` : lastError ?? `exit code ${code}`;
  }
}
