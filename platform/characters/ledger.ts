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

const CHARACTERS_PER_STATEMENT = 50;

/** How many of each item have ever been made and destroyed. Cheap, whatever the ledger's size. */
export async function itemTotals(sql: Sql): Promise<ItemTotal[]> {
  return [...await sql<ItemTotal[]>`select item, made, destroyed from item_totals order by item`];
}

/**
 * Compares the ledger with the holdings of every character, deleted ones too. It is right on a
 * running realm, since a character is read in one statement, and it never holds the database long.
 */
export async function checkLedger(sql: Sql): Promise<LedgerCheck> {
  const imbalances: Imbalance[] = [];
  let lines = 0;
  for (let first = await nextId(sql, 0); first !== null;) {
    const last = first + CHARACTERS_PER_STATEMENT - 1;
    const stacks = await sql<(Imbalance & { lines: number })[]>`
      select character_id, item, refine, coalesce(h.count, 0) as held,
        coalesce(l.count, 0)::bigint as booked, coalesce(l.lines, 0) as lines
      from (select * from holdings where character_id between ${first} and ${last}) h
      full join (
        select character_id, item, refine, sum(count) as count, count(*) as lines from ledger
        where character_id between ${first} and ${last} group by 1, 2, 3
      ) l using (character_id, item, refine)
      order by 1, 2, 3`;
    for (const { lines: count, ...stack } of stacks) {
      lines += count;
      if (stack.held !== stack.booked) imbalances.push(stack);
    }
    first = await nextId(sql, last);
  }
  return { lines, imbalances };
}

/** One character's lines, oldest first. */
export async function readLedger(sql: Sql, characterId: number): Promise<BookedLine[]> {
  return [
    ...await sql<BookedLine[]>`
      select sequence, reason, item, refine, count from ledger
      where character_id = ${characterId} order by id`,
  ];
}

async function nextId(sql: Sql, after: number): Promise<number | null> {
  const [{ id }] = await sql`
    select least(
      (select min(character_id) from ledger where character_id > ${after}),
      (select min(character_id) from holdings where character_id > ${after})) as id`;
  return id;
}
