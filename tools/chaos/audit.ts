/** After the faults: reconnects every bot, stops the realm, and compares logs with the database. */

import { until } from "../../tests/support/wait.ts";
import type { Tally } from "../bots/mod.ts";
import { compareRecords, type Comparison } from "./compare.ts";
import type { Player } from "./player.ts";
import type { Testbed } from "./testbed.ts";

/** Its `problems` have whatever else went wrong too. They are empty in a good run. */
export interface Audit extends Comparison {
  readonly logins: number;
  readonly kills: number;
  readonly gathered: number;
  readonly forged: number;
}

const SETTLE_LIMIT_MS = 120_000;

export async function audit(testbed: Testbed): Promise<Audit> {
  const { database, players } = testbed;
  const problems = await stopRealm(testbed);
  const witnesses = players.map(({ account: { id, name }, log }) => ({ id, name, log }));
  const comparison = await compareRecords(database, witnesses);
  const tallied = (field: keyof Tally): number =>
    total(players.flatMap(({ tallies }) => tallies.map((tally) => tally[field])));
  return {
    ...comparison,
    logins: total(players.map(({ log }) => log.connections.length)),
    kills: tallied("kills"),
    gathered: tallied("gathered"),
    forged: tallied("forged"),
    problems: [...comparison.problems, ...problems],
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

function nameOf({ account, workload }: Player): string {
  return `${account.name} the ${workload}`;
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
