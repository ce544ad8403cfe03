import { isCommandOf, type Program } from "../../platform/release.ts";
import { readSystemFile } from "../../platform/system_file.ts";

/**
 * Whether a process of this machine is running the given program. A pid that was read from the
 * database may since have gone to an unrelated process, which must never be signalled.
 */
export async function isRunning(pid: number, program: Program): Promise<boolean> {
  return pid > 0 && isCommandOf(program, await commandLineOf(pid));
}

async function commandLineOf(pid: number): Promise<string> {
  if (Deno.build.os === "linux") return await readSystemFile(`/proc/${pid}/cmdline`);
  const [program, ...args] = Deno.build.os === "windows"
    ? ["powershell", "-c", `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`]
    : ["ps", "-ww", "-o", "command=", "-p", String(pid)];
  const { stdout } = await new Deno.Command(program, { args, stderr: "null" }).output();
  return new TextDecoder().decode(stdout);
}
