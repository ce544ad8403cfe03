/** Time zones. Postgres does every conversion, so that one set of rules applies everywhere. */

import type { Sql } from "../database/mod.ts";

/** A reading of some zone's clocks, as the milliseconds of the same reading in UTC. */
export type WallMs = number;

/**
 * Takes only a place's name, or UTC. An abbreviation such as BST or CST means several zones, and
 * Postgres would read an offset such as +03:00 or Etc/GMT+3 with the opposite sign.
 */
export function parseTimeZone(typed: string): string {
  const name = typed.trim().replaceAll(" ", "_");
  if (/^((etc\/)?(utc|gmt)|z)$/i.test(name)) return "UTC";
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    if (/^[a-z]+\/[a-z_/-]+$/i.test(name)) return name;
  } catch { /* Reported below. */ }
  throw new Error("Expected the name of a time zone, such as America/Sao_Paulo or UTC.");
}

/** The zone as Postgres spells it. One that it doesn't know would fail every read of the events. */
export async function findTimeZone(sql: Sql, name: string): Promise<string> {
  if (name === "UTC") return name;
  const [zone] = await sql`select name from pg_timezone_names where lower(name) = lower(${name})`;
  if (zone) return zone.name;
  throw new Error(`The database doesn't know the time zone ${name}: try a nearby city's.`);
}

export async function wallTimeAt(sql: Sql, instantMs: number, zone: string): Promise<WallMs> {
  const [{ ms }] = await sql`
    select (extract(epoch from to_timestamp(${
    instantMs / 1000
  }) at time zone ${zone}) * 1000)::bigint as ms`;
  return ms;
}

/** A reading that the clocks skip is moved forward, and one that they repeat means the later. */
export async function instantOf(sql: Sql, wallMs: WallMs, zone: string): Promise<number> {
  const [{ ms }] = await sql`
    select (extract(epoch from (to_timestamp(${
    wallMs / 1000
  }) at time zone 'UTC') at time zone ${zone})
      * 1000)::bigint as ms`;
  return ms;
}
