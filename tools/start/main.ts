import { runCommand } from "../../platform/cli.ts";
import { realmCommand, settingsOf } from "./options.ts";
import { startPrograms } from "./programs.ts";
import { announce, runRealm, untilStopped } from "./realm.ts";

await runCommand(
  realmCommand("start", "Runs a whole realm: database, site, channels and panoptico.")
    .action((flags) =>
      runRealm(settingsOf(flags), async (context, built) => {
        await using _programs = await startPrograms(context, built);
        announce(context);
        await untilStopped(context);
      })
    ),
);
