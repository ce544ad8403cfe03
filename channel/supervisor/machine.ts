import { availableParallelism, cpus } from "node:os";
import { isCommandOf, type Program } from "../../platform/release.ts";
import { readSystemFile } from "../../platform/system_file.ts";
import type { Machine } from "./model.ts";

/** Running totals of processor time: used, and to be had. */
interface Sample {
  usedMs: number;
  totalMs: number;
}

/** Load is averaged over this many rounds, so that one start doesn't read as saturation. */
const SAMPLES_KEPT = 20;

/** Measures this machine, or the container's share of it if that is limited. */
export class MachineGauge {
  readonly #samples: Sample[] = [];

  async read(): Promise<Machine> {
    const sample = await containerSample() ?? hostSample();
    if (this.#samples.push(sample) > SAMPLES_KEPT) this.#samples.shift();
    const [{ usedMs, totalMs }] = this.#samples;
    const busy = (sample.usedMs - usedMs) / (sample.totalMs - totalMs) || 0;
    // Not every system reports what is available.
    const freeBytes = Deno.systemMemoryInfo().available || Infinity;
    return {
      cores: availableParallelism(),
      busyPercent: Math.min(100, busy * 100),
      freeMb: freeBytes / 2 ** 20,
    };
  }
}

function hostSample(): Sample {
  const sample = { usedMs: 0, totalMs: 0 };
  for (const { times: { user, nice, sys, irq, idle } } of cpus()) {
    sample.usedMs += user + nice + sys + irq;
    sample.totalMs += user + nice + sys + irq + idle;
  }
  return sample;
}

/** Read once, since each reading starts a process. */
let cpuLimit: Promise<string> | undefined;

function readCgroup(name: string): Promise<string> {
  return readSystemFile(`/sys/fs/cgroup/${name}`).catch(() => "");
}

async function containerSample(): Promise<Sample | undefined> {
  const limit = /^(\d+) (\d+)/.exec(await (cpuLimit ??= readCgroup("cpu.max")));
  const usage = limit && /^usage_usec (\d+)/m.exec(await readCgroup("cpu.stat"));
  if (!usage) return undefined;
  const cores = Number(limit[1]) / Number(limit[2]);
  return { usedMs: Number(usage[1]) / 1000, totalMs: performance.now() * cores };
}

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
