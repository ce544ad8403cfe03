/**
 * Writes a channel's operations and states in two statements, however many characters there are:
 * one reads the rows, and one writes them all, each on condition that it has not changed since.
 * No lock is held between the two, so a channel that freezes can't hold up a takeover.
 */

import type { Fragment, Sql } from "../database/mod.ts";
import type { Score } from "./records.ts";
import { type Entry, settle, type Settlement, type StoredRow } from "./settle.ts";

export type Outcome =
  /** Every operation and the state are stored. */
  | { readonly kind: "written" }
  /** The row changed between the two statements, and nothing was written. Send the entry again. */
  | { readonly kind: "raced" }
  /** The lease is gone, or the character is. Nothing was written. */
  | { readonly kind: "lost" }
  /** The operations up to `lastOperation` are stored, the rest never will be, the lease is ended. */
  | { readonly kind: "refused"; readonly lastOperation: number; readonly cause: string };

/**
 * Gives one outcome for each entry; a character has at most one entry. If it throws, either all of
 * the batch was written or none, and sending the same operations again is safe in both cases.
 */
export async function writeBatch(sql: Sql, entries: readonly Entry[]): Promise<Outcome[]> {
  const rows = new Map((await readRows(sql, entries)).map((row) => [row.id, row]));
  const settlements = entries.map((entry) => {
    const row = rows.get(entry.characterId);
    return row?.leased && row.epoch === entry.epoch ? settle(row, entry) : undefined;
  });
  const written = await writeRows(
    sql,
    settlements.flatMap((next, index) => next ? [recordOf(next, entries[index])] : []),
    settlements.flatMap((next) => next?.scores ? scoresOf(next.id, next.scores.values()) : []),
  );
  return settlements.map((next): Outcome => {
    if (next === undefined) return { kind: "lost" };
    if (!written.has(next.id)) return { kind: "raced" };
    if (next.refusal === undefined) return { kind: "written" };
    return { kind: "refused", lastOperation: next.lastOperation, cause: next.refusal };
  });
}

function readRows(sql: Sql, entries: readonly Entry[]): Promise<StoredRow[]> {
  const asked = entries.map(({ characterId, operations }) => ({
    id: characterId,
    // Cleaned, so that no key, however bad, can make Postgres refuse everybody's batch.
    items: operations.flatMap(({ changes }) => changes.map(({ item }) => safeKey(item))),
    claims: operations.some(({ reason }) => reason === "claim"),
  }));
  return sql<StoredRow[]>`
    select c.id, epoch, channel_id is not null as leased, revision, last_operation,
      level, experience, goal, last_gift, zone, state, sales,
      (select coalesce(json_agg(h), '[]') from (
        select item, refine, count from holdings
        where character_id = c.id and item = any (asked.items)
      ) h) as holdings,
      (select coalesce(json_agg(r), '[]') from (
        select item, refine, count from parcels where claims and owner_id = c.id and place = 'ready'
      ) r) as ready
    from jsonb_to_recordset(${JSON.stringify(asked)}::text::jsonb)
      as asked (id int, items text[], claims boolean)
    join characters c on c.id = asked.id`;
}

function safeKey(item: string): string {
  return String(item).replace(/[^\w.-]/g, "?");
}

/** A character's columns and rows, as the second statement reads them. */
type Written = Pick<Settlement, "lines"> & Record<string, unknown>;

function recordOf(next: Settlement, entry: Entry): Written {
  const { id, revision, level, experience, goal, zone, state, sales, quests, lines } = next;
  return {
    ...{ id, revision, level, experience, goal, zone, state, sales, quests, lines },
    last_operation: next.lastOperation,
    last_gift: next.lastGift,
    holdings: [...next.holdings.values()],
    ready: [...next.ready.values()],
    release: entry.release === true || next.refusal !== undefined,
  };
}

type ScoreRow = Score & { readonly id: number };

function scoresOf(id: number, scores: Iterable<Score>): ScoreRow[] {
  return Array.from(scores, (score) => ({ id, ...score }));
}

