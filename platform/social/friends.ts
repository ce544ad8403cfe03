/**
 * Friendships. A player's own unanswered requests count as friends, and only that player's own
 * actions raise the sum, one at a time. So no race can take anybody over the limit.
 */

import { notice } from "../../shared/protocol/mod.ts";
import { MAX_FRIENDS } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";
import { type News, publishingNews } from "../events/mod.ts";
import type { Named, Refusal } from "./groups.ts";

/** Why a character can neither ask nor accept this friend, if there is a reason. */
export async function friendshipRefusal(
  sql: Sql,
  characterId: number,
  other: Named,
): Promise<Refusal> {
  const [{ count, areFriends }] = await sql`
    select count(*) filter (where id <> ${other.id}),
      bool_or(id = ${other.id} and accepted) as are_friends
    from (
      select friend_id as id, true as accepted from friendships where character_id = ${characterId}
      union all select to_id, false from invitations
      where from_id = ${characterId} and kind = 'friend' and expires_at > now()
    ) counted`;
  if (areFriends) return notice("alreadyFriends", { name: other.name });
  if (count >= MAX_FRIENDS) return notice("friendsFull", { number: MAX_FRIENDS });
}

/** Turns the host's request into a friendship. */
export async function acceptFriend(sql: Sql, guest: Named, host: Named): Promise<Refusal> {
  const refusal = await friendshipRefusal(sql, guest.id, host);
  if (refusal) return refusal;
  const news: News[] = [
    { recipients: [guest.id], code: "friendAdded", name: host.name },
    { recipients: [host.id], code: "friendAdded", name: guest.name },
  ];
  const { length } = await sql`
    with answered as (
      delete from invitations where kind = 'friend'
        and (to_id, from_id) in ((${guest.id}, ${host.id}), (${host.id}, ${guest.id}))
      returning *
    ), accepted as (
      select * from answered where to_id = ${guest.id} and expires_at > now()
    ), added as (
      insert into friendships
      select to_id, from_id from accepted union select from_id, to_id from accepted order by 1
      on conflict do nothing
    ), told as (${publishingNews(sql, "accepted", news)})
    select from accepted`;
  if (length === 0) return notice("noInvite");
}

export async function countFriends(sql: Sql, characterId: number): Promise<number> {
  const [{ count }] =
    await sql`select count(*) from friendships where character_id = ${characterId}`;
  return count;
}

export async function unfriend(sql: Sql, characterId: number, friend: Named): Promise<Refusal> {
  const { count } = await sql`
    delete from friendships
    where (character_id, friend_id) in ((${characterId}, ${friend.id}), (${friend.id}, ${characterId}))`;
  if (count === 0) return notice("notFriends", { name: friend.name });
}
