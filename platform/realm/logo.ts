/** The realm's logo. The setting `logo` holds only its file name, which changes with its content. */

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { Sql } from "../database/mod.ts";
import { writeSetting } from "./settings.ts";

export const MAX_LOGO_BYTES = 512 * 1024;

export interface Logo {
  /** A hash of the bytes, and the format's extension. */
  readonly file: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Call it in a transaction. Without a picture it removes the logo. Gives the setting's value. */
export async function writeLogo(
  sql: Sql,
  picture?: { bytes: Uint8Array; extension: string },
): Promise<string> {
  const hash = picture && createHash("sha256").update(picture.bytes).digest("hex").slice(0, 16);
  const file = picture && `${hash}.${picture.extension}`;
  // First, because it locks the realm's row against another writer.
  await writeSetting(sql, "logo", file);
  await sql`delete from realm_logo`;
  if (!picture || !file) return "";
  await sql`
    insert into realm_logo (file, bytes)
    values (${file}, decode(${Buffer.from(picture.bytes).toString("base64")}, 'base64'))`;
  return file;
}

export async function readLogo(sql: Sql): Promise<Logo | undefined> {
  const [row] = await sql`select file, bytes from realm_logo`;
  return row && { file: row.file, bytes: new Uint8Array(row.bytes) };
}
