/** What the supervisor did, and why, for the panoptico and the operator. */

import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Sql } from "../database/mod.ts";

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
