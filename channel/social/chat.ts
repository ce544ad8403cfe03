/** Chat in every scope, and whispers from other channels. */

import { pollWhispers, sendWhisper } from "../../platform/social/mod.ts";
import {
  type ClientMessageOf,
  MAX_CHAT_LENGTH,
  notice,
  type ServerMessage,
} from "../../shared/protocol/mod.ts";
import type { RateLimit } from "../rate_limit.ts";
import type { Member, Room, Utterance } from "./room.ts";
import { plainLine } from "./text.ts";

/** Lines to the whole channel, on top of the limit on all lines. */
const CHANNEL_LINES: RateLimit = { burst: 3, refillMs: 10_000 };

export function utter(speakerId: number, fields: Omit<Utterance["message"], "type">): Utterance {
  const { scope, from, to, text } = fields;
  const line = { at: new Date().toISOString(), scope, from, to, text };
  return { speakerId, message: { type: "chat", ...fields }, line };
}

export async function say(
  room: Room,
  speaker: Member,
  said: ClientMessageOf<"say">,
): Promise<ServerMessage | void> {
  const { peer, limiter } = speaker;
  const { scope } = said;
  const text = plainLine(said.text);
  if (scope === "system") return notice("cannotUse");
  if (text === "") return;
  if (speaker.muted) return notice("muted");
  if ([...text].length > MAX_CHAT_LENGTH) return notice("tooLong");
  if (scope === "channel" && !limiter.take(CHANNEL_LINES, performance.now())) {
    return notice("tooFast");
  }
  if (scope === "whisper") return await whisper(room, speaker, said.to, text);

  const listeners = new Set([speaker, ...audienceOf(room, speaker, scope)]);
  if (scope === "party" && listeners.size === 1) return notice("notInParty");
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

/** The speaker sees it as sent even when ignored, so that ignoring stays private. */
async function whisper(
  room: Room,
  speaker: Member,
  name: string,
  text: string,
): Promise<ServerMessage | void> {
  const { characterId: fromId, name: from, entityId: source } = speaker.peer;
  const person = await room.find(name);
  if (!person?.channelId) return notice("noSuchPlayer", { name: echo(name) });
  const utterance = utter(fromId, { scope: "whisper", source, from, to: person.name, text });
  const listener = room.members.get(person.id);
  if (listener === undefined) {
    const row = { toId: person.id, fromId, fromName: from, text };
    await sendWhisper(room.options.database, person.channelId, row);
  } else if (listener !== speaker) listener.hear(utterance);
  speaker.hear(utterance);
}

/** Delivers whispers from other channels, and reads who is muted. */
export async function deliverWhispers(room: Room): Promise<void> {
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

/** A typed name, cleaned and shortened for a notice. */
export function echo(name: string): string {
  return [...plainLine(name)].slice(0, 32).join("");
}
