/** The supervisors' rows: which one is the leader and so acts, and what it has decided. */

import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Sql } from "../database/mod.ts";

/** One run of the supervisor program. */
export interface SupervisorIdentity {
  readonly holder: string;
  readonly host: string;
  readonly pid: number;
}

export interface Leader extends SupervisorIdentity {
  /** Since it last renewed its claim, by the database's clock. */
  readonly silentMs: number;
}

/** A leader that has been silent for this long may be replaced. */
export const LEADER_STALE_MS = 10_000;

/** Takes the lead if it is free or stale, or renews it. True if `me` now leads. */
export async function claimLead(sql: Sql, me: SupervisorIdentity): Promise<boolean> {
  const { count } = await sql`
    insert into supervisor (holder, host, pid) values (${me.holder}, ${me.host}, ${me.pid})
    on conflict (only_row) do update
    set holder = excluded.holder, host = excluded.host, pid = excluded.pid, beat_at = now()
    where supervisor.holder = excluded.holder
      or supervisor.beat_at < now() - make_interval(secs => ${LEADER_STALE_MS / 1000})`;
  return count === 1;
}

/** Renews the lead only if `holder` still has it. In a transaction, it keeps it until the end. */
export async function confirmLead(sql: Sql, holder: string): Promise<boolean> {
  return (await sql`update supervisor set beat_at = now() where holder = ${holder}`).count === 1;
}

/** Frees the lead, if `holder` has it. */
export async function releaseLead(sql: Sql, holder: string): Promise<void> {
  await sql`delete from supervisor where holder = ${holder}`;
}

/** The supervisor that acts or last did, if any. */
export async function readLeader(sql: Sql): Promise<Leader | undefined> {
  const [leader] = await sql<Leader[]>`
    select holder, host, pid,
      greatest(0, extract(epoch from now() - beat_at) * 1000)::bigint as silent_ms
    from supervisor`;
  return leader;
}

/**
 * `open` starts a channel. `close` asks one to move its players and stop. `remove` ends a dead or
 * hung one by force. `hold` says that one is wanted and cannot be opened now.
 */
export type DecisionAction = "open" | "close" | "remove" | "hold";

export interface DecisionRecord {
  readonly id: number;
  readonly decidedAt: Date;
  readonly action: DecisionAction;
  readonly zone: ZoneKey;
  readonly channelId: number | null;
  readonly reason: string;
}

const DECISIONS_KEPT = 1000;

export async function recordDecision(
  sql: Sql,
  { action, zone, channelId, reason }: Omit<DecisionRecord, "id" | "decidedAt">,
): Promise<void> {
  await sql`
    with added as (
      insert into supervisor_decisions (action, zone, channel_id, reason)
      values (${action}, ${zone}, ${channelId}, ${reason}) returning id
    )
    delete from supervisor_decisions where id <= (select id from added) - ${DECISIONS_KEPT}`;
}

/** Newest first. */
export async function recentDecisions(sql: Sql, limit: number): Promise<DecisionRecord[]> {
  return [
    ...await sql<DecisionRecord[]>`
      select id, decided_at, action, zone, channel_id, reason
      from supervisor_decisions order by id desc limit ${limit}`,
  ];
}

/** Notes where a channel was launched, so that it can be adopted even before its first heartbeat. */
export async function recordLaunch(
  sql: Sql,
  { id, host, pid }: { id: number; host: string; pid: number },
): Promise<void> {
  await sql`update channels set host = ${host}, pid = ${pid} where id = ${id} and pid = 0`;
}
