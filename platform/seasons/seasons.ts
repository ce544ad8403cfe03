/** Seasons: which there have been, and ending the current one. */

import { BOARDS } from "../../shared/rules/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { guildTotals, isRanked, PLACES, totalsOf } from "./boards.ts";

/** So that a command that is run twice doesn't end the season that its first run began. */
const LEAST_SEASON_SECONDS = 60;

export interface Season {
  readonly number: number;
  /** Null for the first. */
  readonly startedAt: Date | null;
  /** Null for the current one. */
  readonly endedAt: Date | null;
}

/** Newest first, from the current one or from the one numbered `last`. */
export async function listSeasons(sql: Sql, limit: number, last?: number): Promise<Season[]> {
  return [
    ...await sql<Season[]>`
      select n as number, (select ended_at from seasons where number = n - 1) as started_at,
        (select ended_at from seasons where number = n)
      from least(current_season(), ${last ?? null}::int) newest,
        generate_series(newest, greatest(1, newest - ${limit}::int + 1), -1) n
      order by n desc`,
  ];
}

/** By default, the current one. */
export async function readSeason(sql: Sql, number?: number): Promise<Season | undefined> {
  const [season] = await listSeasons(sql, 1, number);
  return number === undefined || season?.number === number ? season : undefined;
}

/** Gives the winners their titles and begins the next. Throws unless `season` is the current one. */
export async function endSeason(transaction: Sql, season: number): Promise<void> {
  const sql = transaction;
  // A batch with scores either commits before the winners are read, or waits and counts for the next.
  await sql`lock table scores in share row exclusive mode`;
  const [{ current, isNew }] = await sql`
    select current_season() as current, exists (
      select from seasons where ended_at > now() - make_interval(secs => ${LEAST_SEASON_SECONDS})
    ) as is_new`;
  if (current !== season) throw new Error(`season ${season} has ended already`);
  if (isNew) throw new Error(`season ${season} began less than ${LEAST_SEASON_SECONDS} s ago`);

  await sql`insert into seasons (number) values (${season})`;
  await sql`
    insert into guild_standings (season, guild_id, place, value)
    select ${season}, guild_id, place, value from (${guildTotals(sql, season)}) totals
    where place <= ${PLACES}`;
  for (const board of BOARDS) {
    const winners: Fragment = board === "guilds"
      ? sql`
        select character_id from guild_standings join group_members on group_id = guild_id
        where season = ${season} and place = 1 and ${isRanked(sql)}`
      : sql`
        select character_id from (${totalsOf(sql, board, season)}) totals
        order by value desc fetch first row with ties`;
    await sql`
      insert into titles (character_id, season, board)
      select character_id, ${season}, ${board} from (${winners}) winners`;
  }
}
