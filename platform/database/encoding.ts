import { commandFor } from "../release.ts";
import type { Sql } from "./connect.ts";

/** How to move a realm out of a database with the wrong encoding. */
export const ENCODING_REMEDY: string =
  `make a new one with "create database NAME encoding 'UTF8' locale 'C' template template0". ` +
  `If the old one holds a realm, run "${commandFor("admin")} backup FILE" on it, ` +
  `and then "${commandFor("admin")} restore FILE" with DATABASE_URL set to the new one`;

/** SQL_ASCII converts nothing, and so stores UTF-8 as it is sent. */
export function holdsUnicode(encoding: string): boolean {
  return encoding === "UTF8" || encoding === "SQL_ASCII";
}

/** Refuses a database that would fail on the first name in a script that its encoding lacks. */
export async function requireUnicode(sql: Sql): Promise<void> {
  const [{ encoding }] = await sql`select current_setting('server_encoding') as encoding`;
  if (holdsUnicode(encoding)) return;
  throw new Error(
    `the database's encoding is ${encoding}, which cannot hold every name: ${ENCODING_REMEDY}`,
  );
}
