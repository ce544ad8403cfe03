/** Every item or coin that enters or leaves the world is a line of the ledger. */

import type { Sql } from "../database/mod.ts";
import type { StoredItem, StoredStack } from "./records.ts";

export interface ItemTotal {
  readonly item: string;
  readonly made: number;
  readonly destroyed: number;
}

/** A stack of which a character holds more or less than its ledger lines add up to. */
export interface Imbalance extends StoredItem {
  readonly characterId: number;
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

/** Of the ledger and of the holdings. A statement also reads the rest of its last character's. */
const ROWS_PER_STATEMENT = 10_000;

/** How many of each item have ever been made and destroyed. Cheap, whatever the ledger's size. */
export async function itemTotals(sql: Sql): Promise<ItemTotal[]> {
  return [...await sql<ItemTotal[]>`select item, made, destroyed from item_totals order by item`];
}

/**
 * Compares the ledger with the holdings of every character, deleted ones too, newest first. It is
 * right on a running realm, since a character is read in one statement, and it never holds the
 * database long. `onProgress` gets the share that is done, from 0 to 1, and may end it with false.
 */
export async function checkLedger(
  sql: Sql,
  onProgress: (share: number) => boolean | void = () => {},
): Promise<LedgerCheck> {
  const [{ newest }] = await sql`
    select greatest((select max(character_id) from ledger),
      (select max(character_id) from holdings), 0) as newest`;
  const found: Imbalance[][] = [];
  let lines = 0;
  for (let last: number = newest; last > 0;) {
    const { first, ...range } = await checkUpTo(sql, last);
    lines += range.lines;
    found.push([...range.imbalances]);
    last = first - 1;
    if (onProgress(1 - Math.max(0, last) / newest) === false) break;
  }
  return { lines, imbalances: found.reverse().flat() };
}

/** Checks the characters from some `first` to `last`. The database keeps the stacks that agree. */
async function checkUpTo(sql: Sql, last: number): Promise<LedgerCheck & { first: number }> {
  const reach = (table: string): ReturnType<Sql["unsafe"]> =>
    sql`(select character_id from ${sql(table)} where character_id <= ${last}
      order by character_id desc offset ${ROWS_PER_STATEMENT} limit 1)`;
  const [{ first }] = await sql`
    select greatest(${reach("ledger")}, ${reach("holdings")}, 0) as first`;
  const [range] = await sql<LedgerCheck[]>`
    select coalesce(sum(lines), 0)::bigint as lines, coalesce(json_agg(json_build_object(
        'characterId', character_id, 'item', item, 'refine', refine, 'held', held, 'booked', booked
      ) order by character_id, item, refine) filter (where held <> booked), '[]') as imbalances
    from (
      select character_id, item, refine, sum(held) as held, sum(booked) as booked, sum(line) as lines
      from (
        select character_id, item, refine, count as held, 0 as booked, 0 as line from holdings
        union all select character_id, item, refine, 0, count, 1 from ledger
      ) entries where character_id between ${first} and ${last} group by 1, 2, 3
    ) stacks`;
  return { ...range, first };
}

/** One character's lines, oldest first. */
export async function readLedger(sql: Sql, characterId: number): Promise<BookedLine[]> {
  return [
    ...await sql<BookedLine[]>`
      select sequence, reason, item, refine, count from ledger
      where character_id = ${characterId} order by id`,
  ];
}
