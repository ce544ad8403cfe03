/** A ticket lets one character into one channel, once. Only its hash is stored. */

import { batched } from "../batcher.ts";
import type { Sql } from "../database/mod.ts";
import { randomToken, sha256 } from "../secrets.ts";

export const TICKET_SECONDS = 30;
const TICKET_SHAPE = /^[\w-]{43}$/;

interface Redemption {
  readonly hash: string;
  readonly channel: number;
}

export function newTicket(): { ticket: string; hash: string } {
  const ticket = randomToken(32);
  return { ticket, hash: sha256(ticket) };
}

/** For tools that bypass the queue. Replaces the character's earlier ticket. */
export async function issueTicket(
  sql: Sql,
  characterId: number,
  channelId: number,
): Promise<string> {
  const { ticket, hash } = newTicket();
  await sql`
    insert into tickets (character_id, channel_id, hash, expires_at)
    values (${characterId}, ${channelId}, ${hash}, now() + make_interval(secs => ${TICKET_SECONDS}))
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
  return await redeem(sql, { hash: sha256(ticket), channel: channelId });
}

/** A client gives its socket 8 s to open. */
const redeem = batched(redeemAll, {
  maxBatch: 200,
  maxWaiting: 2000,
  maxWaitMs: 5000,
  keyOf: ({ hash }) => hash,
});

async function redeemAll(sql: Sql, shown: Redemption[]): Promise<(number | undefined)[]> {
  // A locked ticket is being replaced, deleted or redeemed, so it is not worth waiting for.
  const rows = await sql<{ hash: string; characterId: number }[]>`
    with valid as (
      select character_id, hash
      from jsonb_to_recordset(${
    JSON.stringify(shown)
  }::text::jsonb) as shown (hash text, channel int)
      join tickets using (hash)
      where channel_id = shown.channel and expires_at > now()
      for update of tickets skip locked
    )
    update tickets set hash = null from valid where tickets.character_id = valid.character_id
    returning valid.*`;
  const owners = new Map(rows.map(({ hash, characterId }) => [hash, characterId]));
  return shown.map(({ hash }) => owners.get(hash));
}
