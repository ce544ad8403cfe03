import process from "node:process";

/** The thread's own clock counts in steps of 10 ms, which is a few percent of this. */
const CALIBRATION_MS = 500;

/**
 * Gives a clock of the CPU time that this thread has used, in milliseconds. Timing the tick itself
 * would miss most of the work: sockets are read and written between ticks.
 *
 * The thread's own clock is too coarse for one tick and slow to read, and the process's counts
 * other threads too. So this runs with the process's, at the share that was lately the thread's.
 */
export function openBusyClock(): () => number {
  let lastMs = millisecondsOf(process.cpuUsage());
  let mark = { processMs: lastMs, threadMs: millisecondsOf(process.threadCpuUsage()) };
  let share = 1;
  let busyMs = 0;
  return () => {
    const processMs = millisecondsOf(process.cpuUsage());
    if (processMs - mark.processMs >= CALIBRATION_MS) {
      const threadMs = millisecondsOf(process.threadCpuUsage());
      share = Math.min(1, (threadMs - mark.threadMs) / (processMs - mark.processMs));
      mark = { processMs, threadMs };
    }
    busyMs += share * (processMs - lastMs);
    lastMs = processMs;
    return busyMs;
  };
}

function millisecondsOf({ user, system }: { user: number; system: number }): number {
  return (user + system) / 1000;
}
