/** Chat in every scope, and emotes. */

import { checkName, nameKeys } from "../../platform/accounts/names.ts";
import type { Draft, Line } from "../../platform/events/mod.ts";
import { WordFilter } from "../../platform/realm/word_filter.ts";
import type { Named } from "../../platform/social/groups.ts";
import { parseDuration } from "../../platform/values.ts";
import { type ClientMessageOf, MAX_CHAT_LENGTH, notice } from "../../shared/protocol/mod.ts";
import type { RateLimit } from "../rate_limit.ts";
import type { Result } from "../answers.ts";
import type { Member, Peer } from "./member.ts";
import type { Room } from "./room.ts";
import { echo, plainLine } from "../../platform/text.ts";

/** For the widest scopes, on top of the limit on all lines. */
const SCOPE_LIMITS: Partial<Record<Line["scope"], RateLimit>> = {
  channel: { burst: 3, refillMs: 10_000 },
  realm: { burst: 3, refillMs: 15_000 },
};
/** Lines to the realm, from all of a channel's players together. */
const REALM_LINES: RateLimit = { burst: 20, refillMs: 200 };
/** However little the owner keeps, a line must last until it is delivered or returned. */
const LEAST_KEEP_SECONDS = 120;

export async function say(
  room: Room,
  speaker: Member,
  said: ClientMessageOf<"say">,
): Promise<Result> {
  const { scope, to } = said;
  const typed = plainLine(said.text);
  if (scope === "system") return notice("cannotUse");
  if (typed === "") return;
  if (speaker.isMuted) return notice("muted");
  if ([...typed].length > MAX_CHAT_LENGTH) return notice("tooLong");
  const limit = SCOPE_LIMITS[scope];
  if (limit && !speaker.limiter.take(limit, performance.now())) return notice("tooFast");

  const text = WordFilter.of(room.settings).censor(typed);
  const role = speaker.profile!.role === "player" ? undefined : speaker.profile!.role;
  const bare = said.requestId === undefined;
  const line: Line = { kind: "line", scope, from: speaker.name, to: "", text, bare, role };
  const { audience } = room.options;
  switch (scope) {
    case "nearby":
      return sayHere(room, speaker, line, membersAmong(room, speaker, audience.nearby));
    case "channel":
      return sayHere(room, speaker, line);
    case "whisper":
      if (checkName(to)) return notice("noSuchPlayer", { name: echo(to) });
      return await sayAcross(room, speaker, line, { to: "name", nameKeys: nameKeys(to) }, to);
    case "realm":
      if (!room.limiter.take(REALM_LINES, performance.now())) return notice("realmChatBusy");
      break;
    case "party":
      if (audience.party && !speaker.profile!.party) {
        const listeners = membersAmong(room, speaker, audience.party);
        if (listeners.length > 1) return sayHere(room, speaker, line, listeners);
      }
  }
  return await sayAcross(room, speaker, line, { to: scope });
}

export function emote(room: Room, actor: Member, { emote }: ClientMessageOf<"emote">): Result {
  if (actor.isMuted) return notice("muted");
  const message = { type: "emoted", source: actor.peer.entityId, from: actor.name, emote } as const;
  for (const listener of membersAmong(room, actor, room.options.audience.nearby)) {
    listener.hear(actor.id, message);
  }
}

/** Words that reached a player another way, such as a letter's note. A report finds them as a whisper. */
export function keepAsEvidence(room: Room, speaker: Member, hearer: Named, text: string): void {
  room.feed.publish({
    senderId: speaker.id,
    address: { to: "characters", ids: [speaker.id, hearer.id] },
    body: { kind: "line", scope: "whisper", from: speaker.name, to: hearer.name, text },
    live: false,
    keepSeconds: keepSecondsOf(room),
  });
}

/** Every line is kept for a while, as evidence for a report. */
function keepSecondsOf({ settings }: Room): number {
  return Math.max(LEAST_KEEP_SECONDS, parseDuration(settings["keep-chat"]));
}

/** The speaker, and those who hear. */
function membersAmong(
  room: Room,
  speaker: Member,
  audience: (peer: Peer) => Iterable<Peer>,
): Member[] {
  const others = [...audience(speaker.peer)]
    .flatMap(({ characterId }) => room.members.get(characterId) ?? []);
  return [...new Set([speaker, ...others])];
}

/** To `listeners`, or the whole channel. It is heard at once, even while the database is away. */
function sayHere(room: Room, speaker: Member, line: Line, listeners?: readonly Member[]): void {
  const { scope, from, to, text, role } = line;
  const fields = { scope, source: speaker.peer.entityId, from, to, text };
  const message = { type: "chat", ...fields, ...role && { lineId: 0, role } } as const;
  for (const listener of listeners ?? room.members.values()) listener.hear(speaker.id, message);
  room.feed.publish({
    senderId: speaker.id,
    address: listeners ? { to: "characters", ids: listeners.map(({ id }) => id) } : { to: "realm" },
    body: line,
    live: false,
    keepSeconds: keepSecondsOf(room),
  });
}

/** The speaker sees it as sent even when ignored, so that ignoring stays private. */
async function sayAcross(
  room: Room,
  speaker: Member,
  body: Line,
  address: Draft["address"],
  typedName = "",
): Promise<Result> {
  const draft = {
    senderId: speaker.id,
    address,
    body,
    live: true,
    keepSeconds: keepSecondsOf(room),
  };
  switch (await room.feed.publish(draft)) {
    case "no_group":
      return notice(body.scope === "party" ? "notInParty" : "notInGuild");
    case "no_such_name":
      return notice("noSuchPlayer", { name: echo(typedName) });
    case "offline":
      return notice("offline", { name: echo(typedName) });
    case "unavailable":
      return notice("realmUnavailable");
  }
}
