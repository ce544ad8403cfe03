import { MAX_SANCTION_SECONDS } from "./rules/staff.ts";

export const SECONDS_IN = { d: 86_400, h: 3600, m: 60, s: 1 } as const;

/** From the likes of `90s`, `5m`, `12h` and `7d`. Undefined for anything else, or over ten years. */
export function secondsOf(text: string): number | undefined {
  const [, count, unit] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(count) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
  return seconds >= 1 && seconds <= MAX_SANCTION_SECONDS ? seconds : undefined;
}
