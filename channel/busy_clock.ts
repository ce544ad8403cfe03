import process from "node:process";

/**
 * Gives a clock of the CPU time that this thread has used, in milliseconds. Timing the tick itself
 * would miss most of the work: sockets are read and written between ticks.
 */
export function openBusyClock(): () => number {
  try {
    return linuxThreadClock();
  } catch {
    // Elsewhere the whole process stands in for the thread, which errs on the careful side.
    return () => {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    };
  }
}

/** `process.threadCpuUsage` counts in steps of 10 ms. The scheduler's own figure is in nanoseconds. */
function linuxThreadClock(): () => number {
  const file = Deno.openSync("/proc/thread-self/schedstat");
  const bytes = new Uint8Array(24);
  const decoder = new TextDecoder();
  const read = (): number => {
    file.seekSync(0, Deno.SeekMode.Start);
    file.readSync(bytes);
    return parseInt(decoder.decode(bytes)) / 1e6;
  };
  if (!(read() > 0)) throw new Error("the kernel keeps no scheduler statistics");
  return read;
}
