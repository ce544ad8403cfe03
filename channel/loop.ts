import { TICK_HZ } from "../shared/constants.ts";

export const TICK_BUDGET_MS = 1000 / TICK_HZ;
/** After a longer stall the rest of the time is dropped, so the world pauses and doesn't race. */
const MAX_CATCH_UP_TICKS = 3;
/** With nobody to see them, ticks are run this many at a time: waking up is most of their cost. */
const IDLE_TICKS = 10;

/** Calls `tick` 30 times a second. It aims at deadlines, because `setInterval` drifts. */
export function startLoop(
  tick: (lateMs: number) => void,
  isIdle: () => boolean = () => false,
): Disposable {
  let deadlineMs = performance.now();
  let timer = setTimeout(run);

  function run(): void {
    const nowMs = performance.now();
    const lateMs = Math.max(0, nowMs - deadlineMs);
    deadlineMs = Math.max(deadlineMs, nowMs - MAX_CATCH_UP_TICKS * TICK_BUDGET_MS) + TICK_BUDGET_MS;
    tick(lateMs);
    for (let ahead = 1; ahead < IDLE_TICKS && isIdle(); ahead++) {
      deadlineMs += TICK_BUDGET_MS;
      tick(0);
    }
    // Always through the event loop, even when behind, or the sockets would starve.
    timer = setTimeout(run, Math.max(0, deadlineMs - performance.now()));
  }

  return { [Symbol.dispose]: () => clearTimeout(timer) };
}
