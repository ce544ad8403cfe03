import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

export interface UntilOptions {
  /** What is awaited, for the failure's message. By default, the condition's source. */
  what?: string;
  timeoutMs?: number;
  everyMs?: number;
}

/** Polls until `condition` gives a truthy value, and returns it. Throwing counts as "not yet". */
export async function until<T>(
  condition: () => T | Promise<T>,
  { what = String(condition), timeoutMs = 60_000, everyMs = 50 }: UntilOptions = {},
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = performance.now() + timeoutMs;
  while (true) {
    let cause: unknown;
    try {
      const value = await condition();
      if (value) return value as NonNullable<Exclude<T, false>>;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > deadline) {
      throw new Error(`waited ${timeoutMs} ms in vain for ${what}`, { cause });
    }
    await sleep(everyMs);
  }
}
