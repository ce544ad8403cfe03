/** Inviting a player to be friends, or to a party or a guild, and answering. */

import * as stored from "../../platform/social/invitations.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import type { Result } from "../answers.ts";
import { partyHostsOf } from "./lists.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

type Fields<Type extends "inviteTo" | "answer"> = Omit<ClientMessageOf<Type>, "type">;

/** The host sees it as sent even when ignored, so that ignoring stays private. */
export function inviteTo(
  room: Room,
  host: Member,
  { kind, name }: Fields<"inviteTo">,
): Promise<Result> {
  return room.withOther(host, name, async (guest) => {
    const isMutual = kind === "friend" &&
      host.profile!.received.some((open) => open.kind === kind && open.name === guest.name);
    if (isMutual) return await answer(room, host, { kind, name, accept: true });
    if (host.isMuted) return notice("muted");
    if (kind === "party" && !guest.online) return notice("offline", { name: guest.name });
    const refusal = await room.query((sql) => stored.invite(sql, kind, host.id, guest));
    if (refusal) return refusal;
    host.peer.send(notice("inviteSent", { name: guest.name }));
    await room.refresh(host);
  });
}

export function answer(
  room: Room,
  guest: Member,
  { kind, name, accept }: Fields<"answer">,
): Promise<Result> {
  return room.withOther(
    guest,
    name,
    (host) =>
      room.change(
        guest,
        (sql) =>
          accept
            ? stored.acceptInvitation(sql, kind, host, guest)
            : stored.declineInvitation(sql, kind, host.id, guest),
      ),
  );
}

export function withdraw(
  room: Room,
  host: Member,
  { kind, name }: ClientMessageOf<"withdraw">,
): Promise<Result> {
  return room.withOther(
    host,
    name,
    (guest) => room.change(host, (sql) => stored.deleteInvitation(sql, kind, host.id, guest.id)),
  );
}

export function invite(
  room: Room,
  host: Member,
  { name }: ClientMessageOf<"invite">,
): Promise<Result> {
  return inviteTo(room, host, { kind: "party", name });
}

/** Answers the newest invitation to a party, which is the one that such a client shows. */
export function answerInvite(
  room: Room,
  guest: Member,
  { accept }: ClientMessageOf<"answerInvite">,
): Result | Promise<Result> {
  const name = partyHostsOf(guest.profile).at(-1);
  return name ? answer(room, guest, { kind: "party", name, accept }) : notice("noInvite");
}
