import { command, runCommand, stopRequested } from "../cli.ts";
import { DATABASE_URL, readEnvironment } from "../config.ts";
import { serve } from "./serve.ts";

await runCommand(
  command("database", "Serves a data folder's embedded database, and prints its address.")
    .option("--data <DIR>", "the data folder", "data")
    .action(({ data }) =>
      serve({
        folder: data,
        formerUrl:
          readEnvironment({ ILHA_EMBEDDED_URL: DATABASE_URL.optional() }).ILHA_EMBEDDED_URL,
        onReady: (url) => console.log(url),
        stop: stopRequested(),
      })
    ),
);
