/** Leaving and leading a party or a guild, and founding a guild. */

import { WordFilter } from "../../platform/realm/word_filter.ts";
import * as stored from "../../platform/social/groups.ts";
import * as guilds from "../../platform/social/guilds.ts";
import { echo, plainLine } from "../../platform/text.ts";
import { type ClientMessageOf, MAX_CHAT_LENGTH, notice } from "../../shared/protocol/mod.ts";
import type { Result } from "../answers.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

export function leaveGroup(
  room: Room,
  member: Member,
  { kind }: Omit<ClientMessageOf<"leaveGroup">, "type">,
): Promise<Result> {
  return room.change(member, (sql) => stored.leaveGroup(sql, kind, member));
}

export function leaveParty(room: Room, member: Member): Promise<Result> {
  return leaveGroup(room, member, { kind: "party" });
}

export function removeMember(
  room: Room,
  actor: Member,
  { kind, name }: ClientMessageOf<"removeMember">,
): Promise<Result> {
  return room.withOther(
    actor,
    name,
    (other) => room.change(actor, (sql) => stored.removeMember(sql, kind, actor, other)),
  );
}

export function setRank(
  room: Room,
  actor: Member,
  { kind, name, rank }: ClientMessageOf<"setRank">,
): Promise<Result> {
  return room.withOther(
    actor,
    name,
    (other) => room.change(actor, (sql) => stored.setRank(sql, kind, actor.id, other, rank)),
  );
}

/** A guild's name and notice are words that others read, so a muted player may write neither. */
export function foundGuild(
  room: Room,
  founder: Member,
  message: ClientMessageOf<"foundGuild">,
): Result | Promise<Result> {
  if (founder.isMuted) return notice("muted");
  const filter = WordFilter.of(room.settings);
  const blocked = [message.name, message.tag].map(echo).find((word) => filter.blocks(word));
  if (blocked) return notice("wordBlocked", { name: blocked });
  return room.change(founder, (sql) => guilds.foundGuild(sql, founder, message));
}

export function setGuildNotice(
  room: Room,
  actor: Member,
  message: ClientMessageOf<"setGuildNotice">,
): Result | Promise<Result> {
  const text = plainLine(message.text);
  if (actor.isMuted) return notice("muted");
  if ([...text].length > MAX_CHAT_LENGTH) return notice("tooLong");
  const censored = WordFilter.of(room.settings).censor(text);
  return room.change(actor, (sql) => stored.setGuildNotice(sql, actor.id, censored));
}