async function writeRows(
  sql: Sql,
  records: readonly Written[],
  scores: readonly ScoreRow[],
): Promise<Set<number>> {
  if (records.length === 0) return new Set();
  const rows = await sql<{ id: number }[]>`
    with written as (
      update characters c set
        level = n.level, experience = n.experience, goal = n.goal, zone = n.zone, state = n.state,
        last_operation = n.last_operation, last_gift = n.last_gift, sales = n.sales,
        quests = coalesce(c.quests || n.quests, c.quests),
        revision = c.revision + 1, saved_at = now(),
        channel_id = case when n.release then null else c.channel_id end
      from jsonb_to_recordset(${JSON.stringify(records)}::text::jsonb) as n (
        id int, revision bigint, level int, experience int, goal int, zone text, state jsonb,
        last_operation int, last_gift int, release boolean, sales jsonb, holdings jsonb,
        lines jsonb, ready jsonb, quests jsonb)
      where c.id = n.id and c.revision = n.revision
      returning c.id, n.holdings, n.lines, n.ready
    ), stacks as (
      select id, s.* from written,
        jsonb_to_recordset(holdings) as s (item text, refine smallint, count bigint)
    ), emptied as (
      delete from holdings h using stacks s
      where (h.character_id, h.item, h.refine) = (s.id, s.item, s.refine) and s.count = 0
    ), filled as (
      insert into holdings (character_id, item, refine, count)
      select id, item, refine, count from stacks where count > 0
      on conflict (character_id, item, refine) do update set count = excluded.count
    ), lines as materialized (
      select id, l.*, case when reason in ('pack', 'claim') then new_transfer() end as transfer_id
      from written, jsonb_to_recordset(lines)
        as l (sequence int, reason text, item text, refine smallint, count bigint)
    ), booked as (
      insert into ledger (character_id, sequence, reason, item, refine, count, transfer_id, in_parcel)
      select *, false from lines
      union all
      select id, sequence, reason, item, refine, -count, transfer_id, true from lines
      where transfer_id is not null
    ), chartered as (
      insert into charters select id, sequence from lines where reason = 'charter'
    ) ${records.some(movesParcels) ? writingParcels(sql) : sql``}
    ${scores.length > 0 ? writingScores(sql, scores) : sql``}
    select id from written`;
  return new Set(rows.map((row) => row.id));
}

/** SQL: only for the rows that are written, so a score counts as often as its operation, once. */
function writingScores(sql: Sql, scores: readonly ScoreRow[]): Fragment {
  return sql`
    , scored as (
      insert into scores as stored (character_id, season, board, day, value)
      select id, (select current_season()), board, day, value
      from written join jsonb_to_recordset(${JSON.stringify(scores)}::text::jsonb)
        as s (id int, board text, day int, value bigint) using (id)
      on conflict (character_id, season, board, day) do update set reached_at = now(),
        value = excluded.value + case when stored.board in ('tier', 'daily') then 0 else stored.value end
      where case stored.board when 'tier' then excluded.value > stored.value
        when 'daily' then excluded.value < stored.value else true end
    )`;
}

function movesParcels({ lines }: Written): boolean {
  return lines.some(({ reason }) => reason === "pack" || reason === "claim");
}

/**
 * SQL: a pack makes its parcel and a claim uses one up, in the statement that changes the bag. So
 * each happens exactly as often as its operation does, which is once.
 */
function writingParcels(sql: Sql): Fragment {
  return sql`
    , packed as (
      insert into parcels (owner_id, place, number, item, refine, count)
      select id, 'packed', sequence, item, refine, -sum(count) from lines where reason = 'pack'
      group by id, sequence, item, refine
    ), unclaimed as (
      select id, 'ready' as place, r.* from written,
        jsonb_to_recordset(ready) as r (item text, refine smallint, count bigint)
    ), claimed as (
      delete from parcels p using unclaimed u
      where (p.owner_id, p.place, p.item, p.refine) = (u.id, u.place, u.item, u.refine) and u.count = 0
    ), claimed_in_part as (
      update parcels p set count = u.count from unclaimed u
      where (p.owner_id, p.place, p.item, p.refine) = (u.id, u.place, u.item, u.refine) and u.count > 0
    )`;
}
