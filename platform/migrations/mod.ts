/**
 * The schema's history. To change the schema, add `NNN_name.ts`, whose default export is SQL, and
 * add it to the end of `MIGRATIONS`. A released migration is never edited.
 */

import type { Database, Sql } from "../database/connect.ts";
import { commandFor } from "../release.ts";
import accounts from "./001_accounts.ts";
import characters from "./002_characters.ts";
import channels from "./003_channels.ts";
import social from "./004_social.ts";
import operations from "./005_operations.ts";
import supervision from "./006_supervision.ts";
import seats from "./007_seats.ts";
import indexes from "./008_indexes.ts";
import signIn from "./009_sign_in.ts";
import people from "./010_people.ts";
import owning from "./011_owning.ts";
import privacy from "./012_privacy.ts";
import parcels from "./013_parcels.ts";
import mail from "./014_mail.ts";
import market from "./015_market.ts";
import banks from "./016_banks.ts";
import packs from "./017_packs.ts";
import seasons from "./018_seasons.ts";
import { applyMigrations, type Migration, pendingMigrations } from "./apply.ts";

const MIGRATIONS: readonly Migration[] = [
  { version: 1, name: "accounts", sql: accounts },
  { version: 2, name: "characters", sql: characters },
  { version: 3, name: "channels", sql: channels },
  { version: 4, name: "social", sql: social },
  { version: 5, name: "operations", sql: operations },
  { version: 6, name: "supervision", sql: supervision },
  { version: 7, name: "seats", sql: seats },
  { version: 8, name: "indexes", sql: indexes },
  { version: 9, name: "sign_in", sql: signIn },
  { version: 10, name: "people", sql: people },
  { version: 11, name: "owning", sql: owning },
  { version: 12, name: "privacy", sql: privacy },
  { version: 13, name: "parcels", sql: parcels },
  { version: 14, name: "mail", sql: mail },
  { version: 15, name: "market", sql: market },
  { version: 16, name: "banks", sql: banks },
  { version: 17, name: "packs", sql: packs },
  { version: 18, name: "seasons", sql: seasons },
];

/** The version of the schema that this program speaks. */
export const SCHEMA_VERSION: number = MIGRATIONS.at(-1)?.version ?? 0;

/** Brings the schema up to date, all or nothing, and names the migrations that it applied. */
export function migrate(database: Database): Promise<string[]> {
  return applyMigrations(database, MIGRATIONS);
}

/** Throws unless the database has exactly this program's schema. It writes nothing. */
export async function checkSchema(sql: Sql): Promise<void> {
  const pending = await pendingMigrations(sql, MIGRATIONS);
  if (pending.length === 0) return;
  throw new Error(
    `the database lacks ${pending.length} migration(s): run \`${commandFor("admin")} migrate\``,
  );
}
