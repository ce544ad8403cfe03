import { command, port, runCommand, stopRequested } from "../platform/cli.ts";
import { databaseUrl } from "../platform/config.ts";
import type { ListenOptions } from "../platform/http/mod.ts";
import { createLog } from "../platform/log.ts";
import { readSiteConfig } from "./config.ts";
import { startSite } from "./mod.ts";

const ENVIRONMENT_HELP = `
Environment:
  DATABASE_URL      the realm's Postgres (required)
  TRUSTED_PROXIES   addresses or networks whose X-Forwarded-* headers are believed
  EXEMPT_ADDRESSES  addresses or networks that are free of the per-address limits
  CHANNEL_ORIGINS   where the game's page may open sockets (default: ws: wss:)`;

await runCommand(
  command("web", "Serves the site: signup, login, the channel directory and the game's page.")
    .option("--port <PORT>", "the port to listen on", port, 8000)
    .option("--host <HOST>", "the address to listen on", "127.0.0.1")
    .addHelpText("after", ENVIRONMENT_HELP)
    .action(async (address: ListenOptions) => {
      const stop = stopRequested();
      const log = createLog("web");
      await using site = await startSite({
        ...address,
        config: readSiteConfig(),
        databaseUrl: databaseUrl(),
        log,
      });
      log.info({ url: site.url }, "listening");
      log.info({ reason: await stop }, "stopping");
    }),
);
