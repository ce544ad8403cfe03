/** Scheduled events: times when the rates are different, once or every week. */

import type { Rates } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";
import { eventTimes } from "./live.ts";
import type { Schedule } from "./when.ts";

export const MAX_EVENTS = 50;

/** The times are those of its present or next run, or else of its last. */
export interface ScheduledEvent extends Rates {
  readonly id: number;
  readonly name: string;
  readonly state: "scheduled" | "running" | "ended";
  readonly startsAt: Date;
  readonly endsAt: Date;
  /** On the zone's clocks, as in `Fri 2027-01-08 18:00`. */
  readonly from: string;
  readonly until: string;
  readonly timeZone: string;
  readonly weekly: boolean;
}

/** By the database's clock, in whole seconds. */
export async function readClockMs(sql: Sql): Promise<number> {
  const [{ seconds }] = await sql`select floor(extract(epoch from now()))::bigint as seconds`;
  return seconds * 1000;
}

/** Call it in a transaction. It deletes the events that have ended, and so frees their names. */
export async function addEvent(
  sql: Sql,
  event: Schedule & Rates & { name: string },
): Promise<ScheduledEvent> {
  const { name, startsMs, endsMs, timeZone, weekly, xpRate, dropRate, coinRate } = event;
  await sql`select from realm for update`;
  await sql`delete from scheduled_events where not weekly and ends at time zone time_zone <= now()`;
  const others = await listEvents(sql);
  if (findByName(others, name)) {
    throw new Error(`there is already an event named ${JSON.stringify(name)}: remove it first`);
  }
  if (others.length >= MAX_EVENTS) {
    throw new Error(`a realm has at most ${MAX_EVENTS} events: remove one first`);
  }
  await sql`
    insert into scheduled_events
      (name, starts, ends, time_zone, weekly, xp_rate, drop_rate, coin_rate)
    values (${name}, to_timestamp(${startsMs / 1000}) at time zone 'UTC',
      to_timestamp(${endsMs / 1000}) at time zone 'UTC',
      ${timeZone}, ${weekly}, ${xpRate}, ${dropRate}, ${coinRate})`;
  return findByName(await listEvents(sql), name)!;
}

/** The earliest first. */
export async function listEvents(sql: Sql): Promise<ScheduledEvent[]> {
  return [
    ...await sql<ScheduledEvent[]>`
      select id, name,
        case when ends_at <= now() then 'ended' when starts_at <= now() then 'running'
          else 'scheduled' end as state,
        starts_at, ends_at,
        to_char(starts_at at time zone time_zone, 'Dy YYYY-MM-DD HH24:MI') as "from",
        to_char(ends_at at time zone time_zone, 'Dy YYYY-MM-DD HH24:MI') as until,
        time_zone, weekly, xp_rate, drop_rate, coin_rate
      from (${eventTimes(sql)}) timed order by starts_at, id`,
  ];
}

/** By its name in any case, or else by its id. */
export async function removeEvent(sql: Sql, name: string): Promise<ScheduledEvent> {
  const events = await listEvents(sql);
  const event = findByName(events, name) ?? events.find(({ id }) => String(id) === name);
  if (!event) throw new Error(`there is no event named ${JSON.stringify(name)}`);
  await sql`delete from scheduled_events where id = ${event.id}`;
  return event;
}

function findByName(events: readonly ScheduledEvent[], name: string): ScheduledEvent | undefined {
  const keyOf = (text: string): string => text.normalize("NFKC").toLowerCase();
  return events.find((event) => keyOf(event.name) === keyOf(name));
}
