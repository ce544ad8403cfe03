/** The values that arguments and flags take. */

import { integer, InvalidArgumentError, Option } from "../platform/cli.ts";
import { Faction } from "../shared/entity.ts";
import { MAX_CHAT_LENGTH } from "../shared/protocol/mod.ts";

const SECONDS_IN = { d: 86_400, h: 3600, m: 60, s: 1 } as const;
const MAX_SECONDS = 3650 * SECONDS_IN.d;

export const id: (text: string) => number = integer(1, 2 ** 31 - 1);

/** Seconds, from the likes of `90s`, `5m`, `12h` and `7d`. */
export function duration(text: string): number {
  const [, count, unit] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(count) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
  if (seconds >= 1 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError("Expected a time from 1s to 3650d, such as 90s, 5m, 12h or 7d.");
}

/** A time in its largest unit that gives at least 2. */
export function formatDuration(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds >= 2 * size) ??
    ["s", 1];
  return `${Math.round(seconds / size)}${unit}`;
}

/** A line that players or other operators will read. */
export function messageText(text: string): string {
  const { length } = [...text.trim()];
  if (length >= 1 && length <= MAX_CHAT_LENGTH) return text.trim();
  throw new InvalidArgumentError(`Expected 1 to ${MAX_CHAT_LENGTH} characters.`);
}

export function limitOption(fallback: number): Option {
  return new Option("--limit <N>", "the most rows to show").argParser(integer(1, 10_000))
    .default(fallback);
}

export function factionName(faction: Faction): string {
  return Faction[faction].toLowerCase();
}
