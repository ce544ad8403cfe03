import type { Log } from "./log.ts";

/**
 * Background work that runs when asked, one run at a time, and holds no timer while there is
 * nothing to do. A run gives the delay until the next, or nothing to wait for `runWithin`. A run
 * that throws is tried again; only the first failure and the recovery are logged.
 */
export class PeriodicTask {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueMs = Infinity;
  #running: Promise<void> | undefined;
  #failing = false;
  #stopped = false;

  constructor(
    private readonly name: string,
    private readonly log: Log,
    private readonly retryMs: number,
    private readonly work: () => Promise<number | undefined>,
  ) {}

  /** Starts a run within `delayMs`, or right after the one in progress if that ends later. */
  runWithin(delayMs: number): void {
    const dueMs = performance.now() + delayMs;
    if (dueMs >= this.#dueMs || this.#failing) return;
    this.#dueMs = dueMs;
    if (this.#running === undefined) this.#arm();
  }

  /** Starts no more runs, and resolves when the one in progress has ended. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  #arm(): void {
    clearTimeout(this.#timer);
    if (this.#stopped || this.#dueMs === Infinity) return;
    this.#timer = setTimeout(() => {
      this.#dueMs = Infinity;
      this.#running = this.#run().finally(() => {
        this.#running = undefined;
        this.#arm();
      });
    }, Math.max(0, this.#dueMs - performance.now()));
  }

  async #run(): Promise<void> {
    try {
      const delayMs = await this.work() ?? Infinity;
      this.#dueMs = Math.min(this.#dueMs, performance.now() + delayMs);
      if (this.#failing) this.log.info({ task: this.name }, "working again");
      this.#failing = false;
    } catch (err) {
      if (!this.#failing) this.log.warn({ task: this.name, err }, "failed, and will be retried");
      this.#failing = true;
      this.#dueMs = performance.now() + this.retryMs;
    }
  }
}
