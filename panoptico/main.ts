import { command, port, runCommand, stopRequested } from "../platform/cli.ts";
import { DATABASE_URL, readEnvironment } from "../platform/config.ts";
import { ADDRESS_LIST, type ListenOptions } from "../platform/http/mod.ts";
import { createLog } from "../platform/log.ts";
import { PANOPTICO_TOKEN } from "../platform/portrait.ts";
import { startPanoptico } from "./mod.ts";

const ENVIRONMENT_HELP = `
Environment:
  PANOPTICO_TOKEN  16 characters or more, the same as the channels have (required)
  DATABASE_URL     the realm's Postgres, which is only read (required)
  TRUSTED_PROXIES  addresses or networks whose X-Forwarded-* headers are believed`;

await runCommand(
  command("panoptico", "Serves the operator's live map, charts and /metrics, behind a token.")
    .option("--port <PORT>", "the port to listen on", port, 8001)
    .option("--host <HOST>", "the address to listen on", "127.0.0.1")
    .addHelpText("after", ENVIRONMENT_HELP)
    .action(async (address: ListenOptions) => {
      const stop = stopRequested();
      const environment = readEnvironment({
        PANOPTICO_TOKEN,
        DATABASE_URL,
        TRUSTED_PROXIES: ADDRESS_LIST,
      });
      const log = createLog("panoptico");
      await using panoptico = await startPanoptico({
        ...address,
        token: environment.PANOPTICO_TOKEN,
        databaseUrl: environment.DATABASE_URL,
        trustedProxies: environment.TRUSTED_PROXIES,
        log,
      });
      log.info({ url: panoptico.url }, "listening");
      log.info({ reason: await stop }, "stopping");
    }),
);
