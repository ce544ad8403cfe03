/**
 * The realm's packs in the database. They are one file of JSON, as is each model, and a file is
 * named by its hash. So a channel that still plays with older packs can name them, and the site
 * can serve them for ever from a cache.
 */

import { CONTENT_HASH, usePacks } from "../../shared/content/mod.ts";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { applyPack, type Pack } from "../../shared/content/packs.ts";
import type { Sql } from "../database/mod.ts";
import { sha256 } from "../secrets.ts";

export interface ContentFile {
  readonly hash: string;
  readonly json: string;
}

export function fileOf(value: unknown): ContentFile {
  const json = JSON.stringify(value);
  return { hash: sha256(json).slice(0, 20), json };
}

export async function readContentFile(sql: Sql, hash: string): Promise<string | undefined> {
  const [row] = await sql`select json from content_files where hash = ${hash}`;
  return row?.json;
}

/** In a transaction, `lock` keeps out other writers until its end. */
export async function readPacks(sql: Sql, { lock = false } = {}): Promise<Pack[]> {
  const [{ content }] = await sql`select content from realm ${lock ? sql`for update` : sql``}`;
  return content ? JSON.parse((await readContentFile(sql, content))!) : [];
}

/** Makes the realm's packs this process's content. It reads them only when they have changed. */
export async function followPacks(sql: Sql): Promise<void> {
  const [changed] = await sql`
    select content, json from realm left join content_files on hash = content
    where content <> ${CONTENT_HASH}`;
  if (changed) usePacks(JSON.parse(changed.json ?? "[]"), changed.content);
}

/** Call it in the transaction that locked them. Gives their hash. */
export async function writePacks(
  sql: Sql,
  packs: readonly Pack[],
  models: Iterable<ContentFile> = [],
): Promise<string> {
  const file = packs.length > 0 ? fileOf(packs) : undefined;
  const stored = new Set((await sql`select hash from content_files`).map(({ hash }) => hash));
  for (const { hash, json } of [...models, ...file ? [file] : []]) {
    if (!stored.has(hash)) {
      await sql`insert into content_files (hash, json) values (${hash}, ${json})`;
    }
    stored.add(hash);
  }
  const islands = packs.reduce(applyPack, BUILT_IN).islands.slice(BUILT_IN.islands.length);
  // What the last packs need is kept too, for a channel that is starting with them.
  await sql`
    with needed as (
      select hash, json from content_files where hash in
        (select content from realm union select content from channels union select ${
    file?.hash ?? ""
  })
    ), pruned as (
      delete from content_files f where not exists (
        select from needed where needed.hash = f.hash or strpos(needed.json, f.hash) > 0)
    )
    update realm set content = ${file?.hash ?? ""},
      islands = ${JSON.stringify(islands.map(({ key }) => key))}::text::jsonb`;
  return file?.hash ?? "";
}
