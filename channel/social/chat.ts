/** Saying things, and hearing what was whispered from other channels. */

import { pollWhispers, sendWhisper } from "../../platform/social/mod.ts";
import { type ClientMessageOf, MAX_CHAT_LENGTH, notice } from "../../shared/protocol/mod.ts";
import { type Member, utter } from "./member.ts";
import type { Room } from "./room.ts";
import { plainLine } from "./text.ts";

export async function say(
  room: Room,
  speaker: Member,
  said: ClientMessageOf<"say">,
): Promise<void> {
  const { peer, allowances } = speaker;
  const { scope } = said;
  const text = plainLine(said.text);
  if (scope === "system") return peer.send(notice("cannotUse"));
  if (text === "") return;
  if (speaker.muted) return peer.send(notice("muted"));
  if ([...text].length > MAX_CHAT_LENGTH) return peer.send(notice("tooLong"));
  const nowMs = performance.now();
  if (!allowances.talk.take(nowMs) || (scope === "channel" && !allowances.shout.take(nowMs))) {
    return peer.send(notice("tooFast"));
  }
  if (scope === "whisper") return await whisper(room, speaker, said.to, text);

  const listeners = new Set([speaker, ...audienceOf(room, speaker, scope)]);
  if (scope === "party" && listeners.size === 1) return peer.send(notice("notInParty"));
  const utterance = utter(peer.characterId, {
    scope,
    source: peer.entityId,
    from: peer.name,
    to: "",
    text,
  });
  for (const listener of listeners) listener.hear(utterance);
}

function audienceOf(room: Room, speaker: Member, scope: "nearby" | "party" | "channel"): Member[] {
  if (scope === "channel") return [...room.members.values()];
  return [...room.options.audience[scope](speaker.peer)]
    .flatMap(({ characterId }) => room.members.get(characterId) ?? []);
}

/** The speaker sees it as sent even when ignored, and so can't tell. */
async function whisper(room: Room, speaker: Member, name: string, text: string): Promise<void> {
  const { characterId: fromId, name: from, entityId: source } = speaker.peer;
  const person = await room.find(name);
  if (!person?.channelId) return speaker.peer.send(notice("noSuchPlayer", { name: echo(name) }));
  const utterance = utter(fromId, { scope: "whisper", source, from, to: person.name, text });
  const listener = room.members.get(person.id);
  if (listener === undefined) {
    const letter = { toId: person.id, fromId, fromName: from, text };
    await sendWhisper(room.options.database, person.channelId, letter);
  } else if (listener !== speaker) listener.hear(utterance);
  speaker.hear(utterance);
}

/** Delivers whispers from other channels, and learns who is muted. */
export async function collect(room: Room): Promise<void> {
  const asked = [...room.members.values()];
  const { whispers, mutedIds } = await pollWhispers(room.options.database, room.options.channelId);
  const muted = new Set(mutedIds);
  for (const member of asked) member.muted = muted.has(member.peer.characterId);
  for (const { toId, fromId, fromName: from, text } of whispers) {
    const listener = room.members.get(toId);
    listener?.hear(
      utter(fromId, { scope: "whisper", source: 0, from, to: listener.peer.name, text }),
    );
  }
}

/** A typed name, made fit to be shown back. */
export function echo(name: string): string {
  return [...plainLine(name)].slice(0, 32).join("");
}
