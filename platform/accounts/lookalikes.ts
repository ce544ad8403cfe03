/** Names that look alike, by the confusables data of Unicode's standard 39. */

import unhomoglyph from "unhomoglyph";
import type { Sql } from "../database/mod.ts";
import { normaliseName } from "./names.ts";

/** Small enough that a batch doesn't hold up the embedded database's other clients. */
const IDS_PER_BATCH = 1000;

/** Unicode's skeleton: each character replaced by the prototype of those that look like it. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize("NFD")).normalize("NFD");
}

/**
 * Equal for names that look alike, such as Alice, AIice and a1ice. It is stored with each account,
 * so a change to it or to its data needs a migration that sets `name_skeleton` to null.
 */
export function nameSkeleton(typed: string): string {
  // A capital I has become l. A capital L keeps its case, or Iara would block Lara.
  return skeleton(skeleton(normaliseName(typed)).replace(/[^L]+/g, (run) => run.toLowerCase()));
}

/** Also ignores accents, punctuation and a number at the end: too coarse for ordinary names. */
function coarseSkeleton(name: string): string {
  const letters = nameSkeleton(name).normalize("NFD").replace(/\P{L}/gu, "");
  return letters.replace(/[iL]/g, "l");
}

/** Those who run a realm, and the labels of its own lines in the chat, in both languages. */
const RESERVED = new Set(
  [
    ...["Ilha", "Realm", "Reino", "System", "Sistema", "Server", "Servidor"],
    ...["Admin", "Administrator", "Administrador", "Administradora", "GM", "GameMaster"],
    ...["Moderator", "Moderador", "Moderadora", "Staff", "Support", "Suporte"],
  ].map(coarseSkeleton),
);

/** Whether a name could be mistaken for the realm or its staff. Only an operator may assign one. */
export function isReservedName(typed: string): boolean {
  const name = normaliseName(typed);
  return [name, name.replace(/[\d_.'-]+$/, "")].some((form) => RESERVED.has(coarseSkeleton(form)));
}

/**
 * Stores the skeletons of one batch of the accounts that lack one, as those of an older database
 * or backup do. False when there was nothing to do.
 */
export async function fillNameSkeletons(sql: Sql): Promise<boolean> {
  const [{ first }] = await sql`select min(id) as first from accounts where name_skeleton is null`;
  if (first === null) return false;
  const batch = sql`id >= ${first} and id < ${first}::bigint + ${IDS_PER_BATCH}`;
  const accounts = await sql<{ id: number; name: string }[]>`
    select id, name from accounts where ${batch} and name_skeleton is null`;
  const skeletons = Object.fromEntries(accounts.map(({ id, name }) => [id, nameSkeleton(name)]));
  // In order of id, so that two instances at the same batch can't deadlock.
  await sql`
    with unfilled as (
      select id from accounts where ${batch} and name_skeleton is null
      order by id for no key update
    )
    update accounts set name_skeleton = ${sql.json(skeletons)}::jsonb ->> id::text
    where id = any (array(select id from unfilled))`;
  return true;
}

/**
 * Whether an account but `ownId` has a name that looks like this one. Until the caller's transaction ends,
 * others who ask about such a name wait.
 */
export async function hasLookalike(transaction: Sql, name: string, ownId = 0): Promise<boolean> {
  const wanted = nameSkeleton(name);
  await transaction`select pg_advisory_xact_lock(hashtextextended(${`name ${wanted}`}, 0))`;
  // Enough for a small realm that was restored a moment ago. The site fills a large one.
  await fillNameSkeletons(transaction);
  const found = await transaction`
    select from accounts where name_skeleton = ${wanted} and id <> ${ownId} limit 1`;
  return found.length > 0;
}
