/** A season's rankings, without bots or banned accounts. Equal values share a place. */

import type { Faction } from "../../shared/entity.ts";
import type { Board } from "../../shared/rules/mod.ts";
import { guildOf } from "../characters/summaries.ts";
import type { Fragment, Sql } from "../database/mod.ts";

/** How many places a board has. */
export const PLACES = 100;

export type CharacterBoard = Exclude<Board, "guilds">;

/** A line of a board: a character, with its guild, or else a guild, with its tag. */
export interface Standing {
  readonly place: number;
  readonly name: string;
  readonly tag?: string;
  readonly guild?: { readonly name: string; readonly tag: string } | null;
  readonly faction: Faction;
  readonly value: number;
}

/** SQL: whether `character_id` is ranked. With a join, the planner may read all the accounts. */
export function isRanked(sql: Sql): Fragment {
  return sql`(select not is_bot and not coalesce(banned_until > now(), false)
    from accounts where id = character_id)`;
}

/** SQL: the rows `character_id, value, reached_at` of a board. For `daily`, the days won. */
export function totalsOf(sql: Sql, board: CharacterBoard, season: number): Fragment {
  if (board !== "daily") return scoresOf(sql, board, season);
  const days = sql`scores where board = 'daily' and season = ${season}`;
  // Steps from day to day in the index, and reads only the best times of each.
  return sql`
    with recursive days (won) as (
      select min(day) from ${days}
      union all select (select min(day) from ${days} and day > won) from days where won is not null
    )
    select character_id, count(*) as value, max(reached_at) as reached_at from days, lateral (
      select character_id, reached_at from ${days} and day = won and ${isRanked(sql)}
      order by value fetch first row with ties) fastest
    group by character_id`;
}

function scoresOf(sql: Sql, board: "tier" | "kills" | "renown", season: number): Fragment {
  return sql`
    select character_id, value, reached_at from scores
    where board <> 'daily' and board = ${board} and season = ${season} and ${isRanked(sql)}`;
}

/** SQL: the rows `guild_id, place, value`, by the renown of each guild's present members. */
export function guildTotals(sql: Sql, season: number): Fragment {
  return sql`
    select group_id as guild_id, sum(value)::bigint as value,
      rank() over (order by sum(value) desc) as place
    from (${scoresOf(sql, "renown", season)}) renown join group_members using (character_id)
    where kind = 'guild' group by group_id`;
}

/** Highest first, and then earliest. The cost of `daily` grows with the days of the season. */
export function readBoard(sql: Sql, board: CharacterBoard, season: number): Promise<Standing[]> {
  return readStandings(sql, totalsOf(sql, board, season), sql`value desc`, PLACES);
}

/** The best times of one day's islet, in seconds. */
export function readTimes(
  sql: Sql,
  season: number,
  day: number,
  limit: number,
): Promise<Standing[]> {
  const times = sql`
    select character_id, value, reached_at from scores
    where board = 'daily' and season = ${season} and day = ${day} and ${isRanked(sql)}`;
  return readStandings(sql, times, sql`value`, limit);
}

async function readStandings(
  sql: Sql,
  rows: Fragment,
  bestFirst: Fragment,
  limit: number,
): Promise<Standing[]> {
  const order = sql`order by ${bestFirst}, reached_at, character_id`;
  return [
    ...await sql<Standing[]>`
      select rank() over (order by ${bestFirst}) as place,
        (select name from accounts where id = best.character_id),
        ${guildOf(sql, "best.character_id")} as guild,
        (select faction from characters where id = best.character_id), value
      from (select * from (${rows}) board ${order} limit ${limit}) best ${order}`,
  ];
}

/** Until the season has ended, this reads every character's renown. */
export async function readGuildBoard(
  sql: Sql,
  season: number,
  hasEnded: boolean,
): Promise<Standing[]> {
  const totals = hasEnded
    ? sql`select * from guild_standings where season = ${season}`
    : guildTotals(sql, season);
  return [
    ...await sql<Standing[]>`
      select place, name, tag, faction, value
      from (select * from (${totals}) totals order by place, guild_id limit ${PLACES}) best,
        lateral (select name, tag, faction from groups where id = guild_id limit 1) guild
      order by place, guild_id`,
  ];
}

/** A character's values in the current season, by board. For `daily`, its best time of any day. */
export async function readScores(sql: Sql, characterId: number): Promise<Record<string, number>> {
  const rows = await sql`
    select board, min(value) as value from scores
    where character_id = ${characterId} and season = current_season() group by board order by board`;
  return Object.fromEntries(rows.map(({ board, value }) => [board, value]));
}
