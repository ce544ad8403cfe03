/** Whispers cross channels through a table that each occupied channel polls. */

import type { Sql } from "../database/mod.ts";

export interface Whisper {
  readonly toId: number;
  readonly fromId: number;
  readonly fromName: string;
  readonly text: string;
}

export interface WhisperPoll {
  /** Oldest first. Each is handed out once. */
  readonly whispers: readonly Whisper[];
  /** The channel's characters that are muted now. */
  readonly mutedIds: readonly number[];
}

/** A whisper that waited longer was for someone who had left. */
const WHISPER_LIFE_SECONDS = 30;

export async function sendWhisper(sql: Sql, channelId: number, whisper: Whisper): Promise<void> {
  await sql`insert into whispers ${sql({ channelId, ...whisper })}`;
}

export async function pollWhispers(sql: Sql, channelId: number): Promise<WhisperPoll> {
  const [poll] = await sql<WhisperPoll[]>`
    with collected as (
      delete from whispers
      where channel_id = ${channelId}
        or sent_at < now() - make_interval(secs => ${WHISPER_LIFE_SECONDS})
      returning *, sent_at >= now() - make_interval(secs => ${WHISPER_LIFE_SECONDS}) as fresh
    )
    select
      (select coalesce(json_agg(json_build_object(
        'toId', to_id, 'fromId', from_id, 'fromName', from_name, 'text', text) order by id), '[]')
        from collected where fresh) as whispers,
      (select coalesce(json_agg(id), '[]') from characters c where channel_id = ${channelId}
        and (select muted_until > now() from accounts where id = c.id)) as muted_ids`;
  return poll;
}
