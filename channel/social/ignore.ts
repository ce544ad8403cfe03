import { readChatSettings, setIgnored } from "../../platform/social/mod.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import { echo } from "./chat.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

const MAX_IGNORED = 100;

export async function loadStanding(room: Room, member: Member): Promise<void> {
  const { ignored, muted } = await readChatSettings(room.options.database, member.peer.characterId);
  member.muted = muted;
  for (const { id, name } of ignored) member.ignored.set(id, name);
  sendList(member);
}

export async function ignore(
  room: Room,
  member: Member,
  { name, on }: ClientMessageOf<"ignore">,
): Promise<void> {
  const { peer, ignored } = member;
  if (!member.allowances.lookUp.take(performance.now())) return peer.send(notice("tooFast"));
  const person = await room.find(name);
  if (person === undefined) return peer.send(notice("noSuchPlayer", { name: echo(name) }));
  if (person.id === peer.characterId) return peer.send(notice("invalidTarget"));
  if (on && !ignored.has(person.id) && ignored.size >= MAX_IGNORED) {
    return peer.send(notice("ignoreListFull"));
  }
  await setIgnored(room.options.database, peer.characterId, person.id, on);
  if (on) ignored.set(person.id, person.name);
  else ignored.delete(person.id);
  sendList(member);
}

function sendList({ peer, ignored }: Member): void {
  peer.send({ type: "ignoring", names: [...ignored.values()].sort() });
}
