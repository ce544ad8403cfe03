/** Gifts to every character that exists. The channels hand them out. */

import type { Stack } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";

export const MAX_GIFTS = 20;

export interface WaitingGift extends Stack {
  readonly id: number;
  readonly expiresAt: Date;
}

/** Call it in a transaction. It deletes the gifts that have expired. */
export async function addGift(sql: Sql, gift: Stack, seconds: number): Promise<WaitingGift> {
  // A character remembers only the last id that it took, so ids must commit in order.
  await sql`select from realm for update`;
  await sql`delete from gifts where expires_at <= now()`;
  if ((await listGifts(sql)).length >= MAX_GIFTS) {
    throw new Error(`a realm has at most ${MAX_GIFTS} gifts at a time: remove one first`);
  }
  const [added] = await sql<WaitingGift[]>`
    insert into gifts (item, refine, count, last_character_id, expires_at)
    values (${gift.item}, ${gift.refine}, ${gift.count},
      (select coalesce(max(id), 0) from characters), now() + make_interval(secs => ${seconds}))
    returning id, item, refine, count, expires_at`;
  return added;
}

/** Those that have not expired, oldest first. */
export async function listGifts(sql: Sql): Promise<WaitingGift[]> {
  return [
    ...await sql<WaitingGift[]>`
      select id, item, refine, count, expires_at from gifts where expires_at > now() order by id`,
  ];
}

/** Whoever has taken it keeps it. */
export async function removeGift(sql: Sql, id: number): Promise<WaitingGift> {
  const [gift] = await sql<WaitingGift[]>`
    delete from gifts where id = ${id} returning id, item, refine, count, expires_at`;
  if (!gift) throw new Error(`there is no gift ${id}`);
  return gift;
}
