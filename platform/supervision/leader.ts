/** Of several supervisors, the one that holds this row acts. */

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
