import { command, integer, Option, portRange, runCommand, stopRequested } from "../platform/cli.ts";
import { databaseUrl, readEnvironment } from "../platform/config.ts";
import { openDatabase } from "../platform/database/mod.ts";
import { ADDRESS_LIST } from "../platform/http/address.ts";
import { createLog } from "../platform/log.ts";
import { followPacks } from "../platform/packs/store.ts";
import { PANOPTICO_TOKEN } from "../platform/portrait.ts";
import { HOME_ZONE, ZONE_KEYS, ZONES } from "../shared/content/mod.ts";
import { capacityOption, DEFAULT_CAPACITY } from "./health.ts";
import { loadTransport, publicUrlOption, transportOption } from "./net/transports/choice.ts";
import { startPortraitServer } from "./portrait/mod.ts";
import { recordOption, recordSizeOption } from "./record/mod.ts";
import { serveChannel } from "./serve.ts";
import { DEFAULT_MOBS, MAX_MOBS_AND_PLAYERS } from "./sim/mod.ts";

await runCommand(
  command("channel", "Runs one island instance on the database at DATABASE_URL.")
    .option("--zone <ZONE>", `the island: ${ZONE_KEYS.join(", ")}, or a pack's`, HOME_ZONE)
    .option(
      "--id <N>",
      "the id that a supervisor reserved (default: a new one)",
      integer(1, 2 ** 31 - 1),
    )
    .option("--seed <N>", "the terrain's seed (default: the zone's own)", integer(0, 2 ** 32 - 1))
    .addOption(capacityOption())
    .option("--mobs <N>", "how many live on the island", integer(0, 4000), DEFAULT_MOBS)
    .option("--host <HOST>", "the address to listen on", "127.0.0.1")
    .addOption(
      new Option("--channel-ports <A-B>", "listen on the first free one").argParser(portRange)
        .default(portRange("8002-8051"), "8002-8051"),
    )
    .addOption(publicUrlOption({ needsPort: false }))
    .addOption(transportOption())
    .option("--portrait-host <HOST>", "the address at which the panoptico finds it", "127.0.0.1")
    .addOption(recordOption())
    .addOption(recordSizeOption())
    .action(async (flags) => {
      const capacity = flags.capacity ??
        Math.min(DEFAULT_CAPACITY, MAX_MOBS_AND_PLAYERS - flags.mobs);
      if (flags.mobs + capacity > MAX_MOBS_AND_PLAYERS) {
        throw new Error(`--mobs and --capacity may add up to ${MAX_MOBS_AND_PLAYERS} at most`);
      }
      const stop = stopRequested();
      const log = createLog("channel");
      const environment = readEnvironment({
        PANOPTICO_TOKEN: PANOPTICO_TOKEN.optional(),
        EXEMPT_ADDRESSES: ADDRESS_LIST,
        TRUSTED_PROXIES: ADDRESS_LIST,
      });
      const token = environment.PANOPTICO_TOKEN;
      const { name, transport, warning } = await loadTransport(flags);
      const database = await openDatabase(databaseUrl(), { program: "channel", connections: 6 });
      await followPacks(database);
      if (!ZONE_KEYS.includes(flags.zone)) {
        throw new Error(`--zone is "${flags.zone}", and the choices are ${ZONE_KEYS.join(", ")}`);
      }
      if (warning) log.warn(warning);
      log.info({ transport: name }, "transport chosen");
      using portraits = token
        ? await startPortraitServer({ host: flags.portraitHost, port: 0, token })
        : undefined;
      const options = {
        ...flags,
        capacity,
        seed: flags.seed ?? ZONES[flags.zone].seed,
        transport,
        addresses: {
          exempt: environment.EXEMPT_ADDRESSES,
          trustedProxies: environment.TRUSTED_PROXIES,
        },
        database,
        log,
        portraits,
      };
      if (!await serveChannel(options, stop)) {
        throw new Error("stopped without saving, as the database is away");
      }
    }),
);
