/** Applies the owner's limits on how long records are kept. Any number of programs may at once. */

import type { Fragment, Sql } from "../database/mod.ts";
import { isBeingCopied } from "../embedded/snapshot.ts";
import { readLiveRealm } from "../realm/mod.ts";
import { parseDuration } from "../values.ts";

/** Few enough that the embedded database's other clients don't notice. */
const ROWS_PER_STATEMENT = 2000;

export interface Pruned {
  readonly reports: number;
  readonly auditEntries: number;
  readonly chatLines: number;
  /** Folded into balances. */
  readonly ledgerLines: number;
  /** Of seasons that have ended. */
  readonly scores: number;
}

/** Does one batch of each kind. Call it again until every count is zero. */
export async function pruneOnce(sql: Sql): Promise<Pruned> {
  const { settings } = await readLiveRealm(sql);
  const prune = (kept: string, work: (cutoff: Fragment) => Promise<number>): Promise<number> | 0 =>
    kept === "forever" ? 0 : work(sql`now() - make_interval(secs => ${parseDuration(kept)})`);
  const deleting = async (table: string, condition: Fragment): Promise<number> =>
    (await sql`
      delete from ${sql(table)} where id = any (array(
        select id from ${sql(table)} where ${condition}
        limit ${ROWS_PER_STATEMENT} for update skip locked))`).count;
  return {
    reports: await prune(
      settings["keep-reports"],
      (cutoff) => deleting("reports", sql`closed_at < ${cutoff}`),
    ),
    auditEntries: await prune(
      settings["keep-audit"],
      (cutoff) => deleting("audit_log", sql`at < ${cutoff}`),
    ),
    // Channels delete lines as they expire. These were stored under a longer limit. The last
    // minutes' may still be on their way.
    chatLines: await prune(
      settings["keep-chat"],
      (cutoff) =>
        deleting(
          "realm_events",
          sql`sender_id is not null and awaited_id is null
            and at < least(${cutoff}, now() - interval '2 minutes')`,
        ),
    ),
    ledgerLines: await prune(settings["keep-ledger"], (cutoff) => foldLedger(sql, cutoff)),
    scores: await prune(settings["keep-scores"], (cutoff) => deleteScores(sql, cutoff)),
  };
}

/** Titles and the guilds' standings stay. */
async function deleteScores(sql: Sql, cutoff: Fragment): Promise<number> {
  const { count } = await sql`
    delete from scores where ctid = any (array(
      select ctid from scores
      where season <= (select max(number) from seasons where ended_at < ${cutoff})
      limit ${ROWS_PER_STATEMENT} for update skip locked))`;
  return count;
}

/**
 * Folds the oldest lines into two for each stack of a character: all that it gained, and all that it
 * lost. So the lines still add up to the holdings, and to the totals made and destroyed. A balance
 * takes over the row of its first line, which keeps it out of the trigger that counts new lines.
 * Parcels, guilds' banks and transfers have balances of their own, and a transfer is folded whole.
 */
async function foldLedger(sql: Sql, cutoff: Fragment): Promise<number> {
  const columns = sql`id, at, character_id, item, refine, count, in_parcel, guild_id, transfer_id`;
  const [{ count }] = await sql`
    with locked as (
      select ledger_folded_to as done from realm
      where ledger_folded_to = (select ledger_folded_to from realm) and not ${isBeingCopied(sql)}
      for no key update skip locked
    ), next as (
      select *, bool_and(at < ${cutoff}) over (order by id) as is_old from (
        select * from ledger where id > (select done from locked)
        order by id limit ${ROWS_PER_STATEMENT}) lines
    ), old_lines as (
      select ${columns} from next where is_old
      union
      select leg.* from next, lateral (
        select ${columns} from ledger where transfer_id = next.transfer_id and transfer_id > 0 offset 0
      ) leg where is_old
    ), lines as (
      select * from old_lines
      union
      select balance.* from (select distinct character_id, item from old_lines) stack, lateral (
        select ${columns} from ledger
        where reason = 'balance' and character_id = stack.character_id and item = stack.item offset 0
      ) balance
    ), balances as (
      select min(id) as id, max(at) as at, sum(count) as count from lines
      group by character_id, item, refine, count > 0, in_parcel, guild_id, transfer_id is null
    ), kept as (
      update ledger set reason = 'balance', sequence = null, at = b.at, count = b.count,
        transfer_id = transfer_id * 0, other_id = null
      from balances b where ledger.id = b.id and ledger.id = any (array(select id from balances))
    ), deleted as (
      delete from ledger where id = any (array(select id from lines except select id from balances))
    ), advanced as (
      update realm set ledger_folded_to = last
      from (select max(id) as last from next where is_old) folded where last is not null
    )
    select count(*) from next where is_old`;
  return count;
}
