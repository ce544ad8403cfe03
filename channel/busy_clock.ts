import process from "node:process";

/** The thread's user and system times are each rounded down to 10 ms. */
const THREAD_ROUNDING_MS = 20;

/**
 * Gives a clock of the CPU time that this thread has used, in milliseconds. Timing the tick itself
 * would miss most of the work: sockets are read and written between ticks.
 *
 * The thread's own clock is too coarse for one tick, and the process's counts other threads too.
 * So this runs with the process's, but never gets further ahead of the thread's than its rounding.
 * It misses none of the thread's work, and holds at most 20 ms of others' at any time.
 */
export function openBusyClock(): () => number {
  let othersMs = 0;
  return () => {
    const processMs = millisecondsOf(process.cpuUsage());
    const threadAtMostMs = millisecondsOf(process.threadCpuUsage()) + THREAD_ROUNDING_MS;
    othersMs = Math.max(othersMs, processMs - threadAtMostMs);
    return processMs - othersMs;
  };
}

function millisecondsOf({ user, system }: { user: number; system: number }): number {
  return (user + system) / 1000;
}
