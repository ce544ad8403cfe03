import { command, runCommand } from "../platform/cli.ts";
import { DEFAULT_DATA_FOLDER } from "../platform/embedded/mod.ts";
import { addAccounts } from "./commands/accounts.ts";
import { addBackups } from "./commands/backups.ts";
import { addChannels } from "./commands/channels.ts";
import { addEvents } from "./commands/events.ts";
import { addGifts } from "./commands/gifts.ts";
import { addGuilds } from "./commands/guilds.ts";
import { addInvites } from "./commands/invites.ts";
import { addPacks } from "./commands/packs.ts";
import { addPlayers } from "./commands/players.ts";
import { addRealm } from "./commands/realm.ts";
import { addRecords } from "./commands/records.ts";
import { addReports } from "./commands/reports.ts";
import { addSeasons } from "./commands/seasons.ts";
import { addDoctor } from "./doctor/mod.ts";

const program = command(
  "admin",
  "Operates a realm, through its database. See docs/operators/admin.md.",
)
  .option(
    "--data <DIR>",
    `a realm's data folder (default: DATABASE_URL, or else ${DEFAULT_DATA_FOLDER})`,
  )
  .option("--json", "print one JSON value")
  .option("-y, --yes", "don't ask before destroying something")
  .configureHelp({ showGlobalOptions: true });

const GROUPS = [
  addChannels,
  addPlayers,
  addAccounts,
  addGuilds,
  addReports,
  addRealm,
  addInvites,
  addEvents,
  addGifts,
  addSeasons,
  addPacks,
  addRecords,
  addBackups,
  addDoctor,
];
for (const add of GROUPS) add(program);

await runCommand(program);
