import { TICK_HZ } from "../shared/constants.ts";

export const TICK_BUDGET_MS = 1000 / TICK_HZ;
/** After a longer stall the rest of the time is dropped, so the world pauses and doesn't race. */
const MAX_CATCH_UP_TICKS = 3;
/** A timer that comes back sooner than this found nothing else to do. */
const DRAINED_MS = 3;
/** In an empty channel, ticks are run this many at a time: waking up is most of their cost. */
const IDLE_TICKS = 10;

/** Calls `tick` 30 times a second. It aims at deadlines, because `setInterval` drifts. */
export function startLoop(
  tick: (lateMs: number) => void,
  isIdle: () => boolean = () => false,
): Disposable {
  let deadlineMs = performance.now();
  let timer = setTimeout(run);

  /**
   * A timer fires even while sockets wait, so an overloaded channel would tick on and never read
   * what its players send. When behind, it lets the event loop empty first, for up to a tick.
   */
  function runWhenDrained(untilMs: number): void {
    const askedMs = performance.now();
    timer = setTimeout(() => {
      const nowMs = performance.now();
      if (nowMs - askedMs < DRAINED_MS || nowMs > untilMs) run();
      else runWhenDrained(untilMs);
    });
  }

  function run(): void {
    const nowMs = performance.now();
    const lateMs = Math.max(0, nowMs - deadlineMs);
    deadlineMs = Math.max(deadlineMs, nowMs - MAX_CATCH_UP_TICKS * TICK_BUDGET_MS) + TICK_BUDGET_MS;
    tick(lateMs);
    for (let ahead = 1; ahead < IDLE_TICKS && isIdle(); ahead++) {
      deadlineMs += TICK_BUDGET_MS;
      tick(0);
    }
    if (lateMs > TICK_BUDGET_MS) return runWhenDrained(performance.now() + TICK_BUDGET_MS);
    timer = setTimeout(run, Math.max(0, deadlineMs - performance.now()));
  }

  return { [Symbol.dispose]: () => clearTimeout(timer) };
}
