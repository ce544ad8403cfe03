import type { Sql } from "../database/mod.ts";

/** An awaited line that nobody has confirmed by then returns to its sender. */
const CONFIRM_SECONDS = 30;
/** Few enough that the embedded database's other clients don't notice. */
const MAX_PRUNED = 5000;

/** Returns undelivered lines and deletes expired events. Any number of programs may do it at once. */
export async function sweepEvents(sql: Sql): Promise<void> {
  await sql`
    with overdue as (
      update realm_events set awaited_id = null, live = false where id = any (array(
        select id from realm_events where awaited_id is not null and body ->> 'kind' = 'line'
          and at < now() - make_interval(secs => ${CONFIRM_SECONDS}) and expires_at > now()
        for update skip locked))
      returning id, sender_id, body, expires_at
    ), returned as (
      insert into realm_events (recipients, awaited_id, body, expires_at)
      select array[sender_id], sender_id, body || '{"kind": "undelivered"}', expires_at
      from overdue order by id
    )
    delete from realm_events where id = any (array(
      select id from realm_events where expires_at <= now()
      order by expires_at limit ${MAX_PRUNED} for update skip locked))`;
}
