import {
  checkOptions,
  type SupervisorOptions,
  supervisorOptions,
} from "../../channel/supervisor/options.ts";
import {
  type Command,
  command,
  decimal,
  integer,
  Option,
  type PortRange,
} from "../../platform/cli.ts";
import { DEFAULT_DATA_FOLDER } from "../../platform/embedded/mod.ts";
import type { LogFormat } from "./log_relay.ts";

export interface RealmFlags extends SupervisorOptions {
  readonly port: number;
  readonly data: string;
  readonly bots: number;
  readonly pack?: string;
  readonly backupHours?: number;
  readonly backupKeep: number;
  readonly build: boolean;
  readonly panoptico: boolean;
  readonly panopticoHost: string;
  readonly logFormat: LogFormat;
}

export interface RealmSettings extends RealmFlags {
  readonly panopticoPort: number;
  readonly channelPorts: PortRange;
}

const DEFAULT_CHANNEL_PORTS = 50;
const LAST_PORT = 65535;

/** The command line that `start` and `dev` share. */
export function realmCommand(name: string, description: string): Command {
  const program = command(name, description)
    .option("--port <PORT>", "the site's; the panoptico takes the next", integer(1, 65533), 8000)
    .option("--host <HOST>", "where the site and channels listen; 0.0.0.0 for all", "127.0.0.1")
    .option("--data <DIR>", "for the embedded database, backups and token", DEFAULT_DATA_FOLDER)
    .option("--bots <N>", "bots that live on the island", integer(0, 5000), 0)
    .option("--pack <DIR>", "install this content pack, and again whenever it is saved")
    .option(
      "--backup-hours <H>",
      "time between backups, 0 for none (default: 6 on the embedded database, else 0)",
      decimal(0, 8760),
    )
    .option("--backup-keep <N>", "how many backups to keep", integer(1, 10_000), 12)
    .option("--no-build", "serve dist/ as it is")
    .option("--panoptico-host <HOST>", "where it listens, whatever --host says", "127.0.0.1")
    .option("--no-panoptico", "run without the operations page")
    .addOption(
      new Option("--log-format <FORMAT>", "of standard error").choices(["text", "json"])
        .default(Deno.stderr.isTerminal() ? "text" : "json", "text on a terminal, else json"),
    );
  for (const option of supervisorOptions()) program.addOption(option);
  return program.addHelpText(
    "after",
    "\nWith DATABASE_URL set, the realm uses that Postgres. See docs/operators/operating.md.",
  );
}

export function settingsOf(flags: RealmFlags): RealmSettings {
  checkOptions(flags);
  const panopticoPort = flags.port + 1;
  const channelPorts = flags.channelPorts ??
    { first: panopticoPort + 1, last: Math.min(LAST_PORT, panopticoPort + DEFAULT_CHANNEL_PORTS) };
  if (channelPorts.first <= panopticoPort && channelPorts.last >= flags.port) {
    throw new Error(`--channel-ports must leave out ports ${flags.port} and ${panopticoPort}`);
  }
  return { ...flags, panopticoPort, channelPorts };
}
