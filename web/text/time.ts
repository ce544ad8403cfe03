import { type Language, LANGUAGE_TAGS } from "../../ui/mod.ts";

/** As in "in 3 minutes", rounded up. */
export function inMinutes(language: Language, seconds: number): string {
  const format = new Intl.RelativeTimeFormat(LANGUAGE_TAGS[language]);
  return format.format(Math.ceil(seconds / 60), "minute");
}

export function utcDay(language: Language, time: Date): string {
  return time.toLocaleDateString(LANGUAGE_TAGS[language], { dateStyle: "long", timeZone: "UTC" });
}

/** The server doesn't know the visitor's time zone. */
export function utcTime(language: Language, time: Date): string {
  const options = { dateStyle: "long", timeStyle: "short", timeZone: "UTC" } as const;
  return `${time.toLocaleString(LANGUAGE_TAGS[language], options)} UTC`;
}

/** For lists. */
export function shortTime(language: Language, time: Date): string {
  const options = { dateStyle: "medium", timeZone: "UTC" } as const;
  const day = time.toLocaleDateString(LANGUAGE_TAGS[language], options);
  return `${day}, ${time.toISOString().slice(11, 16)}\u00a0UTC`;
}

/** As in "9:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
