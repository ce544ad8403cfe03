/** A ticket lets one character into one channel, once. Only its hash is stored. */

import { createHash, randomBytes } from "node:crypto";
import type { Sql } from "../database/mod.ts";

const TICKET_SECONDS = 30;
const TICKET_SHAPE = /^[\w-]{43}$/;

/** Replaces the character's earlier ticket, and takes it out of the queue. */
export async function issueTicket(
  sql: Sql,
  characterId: number,
  channelId: number,
): Promise<string> {
  const ticket = randomBytes(32).toString("base64url");
  await sql`
    with admitted as (delete from join_queue where character_id = ${characterId})
    insert into tickets (character_id, channel_id, hash, expires_at)
    values (${characterId}, ${channelId}, ${hashOf(ticket)},
      now() + make_interval(secs => ${TICKET_SECONDS}))
    on conflict (character_id) do update
    set channel_id = excluded.channel_id, hash = excluded.hash, expires_at = excluded.expires_at`;
  return ticket;
}

/** The ticket's character, the first time that it is shown to its channel before it expires. */
export async function redeemTicket(
  sql: Sql,
  ticket: string,
  channelId: number,
): Promise<number | undefined> {
  if (!TICKET_SHAPE.test(ticket)) return undefined;
  const [row] = await sql`
    update tickets set hash = null
    where hash = ${hashOf(ticket)} and channel_id = ${channelId} and expires_at > now()
    returning character_id`;
  return row?.characterId;
}

function hashOf(ticket: string): string {
  return createHash("sha256").update(ticket).digest("hex");
}
