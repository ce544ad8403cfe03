/** Finding players, and ending a friendship with one or ignoring one. */

import * as friends from "../../platform/social/friends.ts";
import { readWho, setIgnored, type Who } from "../../platform/social/mod.ts";
import { findPlayerCard } from "../../platform/social/people.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import { MAX_IGNORED } from "../../shared/rules/mod.ts";
import type { Result } from "../answers.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";
import { echo } from "../../platform/text.ts";

const MAX_LISTED = 100;
/** One query serves everybody who asks for the whole list within this time. */
const CACHE_MS = 1000;

const cache = new WeakMap<Room, { atMs: number; who: Promise<Who> }>();

export async function askWho(room: Room): Promise<Result> {
  const nowMs = performance.now();
  if (nowMs - (cache.get(room)?.atMs ?? -Infinity) > CACHE_MS) {
    cache.set(room, { atMs: nowMs, who: room.query((sql) => readWho(sql, MAX_LISTED)) });
  }
  return { type: "who", ...await cache.get(room)!.who };
}

export async function findPlayers(
  room: Room,
  _: Member,
  message: ClientMessageOf<"findPlayers">,
): Promise<Result> {
  const query = echo(message.query);
  if (query === "") return await askWho(room);
  return { type: "who", ...await room.query((sql) => readWho(sql, MAX_LISTED, query)) };
}

export async function askPlayer(
  room: Room,
  _: Member,
  { name }: ClientMessageOf<"askPlayer">,
): Promise<Result> {
  const card = await room.query((sql) => findPlayerCard(sql, name));
  return card ? { type: "player", ...card } : notice("noSuchPlayer", { name: echo(name) });
}

export function askPeople(room: Room, member: Member): Promise<Result> {
  return room.refresh(member);
}

export function unfriend(
  room: Room,
  member: Member,
  { name }: ClientMessageOf<"unfriend">,
): Promise<Result> {
  return room.withOther(
    member,
    name,
    (other) => room.change(member, (sql) => friends.unfriend(sql, member.id, other)),
  );
}

export function ignore(
  room: Room,
  member: Member,
  { name, on }: ClientMessageOf<"ignore">,
): Promise<Result> {
  return room.withOther(member, name, async (other) => {
    const isFull = member.profile!.ignored.length >= MAX_IGNORED;
    if (on && isFull && !member.ignores(other.id)) return notice("ignoreListFull");
    await room.query((sql) => setIgnored(sql, member.id, other.id, on));
    await room.refresh(member);
  });
}
