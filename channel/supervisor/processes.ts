import { existsSync } from "node:fs";

const HAS_PROC = existsSync("/proc/self/cmdline");

/**
 * Whether a process of this machine is running the given entry point. A pid that was read from the
 * database may since have gone to an unrelated process, which must never be signalled.
 */
export async function isRunning(pid: number, entry: string): Promise<boolean> {
  return pid > 0 && (await commandLineOf(pid)).replaceAll("\\", "/").includes(entry);
}

async function commandLineOf(pid: number): Promise<string> {
  if (HAS_PROC) return await Deno.readTextFile(`/proc/${pid}/cmdline`).catch(() => "");
  const [program, ...args] = Deno.build.os === "windows"
    ? ["powershell", "-c", `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`]
    : ["ps", "-ww", "-o", "command=", "-p", String(pid)];
  const { stdout } = await new Deno.Command(program, { args, stderr: "null" }).output();
  return new TextDecoder().decode(stdout);
}
