/** How a realm's community is doing. It reads the last day's rows and the open reports, by index. */

import type { Sql } from "../database/mod.ts";

export interface Activity {
  /** In the last 24 hours, bots aside. */
  readonly signups: number;
  /** Older accounts that logged in or played in that time. */
  readonly returningPlayers: number;
  readonly openReports: number;
  /** 0 if none is open. */
  readonly oldestReportSeconds: number;
}

export async function readActivity(sql: Sql): Promise<Activity> {
  const dayAgo = sql`now() - interval '24 hours'`;
  const [activity] = await sql<Activity[]>`
    select (select count(*) from accounts where not is_bot and created_at > ${dayAgo}) as signups,
      (select count(*) from accounts where not is_bot and created_at <= ${dayAgo} and id = any (array(
        select distinct account_id from account_sources where seen_at > ${dayAgo}
      ))) as returning_players,
      count(*) as open_reports,
      coalesce(extract(epoch from now() - min(at)), 0)::int as oldest_report_seconds
    from reports where closed_at is null`;
  return activity;
}
