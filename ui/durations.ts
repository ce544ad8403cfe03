import { type Language, LANGUAGE_TAGS } from "./language.ts";

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]] as const;

function inUnit(language: Language, seconds: number, [unit, size]: typeof UNITS[number]): string {
  const options = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 0 } as const;
  return (seconds / size).toLocaleString(LANGUAGE_TAGS[language], options);
}

/** As in "36 hours" or "30 days": in the largest unit that is exact. */
export function lengthOfTime(language: Language, seconds: number): string {
  return inUnit(language, seconds, UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3]);
}

/** For a time that is running out: rounded, in the largest unit that gives at least 2. */
export function timeLeft(language: Language, seconds: number): string {
  return inUnit(language, seconds, UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[3]);
}
