/** Lines that wait in the database for a supervisor to send them to the realm's webhook. */

import type { Rates } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";
import { eventTimes } from "../realm/live.ts";
import type { Settings, WEBHOOK_TOPICS } from "../realm/settings.ts";
import { asText } from "./discord.ts";

export type Topic = typeof WEBHOOK_TOPICS[number];

/** In the database, and again in a sender. Beyond either limit the oldest are dropped. */
export const MAX_WAITING_POSTS = 200;
export const MAX_POST_AGE_MS = 3_600_000;

export function wantsTopic(settings: Settings, topic: Topic): boolean {
  return settings["webhook-url"] !== "" && settings["webhook-topics"].includes(topic);
}

/** `text` is Markdown, so other people's words must go through `asText`. */
export async function queuePost(
  sql: Sql,
  settings: Settings,
  topic: Topic,
  text: string,
): Promise<void> {
  if (!wantsTopic(settings, topic)) return;
  await sql`
    with added as (insert into webhook_posts (text) values (${text}) returning id)
    delete from webhook_posts where id <= (select id from added) - ${MAX_WAITING_POSTS}`;
}

/** Removes the oldest few, and gives those that are still fresh. No two callers get the same. */
export async function takePosts(sql: Sql, limit: number): Promise<string[]> {
  const rows = await sql`
    with taken as (
      delete from webhook_posts where id = any (array(
        select id from webhook_posts order by id limit ${limit} for update skip locked))
      returning *
    )
    select text from taken where at > now() - make_interval(secs => ${MAX_POST_AGE_MS / 1000})
    order by id`;
  return rows.map(({ text }) => text);
}

const RATE_NAMES = { xpRate: "experience", dropRate: "drops", coinRate: "coins" } as const;

/** A line for each event that has begun or ended since the last call, by anybody. */
export async function takeEventPosts(sql: Sql): Promise<string[]> {
  const ended = await sql`
    update scheduled_events e set posted_until = null from scheduled_events was
    where was.id = e.id and e.posted_until <= now()
    returning e.name,
      was.posted_until > now() - make_interval(secs => ${MAX_POST_AGE_MS / 1000}) as is_fresh`;
  const begun = await sql<(Rates & { name: string; endsAt: Date })[]>`
    update scheduled_events e set posted_until = ends_at from (${eventTimes(sql)}) timed
    where timed.id = e.id and e.posted_until is null and starts_at <= now() and now() < ends_at
    returning e.name, ends_at, e.xp_rate, e.drop_rate, e.coin_rate`;
  return [
    ...ended.filter(({ isFresh }) => isFresh).map(({ name }) => `${asText(name)} has ended.`),
    ...begun.map((event) => {
      const rates = (Object.keys(RATE_NAMES) as (keyof Rates)[]).filter((rate) => event[rate] !== 1)
        .map((rate) => `${RATE_NAMES[rate]} ×${event[rate]}, `);
      // Discord shows this in each reader's own time zone.
      const end = `<t:${Math.round(event.endsAt.getTime() / 1000)}:F>`;
      return `${asText(event.name)} has begun: ${rates.join("")}until ${end}.`;
    }),
  ];
}
