import { runCommand } from "../../platform/cli.ts";
import { realmCommand, settingsOf } from "./options.ts";
import { startPrograms } from "./programs.ts";
import { announce, runRealm } from "./realm.ts";
import { once } from "node:events";

await runCommand(
  realmCommand("start", "Runs a whole realm: database, site, channels and panoptico.")
    .action((flags) =>
      runRealm(settingsOf(flags), async (context, built) => {
        await using _programs = await startPrograms(context, built);
        announce(context);
        if (!context.signal.aborted) await once(context.signal, "abort");
      })
    ),
);
