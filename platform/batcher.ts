/**
 * Turns many concurrent calls into a few statements. However many callers there are, a batcher uses
 * one connection at a time, and its batches grow as the database gets slower.
 */

import { delay } from "./delay.ts";

export interface BatchOptions<Input> {
  readonly maxBatch: number;
  /** Calls beyond this many waiting are refused at once. */
  readonly maxWaiting: number;
  /** A call that is in no batch by then is refused. */
  readonly maxWaitMs: number;
  /** Inputs with the same key go into separate batches, in the order that they came. */
  readonly keyOf?: (input: Input) => unknown;
}

/** A call was refused, or abandoned by its caller, before any work was done for it. */
export class BusyError extends Error {
  constructor(readonly waiting: number) {
    super(`gave up behind ${waiting} other requests for the database`);
  }
}

/** `signal` withdraws a call that is still waiting. One that is in a batch gets its result. */
export type Batched<Handle, Input, Output> = (
  handle: Handle,
  input: Input,
  signal?: AbortSignal,
) => Promise<Output>;

/** Under load, the pause between two batches, in which the next one fills. */
const FILL_MS = 20;

/**
 * Makes a function for one input from `run`, which gives one output for each of many, in order.
 * Calls share batches if they share `handle`: a pool of connections, or a transaction.
 */
export function batched<Handle extends object, Input, Output>(
  run: (handle: Handle, inputs: Input[]) => Promise<readonly Output[]>,
  options: BatchOptions<Input>,
): Batched<Handle, Input, Output> {
  const batchers = new WeakMap<Handle, Batcher<Input, Output>>();
  return (handle, input, signal) => {
    const batcher = batchers.get(handle) ?? new Batcher((inputs) => run(handle, inputs), options);
    batchers.set(handle, batcher);
    return batcher.submit(input, signal);
  };
}

interface Call<Input, Output> extends PromiseWithResolvers<Output> {
  readonly input: Input;
  /** Takes it out of the queue, and stops its timer and its listener. */
  dequeue(): void;
}

class Batcher<Input, Output> {
  /** Oldest first. */
  readonly #waiting = new Set<Call<Input, Output>>();
  #running = false;

  constructor(
    private readonly run: (inputs: Input[]) => Promise<readonly Output[]>,
    private readonly options: BatchOptions<Input>,
  ) {}

  submit(input: Input, signal?: AbortSignal): Promise<Output> {
    if (signal?.aborted || this.#waiting.size >= this.options.maxWaiting) {
      return Promise.reject(new BusyError(this.#waiting.size));
    }
    const call: Call<Input, Output> = {
      ...Promise.withResolvers<Output>(),
      input,
      dequeue: () => {
        this.#waiting.delete(call);
        clearTimeout(timer);
        signal?.removeEventListener("abort", refuse);
      },
    };
    const refuse = (): void => {
      call.dequeue();
      call.reject(new BusyError(this.#waiting.size));
    };
    const timer = setTimeout(refuse, this.options.maxWaitMs);
    signal?.addEventListener("abort", refuse);
    this.#waiting.add(call);
    if (!this.#running) this.#drain();
    return call.promise;
  }

  async #drain(): Promise<void> {
    this.#running = true;
    // Calls made in the same turn share the first batch.
    await Promise.resolve();
    for (let calls = this.#nextBatch(); calls.length > 0; calls = this.#nextBatch()) {
      try {
        const outputs = await this.run(calls.map(({ input }) => input));
        calls.forEach((call, index) => call.resolve(outputs[index]));
      } catch (error) {
        for (const call of calls) call.reject(error);
      }
      if (this.#waiting.size > 0) await delay(FILL_MS);
    }
    this.#running = false;
  }

  #nextBatch(): Call<Input, Output>[] {
    const { keyOf, maxBatch } = this.options;
    const calls = new Map<unknown, Call<Input, Output>>();
    for (const call of this.#waiting) {
      if (calls.size === maxBatch) break;
      const key = keyOf ? keyOf(call.input) : call;
      if (calls.has(key)) continue;
      calls.set(key, call);
      call.dequeue();
    }
    return [...calls.values()];
  }
}
