/** Invitations to be friends, or to a party or a guild. A player may have many, from anybody. */

import { notice } from "../../shared/protocol/mod.ts";
import {
  INVITATION_SECONDS,
  type InvitationKind,
  MAX_OPEN_INVITATIONS,
} from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";
import { type News, publishingNews } from "../events/mod.ts";
import { acceptFriend, friendshipRefusal } from "./friends.ts";
import { admissionRefusal, joinGroup, type Named, readGroup, type Refusal } from "./groups.ts";

/** Inviting the same guest again renews the invitation. */
export async function invite(
  sql: Sql,
  kind: InvitationKind,
  hostId: number,
  guest: Named,
): Promise<Refusal> {
  const group = kind === "friend" ? undefined : await readGroup(sql, kind, hostId);
  const refusal =
    await (kind === "friend"
      ? friendshipRefusal(sql, hostId, guest)
      : admissionRefusal(sql, kind, group, hostId, guest));
  if (refusal) return refusal;
  const { count } = await sql`
    insert into invitations (to_id, kind, from_id, guild_id, expires_at)
    select ${guest.id}, ${kind}, ${hostId}, ${kind === "guild" ? group!.id : null}::int,
      now() + make_interval(secs => ${INVITATION_SECONDS[kind]})
    where ${kind === "friend"} or ${MAX_OPEN_INVITATIONS} > (
      select count(*) from invitations
      where from_id = ${hostId} and kind = ${kind} and to_id <> ${guest.id} and expires_at > now())
    on conflict (to_id, kind, from_id) do update
    set guild_id = excluded.guild_id, expires_at = excluded.expires_at`;
  if (count === 0) return notice("tooManyInvitations", { number: MAX_OPEN_INVITATIONS });
}

/** An invitation that can't be accepted yet stays open, so that the guest can make room. */
export async function acceptInvitation(
  sql: Sql,
  kind: InvitationKind,
  host: Named,
  guest: Named,
): Promise<Refusal> {
  const [open] = await sql`
    select guild_id from invitations
    where (to_id, kind, from_id) = (${guest.id}, ${kind}, ${host.id}) and expires_at > now()`;
  if (open === undefined) return notice("noInvite");
  if (kind === "friend") return await acceptFriend(sql, guest, host);
  const refusal = await joinGroup(sql, guest, host.id, open.guildId);
  const isVoid = refusal?.type === "notice" && refusal.code === "noInvite";
  if (!refusal || isVoid) await deleteInvitation(sql, kind, host.id, guest.id);
  return refusal;
}

export function declineInvitation(
  sql: Sql,
  kind: InvitationKind,
  hostId: number,
  { id, name }: Named,
): Promise<Refusal> {
  const news: News = { recipients: [hostId], code: "inviteDeclined", name };
  return deleteInvitation(sql, kind, hostId, id, [news]);
}

export async function deleteInvitation(
  sql: Sql,
  kind: InvitationKind,
  hostId: number,
  guestId: number,
  news: readonly News[] = [],
): Promise<Refusal> {
  const { length } = await sql`
    with deleted as (
      delete from invitations where (to_id, kind, from_id) = (${guestId}, ${kind}, ${hostId})
      returning to_id
    ), told as (${publishingNews(sql, "deleted", news)})
    select from deleted`;
  if (length === 0) return notice("noInvite");
}

export async function deleteExpiredInvitations(sql: Sql): Promise<void> {
  await sql`
    delete from invitations where (to_id, kind, from_id) in (
      select to_id, kind, from_id from invitations where expires_at <= now()
      limit 1000 for update skip locked)`;
}
