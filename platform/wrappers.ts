/**
 * `deno task` and `npx` stand between a program and whoever started it. Killed, neither takes the
 * program with it, and `npx` doesn't even pass on SIGTERM: a realm would be left running unseen.
 * So the program watches them. This needs Linux's /proc, and elsewhere does nothing.
 */

const POLL_MS = 500;
/** Between `npx` and Deno stand at most a shell and the package's own script. */
const MAX_NPX_DEPTH = 3;

/** Calls `onGone` if the `deno task` or the `npx` that runs this process ends. */
export function watchWrappers(onGone: () => void): void {
  const wrappers = findWrappers();
  if (wrappers.length === 0) return;
  const timer = setInterval(() => {
    if (wrappers.every((pid) => readProc(pid, "cmdline") !== "")) return;
    clearInterval(timer);
    onGone();
  }, POLL_MS);
  Deno.unrefTimer(timer);
}

function findWrappers(): number[] {
  if (!/^[^\0]*deno\0task\0/.test(readProc(Deno.ppid, "cmdline"))) return [];
  let pid = Deno.ppid;
  for (let depth = 0; depth < MAX_NPX_DEPTH; depth++) {
    pid = Number(/^PPid:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1]);
    if (/^npm exec (\S+ )*deno\b/.test(readProc(pid, "cmdline"))) return [Deno.ppid, pid];
  }
  return [Deno.ppid];
}

/** Empty if the process has ended. */
function readProc(pid: number, file: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${pid}/${file}`);
  } catch (error) {
    // Running out of file descriptors, say, is no news about the process.
    return error instanceof Deno.errors.NotFound ? "" : "unknown";
  }
}
