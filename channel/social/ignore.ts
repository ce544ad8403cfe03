import { readChatSettings, setIgnored } from "../../platform/social/mod.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../shared/protocol/mod.ts";
import { echo } from "./chat.ts";
import type { Member, Room } from "./room.ts";

const MAX_IGNORED = 100;

export async function loadChatSettings(room: Room, member: Member): Promise<void> {
  const { ignored, muted } = await readChatSettings(room.options.database, member.peer.characterId);
  member.muted = muted;
  for (const { id, name } of ignored) member.ignored.set(id, name);
  sendList(member);
}

export async function ignore(
  room: Room,
  member: Member,
  { name, on }: ClientMessageOf<"ignore">,
): Promise<ServerMessage | void> {
  const { peer, ignored } = member;
  const person = await room.find(name);
  if (person === undefined) return notice("noSuchPlayer", { name: echo(name) });
  if (person.id === peer.characterId) return notice("invalidTarget");
  if (on && !ignored.has(person.id) && ignored.size >= MAX_IGNORED) return notice("ignoreListFull");
  await setIgnored(room.options.database, peer.characterId, person.id, on);
  if (on) ignored.set(person.id, person.name);
  else ignored.delete(person.id);
  sendList(member);
}

function sendList({ peer, ignored }: Member): void {
  peer.send({ type: "ignoring", names: [...ignored.values()].sort() });
}
