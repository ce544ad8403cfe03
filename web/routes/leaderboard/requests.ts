/** What the leaderboard's page and its JSON both read. */

import { z } from "zod";
import { type CharacterSummary, leaderboard } from "../../../platform/characters/mod.ts";
import { Refusal } from "../../../platform/http/mod.ts";
import {
  PLACES,
  readBoard,
  readGuildBoard,
  readTimes,
  type Standing,
} from "../../../platform/seasons/boards.ts";
import { readSeason, type Season } from "../../../platform/seasons/seasons.ts";
import { readWinners, type Winners } from "../../../platform/seasons/titles.ts";
import { type Board, BOARDS } from "../../../shared/rules/mod.ts";
import type { Context } from "../../context.ts";

const TIMES_SHOWN = 20;
const PAST_SEASONS_SHOWN = 10;

/** The board by level has no seasons. */
export const TABS = ["level", ...BOARDS] as const;
export type Tab = typeof TABS[number];

const QUERY = z.object({
  board: z.enum(TABS).default("level"),
  season: z.coerce.number().pipe(z.int32().min(1)).optional(),
});

export interface SeasonRankings {
  readonly board: Board;
  readonly season: Season;
  readonly places: readonly Standing[];
  /** These two are for `daily`, in the current season. */
  readonly today?: readonly Standing[];
  readonly yesterday?: readonly Standing[];
  /** From this season back. */
  readonly pastWinners: readonly Winners[];
}

export type Rankings =
  | SeasonRankings
  | { readonly board: "level"; readonly leaders: readonly CharacterSummary[] };

export async function rankingsFor(context: Context): Promise<Rankings> {
  const { database } = context.env;
  const { data: query } = QUERY.safeParse(context.req.query());
  if (!query) throw new Refusal(404, "not_found");
  const { board } = query;
  if (board === "level") return { board, leaders: await leaderboard(database, PLACES) };

  const season = await readSeason(database, query.season);
  if (!season) throw new Refusal(404, "not_found");
  const timesOf = (daysAgo: number): Promise<Standing[]> | undefined =>
    board === "daily" && season.endedAt === null
      ? readTimes(database, season.number, context.var.visit.realm.day - daysAgo, TIMES_SHOWN)
      : undefined;
  const [places, today, yesterday, pastWinners] = await Promise.all([
    placesOf(context, board, season),
    timesOf(0),
    timesOf(1),
    readWinners(database, board, season.number, PAST_SEASONS_SHOWN),
  ]);
  return { board, season, places, today, yesterday, pastWinners };
}

/** The others are read from an index. */
export function isCached(board: Board): boolean {
  return board === "daily" || board === "guilds";
}

function placesOf({ env }: Context, board: Board, season: Season): Promise<Standing[]> {
  const hasEnded = season.endedAt !== null;
  const read = (): Promise<Standing[]> =>
    board === "guilds"
      ? readGuildBoard(env.database, season.number, hasEnded)
      : readBoard(env.database, board, season.number);
  if (!isCached(board)) return read();
  return env.standings.get([board, season.number, hasEnded].join(), read);
}
