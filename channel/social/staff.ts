/** What moderators and owners do from the game. `perform` checks their role for each request. */

import { readPosition } from "../../platform/characters/summaries.ts";
import { findPlayerCard } from "../../platform/social/people.ts";
import { type Action, perform, StaffRefusal } from "../../platform/staff/mod.ts";
import { echo } from "../../platform/text.ts";
import { type ClientMessageOf, notice, type NoticeCode } from "../../shared/protocol/mod.ts";
import type { Result } from "../answers.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

async function act(room: Room, actor: Member, action: Action): Promise<Result> {
  try {
    await room.query((database) => perform(database, { accountId: actor.id }, action));
  } catch (error) {
    if (!(error instanceof StaffRefusal)) throw error;
    return notice(error.code as NoticeCode, { name: echo(error.subject) });
  }
}

export function sanction(
  room: Room,
  actor: Member,
  { type, name, seconds, reason, shorten }: ClientMessageOf<"mute" | "ban">,
): Promise<Result> {
  return act(room, actor, { kind: type, name, seconds: seconds || undefined, reason, shorten });
}

export function lift(
  room: Room,
  actor: Member,
  { sanction, name }: ClientMessageOf<"lift">,
): Promise<Result> {
  return act(room, actor, { kind: `un${sanction}`, name });
}

export function kick(
  room: Room,
  actor: Member,
  { name, reason }: ClientMessageOf<"kick">,
): Promise<Result> {
  return act(room, actor, { kind: "kick", name, reason });
}

export function rename(
  room: Room,
  actor: Member,
  { name, newName }: ClientMessageOf<"rename">,
): Promise<Result> {
  return act(room, actor, { kind: "rename", name, newName });
}

export function announce(
  room: Room,
  actor: Member,
  { text }: ClientMessageOf<"announce">,
): Promise<Result> {
  return act(room, actor, { kind: "announce", text });
}

export async function setUnseen(
  room: Room,
  actor: Member,
  { on }: ClientMessageOf<"setUnseen">,
): Promise<Result> {
  const refusal = await act(room, actor, { kind: "unseen", on });
  if (refusal) return refusal;
  actor.peer.simulate?.({ kind: "unseen", characterId: actor.id, on });
}

export async function goTo(
  room: Room,
  actor: Member,
  { name }: ClientMessageOf<"goTo">,
): Promise<Result> {
  const refusal = await act(room, actor, { kind: "goTo", name });
  if (refusal) return refusal;
  const card = await room.query((sql) => findPlayerCard(sql, name));
  if (card === undefined) return notice("noSuchPlayer", { name: echo(name) });
  const position = await room.query((sql) => readPosition(sql, card.id));
  const place = { targetId: card.id, zone: card.zone, position };
  actor.peer.simulate?.({ kind: "goTo", characterId: actor.id, ...place });
  return { type: "player", ...card };
}
