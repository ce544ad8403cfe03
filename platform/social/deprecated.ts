/** The first release's functions for chat, on top of realm events and profiles. */

import type { Sql } from "../database/mod.ts";
import type { Ignored } from "./ignores.ts";
import { readProfiles } from "./profiles.ts";

export interface Whisper {
  readonly toId: number;
  readonly fromId: number;
  readonly fromName: string;
  readonly text: string;
}

export interface Post {
  /** Oldest first. Each is handed out once. */
  readonly whispers: readonly Whisper[];
  /** The channel's characters that are muted now. */
  readonly mutedIds: readonly number[];
}

/** @deprecated Use `exchangeEvents`. */
export async function sendWhisper(sql: Sql, channelId: number, whisper: Whisper): Promise<void> {
  const { toId, fromId, fromName: from, text } = whisper;
  const body = JSON.stringify({ kind: "line", scope: "whisper", from, text, channelId });
  await sql`
    insert into realm_events (sender_id, recipients, awaited_id, body)
    values (${fromId}, array[${toId}::int], ${toId}, ${body}::text::jsonb
      || jsonb_build_object('to', coalesce((select name from accounts where id = ${toId}), '')))`;
}

/** @deprecated Use `exchangeEvents`. */
export async function collectPost(sql: Sql, channelId: number): Promise<Post> {
  const [post] = await sql<Post[]>`
    with collected as (
      update realm_events set awaited_id = null
      where awaited_id is not null and body ->> 'kind' = 'line' and ${channelId} = coalesce(
        (body -> 'channelId')::int, (select channel_id from characters where id = awaited_id))
      returning id, json_build_object('toId', recipients[cardinality(recipients)],
        'fromId', sender_id, 'fromName', body -> 'from', 'text', body -> 'text') as whisper
    )
    select (select coalesce(json_agg(whisper order by id), '[]') from collected) as whispers,
      (select coalesce(json_agg(id), '[]') from characters c where channel_id = ${channelId}
        and (select muted_until > now() from accounts where id = c.id)) as muted_ids`;
  return post;
}

/** @deprecated Use `readProfiles`. */
export async function readStanding(
  sql: Sql,
  characterId: number,
): Promise<{ ignored: Ignored[]; muted: boolean }> {
  const { ignored, mute } = (await readProfiles(sql, [characterId])).get(characterId)!;
  return { ignored: [...ignored], muted: mute !== null };
}
