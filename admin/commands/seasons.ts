import type { Command } from "../../platform/cli.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import { endSeason, listSeasons, readSeason } from "../../platform/seasons/seasons.ts";
import { readWinners, type Winners } from "../../platform/seasons/titles.ts";
import { asText } from "../../platform/webhook/discord.ts";
import { queuePost } from "../../platform/webhook/posts.ts";
import { type Board, BOARDS } from "../../shared/rules/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields, table } from "../terminal.ts";
import { limitOption } from "../values.ts";

const BOARD_NAMES: Record<Board, string> = {
  tier: "highest tier",
  daily: "most days won",
  kills: "most faction points",
  guilds: "best guild",
};

/** By board. A season that has not ended has none. */
type Results = Partial<Record<Board, Omit<Winners, "season">>>;

export function addSeasons(program: Command): void {
  const seasons = program.command("seasons").description("the seasons of the rankings");
  seasons.command("list").description("seasons and their winners, newest first")
    .addOption(limitOption(20)).action(withContext(list));
  seasons.command("end").description("give the winners their titles, and begin the next season")
    .action(withContext(end));
}

async function readResults(sql: Sql, season: number): Promise<Results> {
  const results: Results = {};
  for (const board of BOARDS) {
    const [found] = await readWinners(sql, board, season, 1);
    if (found?.season !== season) break;
    results[board] = { winners: found.winners, hasMore: found.hasMore };
  }
  return results;
}

function namesIn(result: Results[Board], quote = (name: string): string => name): string | null {
  if (!result?.winners.length) return null;
  const names = result.winners.map(({ name }) => quote(name)).join(", ");
  return result.hasMore ? `${names} and others` : names;
}

async function list(
  { database, terminal }: CommandContext,
  flags: { limit: number },
): Promise<void> {
  const rows = [];
  for (const season of await listSeasons(database, flags.limit)) {
    rows.push({ ...season, boards: await readResults(database, season.number) });
  }
  terminal.show(
    rows,
    ...table(rows, {
      season: (row) => row.number,
      began: (row) => row.startedAt,
      ended: (row) => row.endedAt,
      ...Object.fromEntries(BOARDS.map((board) => [
        BOARD_NAMES[board],
        (row: { boards: Results }) => namesIn(row.boards[board]),
      ])),
    }),
  );
}

async function end(context: CommandContext): Promise<void> {
  const { database, terminal } = context;
  const { number: season } = (await readSeason(database))!;
  const { settings } = await readLiveRealm(database);
  terminal.confirm(`end season ${season} for good, and begin the next with empty rankings`);
  const summary = `Season ${season} has ended, and season ${season + 1} has begun.`;
  const boards = await context.change({ season }, async (sql) => {
    await endSeason(sql, season);
    const results = await readResults(sql, season);
    const lines = BOARDS.flatMap((board) => {
      const names = namesIn(results[board], asText);
      return names ? `- ${BOARD_NAMES[board]}: ${names}` : [];
    });
    await queuePost(sql, settings, "events", [summary, ...lines].join("\n"));
    return results;
  });
  terminal.show(
    { ended: season, current: season + 1, boards },
    summary,
    ...fields(
      Object.fromEntries(BOARDS.map((board) => [BOARD_NAMES[board], namesIn(boards[board])])),
    ),
  );
}
