/** Every item or coin that enters or leaves the world, or changes hands, is a line of the ledger. */

import type { Sql } from "../database/mod.ts";
import type { StoredItem, StoredStack } from "./records.ts";

export interface ItemTotal {
  readonly item: string;
  readonly made: number;
  readonly destroyed: number;
}

/** A stack of which more or less is held than its ledger lines add up to. */
export interface Imbalance extends StoredItem {
  /** 0 for a guild's bank or a transfer. */
  readonly characterId: number;
  /** Left out for a bag. A transfer holds nothing, and its lines must sum to that. */
  readonly place?: "parcels" | "guild" | "transfer";
  /** The guild's or the transfer's. */
  readonly id?: number;
  readonly held: number;
  readonly booked: number;
}

export interface BookedLine extends StoredStack {
  /** The operation's. Null for a change made from outside the world. */
  readonly sequence: number | null;
  readonly reason: string;
}

export interface LedgerCheck {
  readonly lines: number;
  /** Empty when the ledger balances. */
  readonly imbalances: readonly Imbalance[];
}

/** Of each table. A statement also reads the rest of the rows with its last id. */
const ROWS_PER_STATEMENT = 10_000;

/** How many of each item have ever been made and destroyed. Cheap, whatever the ledger's size. */
export async function itemTotals(sql: Sql): Promise<ItemTotal[]> {
  return [...await sql<ItemTotal[]>`select item, made, destroyed from item_totals order by item`];
}

/** One part of the check. Its rows are read by ranges of an id, each range in one statement. */
interface Book {
  /** SQL: each table whose rows count, as its column `id`. */
  readonly tables: readonly string[];
  /** SQL: the columns `id, place, item, refine, held, booked, line`. */
  readonly entries: string;
}

const BOOKS: readonly Book[] = [{
  tables: [
    "select character_id as id from ledger",
    "select character_id as id from holdings",
    "select owner_id as id from parcels",
  ],
  entries: `select character_id, 'bag', item, refine, count, 0, 0 from holdings
    union all select owner_id, 'parcels', item, refine, count, 0, 0 from parcels where place <> 'guild'
    union all select character_id, case when in_parcel then 'parcels' else 'bag' end,
      item, refine, 0, count, 1 from ledger where guild_id is null`,
}, {
  tables: [
    "select guild_id as id from ledger where guild_id is not null",
    "select owner_id as id from parcels where place = 'guild'",
  ],
  entries: `select owner_id, 'guild', item, refine, count, 0, 0 from parcels where place = 'guild'
    union all select guild_id, 'guild', item, refine, 0, count, 1 from ledger where guild_id is not null`,
}, {
  tables: ["select transfer_id as id from ledger where transfer_id > 0"],
  entries:
    "select transfer_id, 'transfer', item, refine, 0, count, 0 from ledger where transfer_id > 0",
}];

/**
 * Checks that every bag, every character's parcels and every guild's bank hold what their lines add
 * up to, and that every transfer sums to zero. Then holdings and parcels together are what was made
 * less what was destroyed. It takes deleted characters too, and the newest first.
 *
 * It is right on a running realm, since each is read in one statement, and it never holds the
 * database long. `onProgress` gets the share that is done, from 0 to 1, and may end it with false.
 */
export async function checkLedger(
  sql: Sql,
  onProgress: (share: number) => boolean | void = () => {},
): Promise<LedgerCheck> {
  const books: (Book & { newest: number })[] = [];
  for (const book of BOOKS) {
    const ids = book.tables.map((table) => `(select max(id) from (${table}) t)`);
    const [{ newest }] = await sql.unsafe(`select greatest(${ids.join()}, 0) as newest`);
    if (newest > 0) books.push({ ...book, newest });
  }
  const found: Imbalance[][] = [];
  let lines = 0;
  checking: for (const [place, book] of books.entries()) {
    for (let last = book.newest; last > 0;) {
      const { first, ...range } = await checkUpTo(sql, book, last);
      lines += range.lines;
      found.push([...range.imbalances]);
      last = first - 1;
      const share = (place + 1 - Math.max(0, last) / book.newest) / books.length;
      if (onProgress(share) === false) break checking;
    }
  }
  return { lines, imbalances: found.reverse().flat() };
}

/** Checks the ids from some `first` to `last`. The database keeps the stacks that agree. */
async function checkUpTo(
  sql: Sql,
  { tables, entries }: Book,
  last: number,
): Promise<LedgerCheck & { first: number }> {
  const reaches = tables.map((table) =>
    `(select id from (${table}) t where id <= ${last} order by id desc offset ${ROWS_PER_STATEMENT} limit 1)`
  );
  const [{ first }] = await sql.unsafe(`select greatest(${reaches.join()}, 0) as first`);
  const [range] = await sql.unsafe<LedgerCheck[]>(`
    select coalesce(sum(lines), 0)::bigint as lines, coalesce(json_agg(json_strip_nulls(json_build_object(
        'characterId', case when place in ('bag', 'parcels') then id else 0 end,
        'place', nullif(place, 'bag'), 'id', case when place in ('guild', 'transfer') then id end,
        'item', item, 'refine', refine, 'held', held, 'booked', booked
      )) order by id, place, item, refine) filter (where held <> booked), '[]') as imbalances
    from (
      select id, place, item, refine, sum(held) as held, sum(booked) as booked, sum(line) as lines
      from (${entries}) entries (id, place, item, refine, held, booked, line)
      where id between ${first} and ${last} group by 1, 2, 3, 4
    ) stacks`);
  return { ...range, first };
}

/** The lines of one character's bag, oldest first. */
export async function readLedger(sql: Sql, characterId: number): Promise<BookedLine[]> {
  return [
    ...await sql<BookedLine[]>`
      select sequence, reason, item, refine, count from ledger
      where character_id = ${characterId} and not in_parcel order by id`,
  ];
}
