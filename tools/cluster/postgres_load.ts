/** Counts what playing costs Postgres, for the sizing in docs/operators/deploy.md. */

import { command, integer, runCommand } from "../../platform/cli.ts";
import { connect, type Database } from "../../platform/database/mod.ts";
import { requirePostgres } from "../../tests/support/postgres.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { sleep, until } from "../../tests/support/wait.ts";
import { Bot, botAccounts } from "../bots/mod.ts";

interface Flags {
  readonly players: number;
  readonly seconds: number;
  readonly json?: true;
}

/** Newcomers walk out of the village before they earn anything. */
const WARM_UP_MS = 30_000;

async function readCounters(database: Database): Promise<Record<string, number>> {
  const [counters] = await database`
    select xact_commit as transactions,
      pg_snapshot_xmax(pg_current_snapshot())::text::bigint as writing_transactions,
      tup_inserted + tup_updated + tup_deleted as rows_written,
      (select count(*) from ledger) as ledger_lines,
      pg_total_relation_size('ledger') as ledger_bytes,
      (pg_current_wal_insert_lsn() - '0/0')::bigint as wal_bytes
    from pg_stat_database where datname = current_database()`;
  return counters;
}

async function measure(url: string, { players, seconds }: Flags): Promise<Record<string, number>> {
  await using stack = new AsyncDisposableStack();
  const args = ["--no-panoptico", "--max-channels", "1", "--capacity", String(players)];
  const realm = stack.use(await startRealm({ databaseUrl: url, args }));
  const database = stack.adopt(connect(url, { connections: 1 }), (pool) => pool.end());
  const bots = (await botAccounts(database, players))
    .map(({ name, cookie }) => stack.use(new Bot({ siteUrl: realm.url, name, cookie })));
  await until(() => bots.every((bot) => bot.isPlaying), { timeoutMs: 300_000 });
  await sleep(WARM_UP_MS);

  const [before, startMs] = [await readCounters(database), performance.now()];
  await sleep(seconds * 1000);
  const [after, elapsedMs] = [await readCounters(database), performance.now() - startMs];
  const [{ connections }] = await database`
    select count(*) as connections from pg_stat_activity where application_name = 'ilha-channel'`;
  const rates = Object.keys(before).map((name) => [
    `${name}PerSecond`,
    Math.round(10_000 * (after[name] - before[name]) / elapsedMs) / 10,
  ]);
  return { players, channelConnections: connections, ...Object.fromEntries(rates) };
}

await runCommand(
  command("postgres-load", "Counts what one channel of bots asks of a throwaway Postgres.")
    .option("--players <N>", "bots that hunt, loot, gather and forge", integer(1, 2000), 100)
    .option("--seconds <S>", "how long to count", integer(10, 3600), 60)
    .option("--json", "print the counts as JSON")
    .action(async (flags: Flags) => {
      const postgres = await requirePostgres();
      const counts = await measure(postgres.url, flags).finally(() => postgres.stop());
      if (flags.json) console.log(JSON.stringify(counts));
      else console.table(counts);
    }),
);
