import { command, runCommand, stopRequested } from "../../platform/cli.ts";
import { databaseUrl } from "../../platform/config.ts";
import { openDatabase } from "../../platform/database/mod.ts";
import { createLog } from "../../platform/log.ts";
import { LocalLauncher } from "./local_launcher.ts";
import { channelArgs, checkOptions, type SupervisorOptions, supervisorOptions } from "./options.ts";
import { Supervisor } from "./supervisor.ts";

const program = command("supervisor", "Opens, closes and replaces the channels of DATABASE_URL.")
  .option("--host <HOST>", "the address on which channels listen", "127.0.0.1")
  .option("--keep-channels", "leave the channels running on exit, for the next supervisor");
for (const option of supervisorOptions()) program.addOption(option);

await runCommand(program.action(async (options: SupervisorOptions & { keepChannels?: true }) => {
  const stopping = new AbortController();
  stopRequested().then(() => stopping.abort());
  checkOptions(options);
  const log = createLog("supervisor");
  const database = await openDatabase(databaseUrl(), { program: "supervisor", connections: 1 });
  const launcher = new LocalLauncher((zone) => channelArgs(options, zone));
  const supervisor = new Supervisor(database, launcher, options, log);

  await supervisor.run(stopping.signal);
  if (!options.keepChannels) await supervisor.stopChannels();
  await supervisor.resign();
  await database.end({ timeout: 1 });
}));
