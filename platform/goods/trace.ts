/** Follows an item from owner to owner, through the ledger. */

import type { Stack } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";

const LINES_PER_STATEMENT = 2000;

/** A character or a guild. One that is gone has no name. */
export interface Owner {
  readonly kind: "character" | "guild";
  readonly id: number;
  readonly name: string | null;
}

export interface Handover extends Stack {
  readonly at: Date;
  /** The ledger's reason, such as `trade` or `market`. */
  readonly how: string;
  readonly from: Owner;
  readonly to: Owner;
  /** What went the other way in the same transfer. */
  readonly inExchangeFor: readonly Stack[];
}

export interface TraceOptions {
  readonly item: string;
  /** By default, any. */
  readonly refine?: number;
  /** Only what left this character, and then what left those whom it had reached. */
  readonly fromId?: number;
  readonly sinceSeconds: number;
  readonly limit: number;
}

/** Oldest first. Items have no identity, so this shows where one can have gone. */
export async function traceItem(sql: Sql, options: TraceOptions): Promise<Handover[]> {
  const { fromId, limit } = options;
  const keyOf = ({ kind, id }: Omit<Owner, "name">): string => `${kind} ${id}`;
  const reached = new Set(fromId ? [keyOf({ kind: "character", id: fromId })] : []);
  const found: Handover[] = [];
  for (let after = 0; found.length < limit;) {
    const page = await readHandovers(sql, options, after);
    for (const { id: _, ...handover } of page) {
      if (fromId && !reached.has(keyOf(handover.from))) continue;
      reached.add(keyOf(handover.to));
      found.push(handover);
    }
    if (page.length < LINES_PER_STATEMENT) break;
    after = page.at(-1)!.id;
  }
  return found.slice(0, limit);
}

function readHandovers(
  sql: Sql,
  { item, refine, sinceSeconds }: TraceOptions,
  after: number,
): Promise<(Handover & { id: number })[]> {
  const owner = (line: string): ReturnType<Sql["unsafe"]> =>
    sql.unsafe(`case when ${line}.guild_id is null
      then json_build_object('kind', 'character', 'id', ${line}.character_id,
        'name', (select name from accounts where id = ${line}.character_id))
      else json_build_object('kind', 'guild', 'id', ${line}.guild_id,
        'name', (select name from groups where id = ${line}.guild_id)) end`);
  return sql`
    select got.id, got.at, got.reason as how, got.item, got.refine, got.count,
      ${owner("gave")} as from, ${owner("got")} as to,
      array_to_json(array(select back from (
        select item, refine, count from ledger where transfer_id = got.transfer_id and transfer_id > 0
          and count > 0 and character_id <> got.character_id order by id) back)) as in_exchange_for
    from ledger got, lateral (
      select * from ledger where transfer_id = got.transfer_id and transfer_id > 0
        and (character_id, item, refine, count) = (got.other_id, got.item, got.refine, -got.count)
      limit 1) gave
    where got.item = ${item} and got.other_id is not null and got.count > 0 and got.id > ${after}
      and got.refine = coalesce(${refine ?? null}::int, got.refine)
      and got.at > now() - make_interval(secs => ${sinceSeconds})
    order by got.id limit ${LINES_PER_STATEMENT}`;
}

/** How many times a parcel has changed hands, as far as the ledger is kept. */
export async function countTransfers(sql: Sql): Promise<number> {
  const [{ count }] = await sql`
    select count(distinct transfer_id) from ledger where other_id is not null and count > 0`;
  return count;
}
