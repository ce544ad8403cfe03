/** Values as operators type them. Each function throws an error that says what it expects. */

import { RATE_RANGE } from "../shared/rules/mod.ts";
import { SECONDS_IN, secondsOf } from "../shared/durations.ts";

/** Seconds, from the likes of `90s`, `5m`, `12h` and `7d`. */
export function parseDuration(text: string): number {
  const seconds = secondsOf(text);
  if (seconds !== undefined) return seconds;
  throw new Error("Expected a time from 1s to 3650d, such as 90s, 5m, 12h or 7d.");
}

/** A time in its largest unit that gives at least 2. */
export function formatDuration(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds >= 2 * size) ??
    ["s", 1];
  return `${Math.round(seconds / size)}${unit}`;
}

/** A multiplier, from the likes of `2`, `1.5`, `1,5` and `2x`. */
export function parseRate(text: string): number {
  // Three digits after the mark could be thousands, so at most two are taken.
  const [, digits] = /^[x×]?(\d+(?:[.,]\d{1,2})?|[.,]\d{1,2}) ?[x×]?$/i.exec(text.trim()) ?? [];
  const rate = Number(digits?.replace(",", "."));
  if (rate >= RATE_RANGE.min && rate <= RATE_RANGE.max) return rate;
  throw new Error(
    `Expected a multiplier from ${RATE_RANGE.min} to ${RATE_RANGE.max} with at most two decimals, ` +
      "such as 2 or 1.5.",
  );
}
