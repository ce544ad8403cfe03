/** The start and end of an event, from what an operator typed. */

import type { Sql } from "../database/mod.ts";
import { instantOf, type WallMs, wallTimeAt } from "./time_zones.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const FIRST_SUNDAY_MS = 3 * DAY_MS;
const EXAMPLES = 'now, friday, "fri 18:00", "2027-01-08 18:00" or 2027-01-08T18:00Z';

/** Without `timeMs`, it is a whole day. */
export type When =
  | { readonly kind: "now" }
  | { readonly kind: "instant"; readonly ms: number }
  | { readonly kind: "date"; readonly dayMs: WallMs; readonly timeMs?: number }
  | { readonly kind: "relative"; readonly days: number; readonly timeMs?: number }
  | {
    readonly kind: "recurring";
    /** Any one of its days. */
    readonly dayMs: WallMs;
    readonly periodMs: number;
    readonly timeMs?: number;
  };

export interface Schedule {
  readonly startsMs: WallMs;
  readonly endsMs: WallMs;
  readonly timeZone: string;
  readonly weekly: boolean;
}

/** Throws an error that says what it expects. It never guesses. */
export function parseWhen(typed: string): When {
  const text = typed.normalize("NFKC").trim().toLowerCase().replace(/,?\s+(at\s+)?/g, " ");
  if (text === "now") return { kind: "now" };
  const dated = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[t ](.+?) ?(z|utc|[+-]\d\d(?::?\d\d)?)?)?$/
    .exec(text);
  if (dated) {
    const [, year, month, day, time, offset] = dated;
    const dayMs = parseDate(Number(year), Number(month), Number(day));
    if (!offset) return { kind: "date", dayMs, timeMs: time ? parseTime(time) : undefined };
    return { kind: "instant", ms: dayMs + parseTime(time) - parseOffset(offset) };
  }
  if (/^\d\d?[-/.]\d\d?([-/.]\d+)?( |$)/.test(text)) {
    throw new Error("The day and the month could be in either order: write it as 2027-01-08.");
  }
  const [, word, time] = /^([a-z]{3,})\.?(?: (.+))?$/.exec(text) ?? [];
  const weekday = WEEKDAYS.findIndex((name) => word && `${name}s`.startsWith(word));
  const days = ["today", "tomorrow"].indexOf(word);
  if (weekday < 0 && days < 0) {
    return { kind: "recurring", dayMs: 0, periodMs: DAY_MS, timeMs: parseTime(text) };
  }
  const timeMs = time ? parseTime(time) : undefined;
  if (days >= 0) return { kind: "relative", days, timeMs };
  return {
    kind: "recurring",
    dayMs: FIRST_SUNDAY_MS + weekday * DAY_MS,
    periodMs: WEEK_MS,
    timeMs,
  };
}

function parseDate(year: number, month: number, day: number): WallMs {
  const date = new Date(Date.UTC(year, month - 1, day));
  if (year >= 2000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day) return +date;
  throw new Error("Expected a date that exists, as year-month-day, from the year 2000.");
}

