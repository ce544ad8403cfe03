import { causeOf } from "../../platform/cause.ts";
import { checkLedger } from "../../platform/characters/mod.ts";
import { type Database, ENCODING_REMEDY, holdsUnicode } from "../../platform/database/mod.ts";
import { checkSchema, SCHEMA_VERSION } from "../../platform/migrations/mod.ts";
import { listScheduledBackups, type ServerFacts } from "../../platform/operations/mod.ts";
import { formatDuration } from "../../platform/values.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

const OLDEST_POSTGRES = 15;
const MAX_CONNECTIONS_SHARE = 0.8;
const LEDGER_MS = 1000;
const OLD_BACKUP_SECONDS = 2 * 86_400;

export function checkServer(facts: ServerFacts): Finding[] {
  const { embedded, majorVersion, connections, maxConnections, encoding } = facts;
  const findings = [
    ok("database", `${embedded ? "embedded" : `Postgres ${majorVersion}`}, ${facts.megabytes} MB`),
  ];
  const add = (judge: typeof fault, detail: string, mend: string): void =>
    void findings.push(judge("database", detail, mend));
  if (majorVersion < OLDEST_POSTGRES) {
    add(fault, `Postgres ${majorVersion} is too old`, `Upgrade to ${OLDEST_POSTGRES} or later.`);
  }
  if (facts.readOnly) add(fault, "it refuses writes", "Point DATABASE_URL at the primary.");
  if (encoding !== "UTF8") {
    const [judge, flaw] = holdsUnicode(encoding)
      ? [warning, "does not check text"]
      : [fault, "cannot hold every name"];
    add(judge, `its encoding is ${encoding}, which ${flaw}`, `To change it, ${ENCODING_REMEDY}.`);
  }
  if (embedded) return findings;
  if (!facts.durable) {
    add(warning, "a power cut could lose commits", "Turn fsync and synchronous_commit on.");
  }
  if (connections > MAX_CONNECTIONS_SHARE * maxConnections) {
    const detail = `${connections} of ${maxConnections} connections are in use`;
    add(warning, detail, "Raise max_connections in postgresql.conf.");
  }
  return findings;
}

export async function checkSchemaVersion(database: Database): Promise<Finding> {
  try {
    await checkSchema(database);
    return ok("schema", `version ${SCHEMA_VERSION}`);
  } catch (error) {
    // Its message is the trouble, a colon, and the remedy.
    const [, detail, mend] = /^(.*?)(?:: (.*))?$/.exec(causeOf(error))!;
    return fault("schema", detail, mend ?? "Check the database's own log.");
  }
}

/** Checks for a moment, from the newest characters on. On a young realm that is everything. */
export async function checkBalance(database: Database): Promise<Finding> {
  const deadline = performance.now() + LEDGER_MS;
  let share = 1;
  const { lines, imbalances } = await checkLedger(database, (done) => {
    share = done;
    return performance.now() < deadline;
  });
  if (imbalances.length === 0) {
    return ok(
      "ledger",
      share === 1
        ? `balances, over ${lines} lines`
        : `the newest ${
          (Math.floor(share * 1000) / 10).toFixed(1)
        }% of the books balance, over ${lines} lines; the rest is left to "ledger check"`,
    );
  }
  return fault(
    "ledger",
    `${share < 1 ? "at least " : ""}${imbalances.length} stack(s) differ from the ledger`,
    'See them with "ledger check". Undo any edit made by hand, or restore a backup.',
  );
}

export async function checkBackups(directory: string): Promise<Finding> {
  const [newest] = await listScheduledBackups(directory);
  const mend = 'Leave scheduled backups on in "start", or run "backup" yourself.';
  if (newest === undefined) return warning("backups", `there is none in ${directory} yet`, mend);
  const ageSeconds = (Date.now() - newest.at.getTime()) / 1000;
  const detail = `the newest is ${formatDuration(ageSeconds)} old`;
  return ageSeconds > OLD_BACKUP_SECONDS ? warning("backups", detail, mend) : ok("backups", detail);
}
