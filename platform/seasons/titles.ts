/** The winners of past seasons, and the titles that they keep. */

import { type Board, BOARDS, type Title } from "../../shared/rules/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { isRanked } from "./boards.ts";

/** Any number may tie, so only this many of a board's winners are named. */
const MAX_NAMED = 10;

export interface Winners {
  readonly season: number;
  /** Characters, or guilds with their tags. Without those that are banned, deleted or disbanded. */
  readonly winners: readonly { readonly name: string; readonly tag?: string }[];
  /** Whether more have won than are named. */
  readonly hasMore: boolean;
}

/** SQL: the titles of the character in this column, latest first, and then in the boards' order. */
export function titlesOf(sql: Sql, character: Fragment): Fragment {
  return sql`
    select board, season from titles where character_id = ${character}
    order by season desc, strpos(${BOARDS.join()}, board)`;
}

export async function readTitles(sql: Sql, characterId: number): Promise<Title[]> {
  return [...await sql<Title[]>`${titlesOf(sql, sql`${characterId}`)}`];
}

/** For each of the last `limit` seasons that have ended, up to season `last`. Newest first. */
export async function readWinners(
  sql: Sql,
  board: Board,
  last: number,
  limit: number,
): Promise<Winners[]> {
  const winners = board === "guilds"
    ? sql`
      select (select json_build_object('name', name, 'tag', tag) from groups where id = guild_id)
      from guild_standings where season = number and place = 1 order by guild_id`
    : sql`
      select (select json_build_object('name', name) from accounts where id = character_id)
      from titles where season = number and board = ${board} and ${isRanked(sql)}
      order by character_id`;
  const rows = await sql<Omit<Winners, "hasMore">[]>`
    select number as season, array_to_json(array(${winners} limit ${MAX_NAMED + 1})) as winners
    from seasons where number <= ${last} order by number desc limit ${limit}`;
  return rows.map(({ season, winners }) => (
    { season, winners: winners.slice(0, MAX_NAMED), hasMore: winners.length > MAX_NAMED }
  ));
}
