/** The commands that handle a database as a whole. Two of them may find it empty or out of date. */

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, stopRequested } from "../../platform/cli.ts";
import { checkConnection, connect, requireUnicode } from "../../platform/database/mod.ts";
import { locateDatabase } from "../../platform/embedded/mod.ts";
import { migrate, SCHEMA_VERSION } from "../../platform/migrations/mod.ts";
import {
  backUp,
  type BackupSummary,
  countAccounts,
  refuseWhileLive,
  restore,
  verifyBackup,
} from "../../platform/operations/mod.ts";
import { CommandContext, type GlobalFlags, POOL, withContext } from "../context.ts";
import { Terminal } from "../terminal.ts";

export function addBackups(program: Command): void {
  program.command("migrate").description("create the schema, or bring it up to date")
    .action(runMigrate);
  program.command("backup").description("copy the realm, running or stopped, to a file")
    .argument("[FILE]", "by default, ilha-<time>.backup.gz here").action(withContext(runBackup));
  program.command("restore").description(
    "replace a stopped realm, or fill a new one, from a backup",
  )
    .argument("<FILE>").option("--check", "only check that the file is whole").action(runRestore);
}

/** Like `withContext`, but it makes the database's folder and schema if they are missing. */
async function afterMigrating(
  command: Command,
  action: (context: CommandContext, migrations: string[]) => Promise<void>,
): Promise<void> {
  const flags = command.optsWithGlobals<GlobalFlags>();
  await using place = await locateDatabase(flags.data, { create: true });
  const database = connect(place.url, POOL);
  try {
    await checkConnection(database);
    await action(
      new CommandContext(database, new Terminal(flags), command),
      await migrate(database),
    );
  } finally {
    await database.end({ timeout: 1 });
  }
}

function runMigrate(this: Command): Promise<void> {
  return afterMigrating(this, async (context, applied) => {
    if (applied.length > 0) await context.record(context.database, { applied });
    context.terminal.show(
      { applied, schemaVersion: SCHEMA_VERSION },
      ...applied.map((name) => `Applied ${name}.`),
      `The schema is at version ${SCHEMA_VERSION}.`,
    );
  });
}

async function runBackup({ database, terminal }: CommandContext, given?: string): Promise<void> {
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  const file = resolve(given ?? `ilha-${stamp}Z.backup.gz`);
  if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
  if (existsSync(file)) {
    if (!Deno.statSync(file).isFile) throw new Error(`${file} is not a file`);
    terminal.confirm(`overwrite ${file}`);
  }
  // Stopping between pages, rather than at once, leaves no partial file.
  const stopping = new AbortController();
  stopRequested().then((reason) => stopping.abort(new Error(`stopped by ${reason}`)));
  const summary = await terminal.withProgress(
    "backing up",
    (advance) =>
      backUp(database, file, (share) => {
        stopping.signal.throwIfAborted();
        advance(share);
      }),
  );
  terminal.show({ file, ...summary }, `Wrote ${file}: ${contentsOf(summary)}.`);
}

async function runRestore(this: Command, given: string, flags: { check?: boolean }): Promise<void> {
  const file = resolve(given);
  // Verified before the database is opened.
  const summary = await verifyBackup(file);
  if (flags.check) {
    const terminal = new Terminal(this.optsWithGlobals<GlobalFlags>());
    return terminal.show({ file, ...summary }, `${file} is whole: ${contentsOf(summary)}.`);
  }
  await afterMigrating(this, async (context) => {
    const { database, terminal } = context;
    await requireUnicode(database);
    await refuseWhileLive(database);
    const accounts = await countAccounts(database);
    if (accounts > 0) {
      terminal.confirm(`replace ${accounts} account(s) with ${contentsOf(summary)}`);
    }
    const total = Object.values(summary.rows).reduce((sum, count) => sum + count);
    await terminal.withProgress(
      "restoring",
      (advance) => restore(database, file, (rows) => advance(rows / total)),
    );
    await context.record(database, { file, createdAt: summary.createdAt });
    terminal.show({ file, ...summary }, `Restored ${contentsOf(summary)}.`);
  });
}

function contentsOf({ rows, createdAt }: BackupSummary): string {
  return `${rows.accounts} account(s) and ${rows.ledger} ledger line(s), as of ${createdAt}`;
}
