/** What holds in a realm at this moment, by the database's clock. Each program polls it. */

import { RATE_RANGE, type Rates, type Stack } from "../../shared/rules/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** Read it this often, and a change is live within 5 s. */
export const LIVE_REALM_MS = 2000;

export interface CurrentEvent extends Rates {
  readonly name: string;
  /** ISO 8601. */
  readonly endsAt: string;
  readonly secondsLeft: number;
}

export interface Gift extends Stack {
  readonly id: number;
  /** Characters made after the gift don't get it. */
  readonly lastCharacterId: number;
}

export interface LiveRealm {
  readonly settings: Settings;
  /** Those that are running, the soonest to end first. */
  readonly events: readonly CurrentEvent[];
  /** Each setting, times the highest rate that an event changes it by. */
  readonly rates: Rates;
  /** Those that have not expired, oldest first. */
  readonly gifts: readonly Gift[];
  /** Since 1970, in UTC. */
  readonly day: number;
  /** The hash of its packs. */
  readonly content: string;
}

/**
 * SQL: the rows of `scheduled_events`, each with the `starts_at` and `ends_at` of its first time
 * that has not ended by `moment`, or else of its only time. A weekly one keeps its hour on the
 * zone's clocks when they change.
 */
export function eventTimes(sql: Sql, moment: Fragment = sql`now()`): Fragment {
  return sql`
    select e.*, starts_at, ends_at from scheduled_events e, lateral (
      select (starts + weeks * interval '7 days') at time zone time_zone as starts_at,
        (ends + weeks * interval '7 days') at time zone time_zone as ends_at
      from (
        select floor(extract(epoch from (${moment} at time zone time_zone) - ends) / 604800)::int as past
      ) counted, generate_series(greatest(0, past), greatest(0, past + 2)) weeks
      where weekly and (ends + weeks * interval '7 days') at time zone time_zone > ${moment}
      union all select starts at time zone time_zone, ends at time zone time_zone where not weekly
      order by 1 limit 1
    ) times`;
}

export async function readLiveRealm(sql: Sql): Promise<LiveRealm> {
  const [stored] = await sql<Omit<LiveRealm, "rates">[]>`
    select settings || jsonb_build_object('signup',
        case when not signup_open then 'closed' when invite_only then 'invite' else 'open' end
      ) as settings,
      array_to_json(array(
        select json_build_object('name', name, 'endsAt', ends_at,
          'secondsLeft', ceil(extract(epoch from ends_at - now())),
          'xpRate', xp_rate, 'dropRate', drop_rate, 'coinRate', coin_rate)
        from (${eventTimes(sql)}) timed where starts_at <= now() and now() < ends_at
        order by ends_at, id)) as events,
      array_to_json(array(
        select json_build_object('id', id, 'item', item, 'refine', refine, 'count', count,
          'lastCharacterId', last_character_id)
        from gifts where expires_at > now() order by id)) as gifts,
      floor(extract(epoch from now()) / 86400)::int as day, content
    from realm`;
  const settings = { ...DEFAULT_SETTINGS, ...stored.settings };
  const events = stored.events.map((event) => (
    { ...event, endsAt: new Date(event.endsAt).toISOString() }
  ));
  const rateOf = (rate: keyof Rates, setting: number): number => {
    const changes = events.map((event) => event[rate]).filter((change) => change !== 1);
    return Math.min(RATE_RANGE.max, setting * (changes.length > 0 ? Math.max(...changes) : 1));
  };
  const rates = {
    xpRate: rateOf("xpRate", settings["xp-rate"]),
    dropRate: rateOf("dropRate", settings["drop-rate"]),
    coinRate: rateOf("coinRate", settings["coin-rate"]),
  };
  return { ...stored, settings, events, rates };
}
