/** After the faults: reconnects every bot, stops the realm, and compares logs with the database. */

import { itemTotals, readHoldings, readLedger } from "../../platform/characters/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { until } from "../../tests/support/wait.ts";
import type { Tally } from "../bots/mod.ts";
import { checkCharacter, type Finding, type StoredCharacter } from "./check.ts";
import { sumOf } from "./client_log.ts";
import type { Player } from "./player.ts";
import type { Testbed } from "./testbed.ts";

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

export async function audit(testbed: Testbed): Promise<Audit> {
  const { database, players } = testbed;
  const problems = await stopRealm(testbed);
  const stored = await Promise.all(players.map(({ account }) => readStored(database, account.id)));
  const results = players.map(({ log }, place) => checkCharacter(log, stored[place]));
  const findings = [
    ...results.flatMap(({ findings }, place) =>
      findings.map(({ kind, detail }) => ({ kind, detail: `${nameOf(players[place])}: ${detail}` }))
    ),
    ...await checkTotals(database, stored),
  ];
  const tallied = (field: keyof Tally): number =>
    total(players.flatMap(({ tallies }) => tallies.map((tally) => tally[field])));
  return {
    acknowledged: total(results.map(({ acknowledged }) => acknowledged)),
    lost: findings.filter(({ kind }) => kind === "lost").length,
    duplicated: findings.filter(({ kind }) => kind === "duplicated").length,
    unheard: total(results.map(({ unheard }) => unheard)),
    logins: total(players.map(({ log }) => log.connections.length)),
    kills: tallied("kills"),
    gathered: tallied("gathered"),
    forged: tallied("forged"),
    problems: [...findings.map(({ kind, detail }) => `${kind}: ${detail}`), ...problems],
  };
}

/** Gives what went wrong that is neither a loss nor a duplicate. */
async function stopRealm({ players, realm, database }: Testbed): Promise<string[]> {
  // A last login reads back what is stored, and shows that a channel survived the last fault.
  for (const player of players) {
    player.isPaused = true;
    player.reconnect();
  }
  await until(() => players.every((player) => player.isSettled || player.clients.size === 0), {
    timeoutMs: SETTLE_LIMIT_MS,
  }).catch(() => {});
  const problems = players.flatMap((player) => [
    ...player.endReasons.map((reason) => `${nameOf(player)} was turned away for good: ${reason}`),
    ...player.isSettled ? [] : [`${nameOf(player)} ended in ${player.playing.length} places`],
  ]);
  await Promise.all(players.map((player) => player[Symbol.asyncDispose]()));
  const code = await realm.stop();
  const leased = await database`select id from characters where channel_id is not null`;
  // A refused operation does no harm, but a correct simulation never sends one.
  const alarms = realm.entries.filter(({ msg }) => /refused an operation|Uncaught/.test(`${msg}`));
  return [
    ...problems,
    ...code === 0 ? [] : [`the realm stopped with exit code ${code}`],
    ...leased.map(({ id }) => `character ${id} is still leased`),
    ...alarms.map((entry) => `logged: ${JSON.stringify(entry)}`),
  ];
}

export async function readStored(sql: Sql, id: number): Promise<StoredCharacter> {
  const [{ level, goal }] = await sql`select level, goal from characters where id = ${id}`;
  return { level, goal, ledger: await readLedger(sql, id), holdings: await readHoldings(sql, id) };
}

/** Checks that the items made, less those destroyed, equal the items held. */
async function checkTotals(sql: Sql, stored: readonly StoredCharacter[]): Promise<Finding[]> {
  const excesses = sumOf([
    ...stored.flatMap(({ holdings }) => holdings.map(({ item, count }) => [item, count] as const)),
    ...(await itemTotals(sql)).map(({ item, made, destroyed }) =>
      [item, destroyed - made] as const
    ),
  ]);
  return Object.entries(excesses).map(([item, excess]) => ({
    kind: excess > 0 ? "duplicated" : "lost",
    detail: `the ${item} held and the realm's totals differ by ${excess}`,
  }));
}

function nameOf({ account, workload }: Player): string {
  return `${account.name} the ${workload}`;
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
