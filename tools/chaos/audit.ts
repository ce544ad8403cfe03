/** After the storm: everybody gets back in, the realm stops, and the books are compared. */

import { itemTotals, readHoldings, readLedger } from "../../platform/characters/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { until } from "../../tests/support/wait.ts";
import type { Tally } from "../bots/mod.ts";
import { type Books, checkCharacter, type Finding } from "./check.ts";
import { sumOf } from "./diary.ts";
import type { Player } from "./player.ts";
import type { Stage } from "./stage.ts";

export interface Audit {
  readonly acknowledged: number;
  readonly lost: number;
  readonly duplicated: number;
  readonly unheard: number;
  readonly logins: number;
  readonly kills: number;
  readonly gathered: number;
  readonly forged: number;
  /** Each loss and duplicate in words, and whatever else went wrong. Empty in a good run. */
  readonly problems: readonly string[];
}

const SETTLE_LIMIT_MS = 120_000;

export async function audit(stage: Stage): Promise<Audit> {
  const { database, players } = stage;
  const problems = await windDown(stage);
  const books = await Promise.all(players.map(({ account }) => booksOf(database, account.id)));
  const verdicts = players.map(({ diary }, place) => checkCharacter(diary, books[place]));
  const findings = [
    ...verdicts.flatMap(({ findings }, place) =>
      findings.map(({ kind, detail }) => ({ kind, detail: `${nameOf(players[place])}: ${detail}` }))
    ),
    ...await checkTotals(database, books),
  ];
  const tallied = (field: keyof Tally): number =>
    total(players.flatMap(({ tallies }) => tallies.map((tally) => tally[field])));
  return {
    acknowledged: total(verdicts.map(({ acknowledged }) => acknowledged)),
    lost: findings.filter(({ kind }) => kind === "lost").length,
    duplicated: findings.filter(({ kind }) => kind === "duplicated").length,
    unheard: total(verdicts.map(({ unheard }) => unheard)),
    logins: total(players.map(({ diary }) => diary.visits.length)),
    kills: tallied("kills"),
    gathered: tallied("gathered"),
    forged: tallied("forged"),
    problems: [...findings.map(({ kind, detail }) => `${kind}: ${detail}`), ...problems],
  };
}

/** Gives what went wrong that is neither a loss nor a duplicate. */
async function windDown({ players, realm, database }: Stage): Promise<string[]> {
  // A last login reads back what is stored, and finds a channel that the last fault left alive.
  for (const player of players) {
    player.isResting = true;
    player.moveOn();
  }
  await until(() => players.every((player) => player.isSettled || player.windows.size === 0), {
    timeoutMs: SETTLE_LIMIT_MS,
  }).catch(() => {});
  const problems = players.flatMap((player) => [
    ...player.complaints.map((reason) => `${nameOf(player)} was turned away for good: ${reason}`),
    ...player.isSettled ? [] : [`${nameOf(player)} ended in ${player.playing.length} places`],
  ]);
  await Promise.all(players.map((player) => player[Symbol.asyncDispose]()));
  const code = await realm.stop();
  const leased = await database`select id from characters where channel_id is not null`;
  // A refusal is caught before it does harm, but the simulation should never earn one.
  const alarms = realm.entries.filter(({ msg }) => /refused an operation|Uncaught/.test(`${msg}`));
  return [
    ...problems,
    ...code === 0 ? [] : [`the realm stopped with exit code ${code}`],
    ...leased.map(({ id }) => `character ${id} is still leased`),
    ...alarms.map((entry) => `logged: ${JSON.stringify(entry)}`),
  ];
}

export async function booksOf(sql: Sql, id: number): Promise<Books> {
  const [{ level, goal }] = await sql`select level, goal from characters where id = ${id}`;
  return { level, goal, ledger: await readLedger(sql, id), holdings: await readHoldings(sql, id) };
}

/** What was made and not destroyed is what everybody holds. */
async function checkTotals(sql: Sql, books: readonly Books[]): Promise<Finding[]> {
  const excesses = sumOf([
    ...books.flatMap(({ holdings }) => holdings.map(({ item, count }) => [item, count] as const)),
    ...(await itemTotals(sql)).map(({ item, made, destroyed }) =>
      [item, destroyed - made] as const
    ),
  ]);
  return Object.entries(excesses).map(([item, excess]) => ({
    kind: excess > 0 ? "duplicated" : "lost",
    detail: `the ${item} held and the realm's totals differ by ${excess}`,
  }));
}

function nameOf({ account, trade }: Player): string {
  return `${account.name} the ${trade}`;
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