function parseTime(text: string): number {
  const [, hour, minute, second = "0", half] =
    /^(\d\d?)(?::([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?)? ?([ap]m)?$/.exec(text) ?? [];
  const hours = half ? Number(hour) % 12 + (half === "pm" ? 12 : 0) : Number(hour);
  const ms = (hours * 60 + Number(minute ?? 0)) * MINUTE_MS + Number(second) * 1000;
  if (half ? Number(hour) >= 1 && Number(hour) <= 12 : minute && ms <= DAY_MS) return ms;
  throw new Error(`Expected a time such as ${EXAMPLES}.`);
}

function parseOffset(text: string): number {
  const [, sign, hours = "0", minutes = "0"] = /^([+-])(\d\d):?(\d\d)?$/.exec(text) ?? [];
  if (Number(hours) > 14 || Number(minutes) > 59) {
    throw new Error("Expected an offset from -14:00 to +14:00.");
  }
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

/** A time that happens once, or with `periodMs` again and again. */
interface Mark {
  readonly wallMs: WallMs;
  readonly periodMs?: number;
  /** If it was given as a moment, and not by the zone's clocks. */
  readonly instantMs?: number;
  readonly hasTypedTime?: boolean;
}

/** `wholeDayMs` is the time of a day that was given without one. */
async function markOf(
  sql: Sql,
  when: When,
  wholeDayMs: number,
  zone: string,
  nowMs: number,
): Promise<Mark> {
  if (when.kind === "now" || when.kind === "instant") {
    const instantMs = when.kind === "now" ? nowMs : when.ms;
    return { wallMs: await wallTimeAt(sql, instantMs, zone), instantMs };
  }
  const dayMs = when.kind === "relative"
    ? dayOf(await wallTimeAt(sql, nowMs, zone)) + when.days * DAY_MS
    : when.dayMs;
  return {
    wallMs: dayMs + (when.timeMs ?? wholeDayMs),
    periodMs: when.kind === "recurring" ? when.periodMs : undefined,
    hasTypedTime: when.timeMs !== undefined,
  };
}

function dayOf(wallMs: WallMs): WallMs {
  return Math.floor(wallMs / DAY_MS) * DAY_MS;
}

function firstAfter({ wallMs, periodMs }: Mark, afterMs: WallMs): WallMs {
  return periodMs ? wallMs + (Math.floor((afterMs - wallMs) / periodMs) + 1) * periodMs : wallMs;
}

/** A start such as "friday" is the last one if the event would still be running, else the next. */
function startOf(from: Mark, until: Mark, nowMs: WallMs): WallMs {
  if (!from.periodMs) return from.wallMs;
  const next = firstAfter(from, nowMs);
  const last = next - from.periodMs;
  const isRunning = until.periodMs
    ? firstAfter(until, last) > nowMs
    : dayOf(last) === dayOf(nowMs) || next >= until.wallMs;
  return isRunning ? last : next;
}

/** The instant of a time that happens once. Throws if the clocks skip or repeat a typed time. */
async function onlyInstant(sql: Sql, mark: Mark, wallMs: WallMs, zone: string): Promise<number> {
  const instantMs = mark.instantMs ?? await instantOf(sql, wallMs, zone);
  if (!mark.hasTypedTime) return instantMs;
  const reading = new Date(wallMs).toISOString().slice(0, 16).replace("T", " ");
  if (await wallTimeAt(sql, instantMs, zone) !== wallMs) {
    throw new Error(`the clocks of ${zone} skip ${reading}: choose another time`);
  }
  const offsetBeforeMs = await wallTimeAt(sql, instantMs - DAY_MS, zone) - (instantMs - DAY_MS);
  const earlierMs = wallMs - offsetBeforeMs;
  if (earlierMs !== instantMs && await wallTimeAt(sql, earlierMs, zone) === wallMs) {
    throw new Error(`the clocks of ${zone} show ${reading} twice: write it with Z or an offset`);
  }
  return instantMs;
}

/** Throws if they make no event that is running or still to come at `nowMs`. */
export async function resolveSchedule(
  sql: Sql,
  asked: { from: When; until: When; timeZone: string; weekly: boolean },
  nowMs: number,
): Promise<Schedule> {
  const { timeZone, weekly } = asked;
  const from = await markOf(sql, asked.from, 0, timeZone, nowMs);
  const until = await markOf(sql, asked.until, DAY_MS, timeZone, nowMs);
  const startsMs = startOf(from, until, await wallTimeAt(sql, nowMs, timeZone));
  const endsMs = firstAfter(until, startsMs);
  const backwards = new Error("the event would not last: --until must be later than --from");
  if (weekly) {
    if (endsMs <= startsMs) throw backwards;
    if (endsMs - startsMs > WEEK_MS) throw new Error("a weekly event can last a week at most");
    return { startsMs, endsMs, timeZone, weekly };
  }
  const starts = await onlyInstant(sql, from, startsMs, timeZone);
  const ends = await onlyInstant(sql, until, endsMs, timeZone);
  if (ends <= nowMs) {
    throw new Error(`the event would be in the past: it ends at ${new Date(ends).toISOString()}`);
  }
  if (ends <= starts) throw backwards;
  const isExact = startsMs < endsMs && await instantOf(sql, startsMs, timeZone) === starts &&
    await instantOf(sql, endsMs, timeZone) === ends;
  // The zone's clocks can't name a moment in the first pass of an hour that they repeat.
  return isExact
    ? { startsMs, endsMs, timeZone, weekly }
    : { startsMs: starts, endsMs: ends, timeZone: "UTC", weekly };
}
