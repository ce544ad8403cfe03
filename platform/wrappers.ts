/**
 * `deno task` and `npx` stand between a program and whoever started it. Killed, neither takes the
 * program with it, and `npx` doesn't even pass on SIGTERM: a realm would be left running unseen.
 * So the program watches them. Only one that may start processes, on Linux, can see `npx`.
 */

import { FORM } from "./release.ts";
import { readSystemFile } from "./system_file.ts";

const POLL_MS = 500;
/** Between `npx` and Deno stand at most a shell and the package's own script. */
const MAX_NPX_DEPTH = 3;

/** Calls `onGone` if the `deno task` or the `npx` that runs this process ends. */
export async function watchWrappers(onGone: () => void): Promise<void> {
  // Tasks run only sources, and always set this variable.
  if (FORM !== "source" || !Deno.env.get("INIT_CWD")) return;
  const task = Deno.ppid;
  const npx = await findNpx(task).catch(() => undefined);
  const timer = setInterval(() => {
    // When a parent dies, the system gives its children another.
    if (Deno.ppid === task && (npx === undefined || processExists(npx))) return;
    clearInterval(timer);
    onGone();
  }, POLL_MS);
  Deno.unrefTimer(timer);
}

async function findNpx(task: number): Promise<number | undefined> {
  if (Deno.permissions.querySync({ name: "run" }).state !== "granted") return undefined;
  for (let depth = 0, pid = task; depth < MAX_NPX_DEPTH; depth++) {
    pid = Number(/^PPid:\s*(\d+)/m.exec(await readSystemFile(`/proc/${pid}/status`))?.[1]);
    if (/^npm exec (\S+ )*deno\b/.test(await readSystemFile(`/proc/${pid}/cmdline`))) return pid;
  }
}

export function processExists(pid: number): boolean {
  try {
    Deno.kill(pid, 0);
    return true;
  } catch (error) {
    return !(error instanceof Deno.errors.NotFound);
  }
}
