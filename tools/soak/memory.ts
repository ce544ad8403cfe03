/** Whether a process's memory is level. */

/** A heap grows and shrinks in steps, so a little growth proves nothing. */
const ALLOWED_SHARE = 0.1;
const ALLOWED_MB = 12;

export interface Trend {
  /** The medians of the run's thirds. The first is the warm-up, and is not judged. */
  readonly thirdsMb: readonly number[];
  readonly isLevel: boolean;
}

export async function residentMb(pid: number): Promise<number> {
  const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(await Deno.readTextFile(`/proc/${pid}/status`)) ?? [];
  if (kilobytes === undefined) throw new Error(`process ${pid} has ended`);
  return Number(kilobytes) / 1024;
}

/** Takes at least three samples, evenly spaced. */
export function trendOf(samplesMb: readonly number[]): Trend {
  const thirdsMb = [0, 1, 2].map((third) => {
    const part = samplesMb.slice(third * samplesMb.length / 3, (third + 1) * samplesMb.length / 3);
    return Math.round(part.toSorted((a, b) => a - b)[part.length >> 1]);
  });
  const [, middle, last] = thirdsMb;
  return { thirdsMb, isLevel: last - middle <= Math.max(ALLOWED_MB, ALLOWED_SHARE * middle) };
}
