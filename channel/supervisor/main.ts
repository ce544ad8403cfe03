import {
  command,
  InvalidArgumentError,
  Option,
  runCommand,
  stopRequested,
} from "../../platform/cli.ts";
import { databaseUrl, readEnvironment } from "../../platform/config.ts";
import { type Database, openDatabase } from "../../platform/database/mod.ts";
import { createLog, type Log } from "../../platform/log.ts";
import type { Launcher } from "./launcher.ts";
import { LocalLauncher } from "./local_launcher.ts";
import { NOMAD_ENVIRONMENT, NomadApi } from "./nomad_api.ts";
import { NomadLauncher } from "./nomad_launcher.ts";
import {
  channelArgs,
  channelMeta,
  checkOptions,
  type SupervisorOptions,
  supervisorOptions,
} from "./options.ts";
import { Supervisor } from "./supervisor.ts";
import { Webhook } from "./webhook.ts";

interface Flags extends SupervisorOptions {
  readonly keepChannels?: true;
  readonly nomadJob?: string;
}

const ENVIRONMENT_HELP = `
Environment:
  DATABASE_URL     the realm's Postgres (required)
  NOMAD_ADDR       Nomad's HTTP API (required with --nomad-job)
  NOMAD_TOKEN      the secret id of its ACL token
  NOMAD_NAMESPACE  the job's namespace (default: default)`;

function jobName(text: string): string {
  if (/^[\w.-]+$/.test(text)) return text;
  throw new InvalidArgumentError("Expected the name of a job, such as ilha-channel.");
}

/** Checks the environment at once, before the database is opened. */
function launcherFor(flags: Flags, log: Log): (database: Database) => Launcher {
  const job = flags.nomadJob;
  if (job === undefined) {
    return (database) => new LocalLauncher(database, (zone) => channelArgs(flags, zone));
  }
  const api = new NomadApi(readEnvironment(NOMAD_ENVIRONMENT));
  return () => new NomadLauncher({ api, job, log, metaFor: (zone) => channelMeta(flags, zone) });
}

const program = command("supervisor", "Opens, closes and replaces the channels of DATABASE_URL.")
  .option("--host <HOST>", "the address on which channels listen", "127.0.0.1")
  .option("--keep-channels", "leave the channels running on exit, for the next supervisor")
  .addOption(
    new Option("--nomad-job <NAME>", "run channels as dispatches of this Nomad job")
      .argParser(jobName).conflicts([
        "host",
        "channelPorts",
        "publicUrl",
        "transport",
        "record",
        "recordMb",
      ]),
  )
  .addHelpText("after", ENVIRONMENT_HELP);
for (const option of supervisorOptions()) program.addOption(option);

await runCommand(program.action(async (options: Flags) => {
  const stopping = new AbortController();
  stopRequested().then(() => stopping.abort());
  checkOptions(options);
  const log = createLog("supervisor");
  const createLauncher = launcherFor(options, log);
  const database = await openDatabase(databaseUrl(), { program: "supervisor", connections: 1 });
  const webhook = new Webhook(database, log);
  const supervisor = new Supervisor(database, createLauncher(database), options, log, webhook);

  await supervisor.run(stopping.signal);
  const webhookStopped = webhook[Symbol.asyncDispose]();
  if (!options.keepChannels) await supervisor.stopChannels();
  await supervisor.resign();
  await Promise.all([webhookStopped, database.end({ timeout: 1 })]);
}));
