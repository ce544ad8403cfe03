/** Checks configuration, database and channels, and says how to mend each fault. It writes nothing. */

import { join } from "node:path";
import { listChannels, queueLengths } from "../../platform/channels/mod.ts";
import { causeOf, type Command } from "../../platform/cli.ts";
import { DATABASE_URL, LOG_LEVEL, readEnvironment } from "../../platform/config.ts";
import { checkConnection, connect } from "../../platform/database/mod.ts";
import { DEFAULT_DATA_FOLDER, locateDatabase } from "../../platform/embedded/mod.ts";
import { ADDRESS_LIST } from "../../platform/http/address.ts";
import { readRealm, readServerFacts } from "../../platform/operations/mod.ts";
import { PANOPTICO_TOKEN } from "../../platform/portrait.ts";
import { followPacks } from "../../platform/packs/store.ts";
import { readLeader } from "../../platform/supervision/mod.ts";
import { type GlobalFlags, POOL } from "../context.ts";
import { table, Terminal } from "../terminal.ts";
import { checkRunning } from "./channels.ts";
import { checkBackups, checkBalance, checkSchemaVersion, checkServer } from "./database.ts";
import { fault, type Finding, ok } from "./finding.ts";

export function addDoctor(program: Command): void {
  program.command("doctor").description("check the realm, and say how to mend what is wrong")
    .action(doctor);
}

async function doctor(this: Command): Promise<void> {
  const flags = this.optsWithGlobals<GlobalFlags>();
  const findings = checkConfiguration();
  try {
    for await (const finding of examine(flags.data)) findings.push(finding);
  } catch (error) {
    const mend = "Start Postgres and check DATABASE_URL, or name the realm's folder with --data.";
    findings.push(fault("database", causeOf(error), mend));
  }

  const terminal = new Terminal(flags);
  const faults = findings.filter(({ status }) => status === "fault").length;
  const rows = findings.flatMap(({ status, check, detail, mend }) => [
    [status, check, detail],
    ...(mend === undefined ? [] : [["", "", `-> ${mend}`]]),
  ]);
  terminal.show(
    { healthy: faults === 0, findings },
    ...table(rows, { status: (row) => row[0], check: (row) => row[1], found: (row) => row[2] }),
  );
  if (faults > 0) terminal.fail(`found ${faults} fault(s)`);
}

async function* examine(folder: string | undefined): AsyncGenerator<Finding> {
  await using place = await locateDatabase(folder);
  const database = connect(place.url, { ...POOL, queryTimeoutSeconds: 30 });
  try {
    await checkConnection(database);
    yield* checkServer(await readServerFacts(database));
    const schema = await checkSchemaVersion(database);
    yield schema;
    if (schema.status !== "ok") return;
    await followPacks(database);
    yield* checkRunning({
      leader: await readLeader(database),
      channels: await listChannels(database),
      queues: await queueLengths(database),
      realm: await readRealm(database),
    });
    yield await checkBalance(database);
    if (place.embedded) yield await checkBackups(join(folder ?? DEFAULT_DATA_FOLDER, "backups"));
  } finally {
    await database.end({ timeout: 1 });
  }
}

const VARIABLES = {
  DATABASE_URL: DATABASE_URL.optional(),
  PANOPTICO_TOKEN: PANOPTICO_TOKEN.optional(),
  LOG_LEVEL,
  TRUSTED_PROXIES: ADDRESS_LIST,
  EXEMPT_ADDRESSES: ADDRESS_LIST,
};

/** Judges this shell's environment by the rules that the programs apply to theirs. */
function checkConfiguration(): Finding[] {
  const faults = Object.entries(VARIABLES).flatMap(([name, schema]) => {
    try {
      readEnvironment({ [name]: schema });
      return [];
    } catch (error) {
      return fault("configuration", causeOf(error), `Correct ${name} or unset it.`);
    }
  });
  return faults.length > 0 ? faults : [ok("configuration", "the environment is valid")];
}
