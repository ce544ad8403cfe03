/** A profile, as the messages that show it to its player. */

import type { Profile, Roster } from "../../platform/social/profiles.ts";
import { notice, type ServerMessage } from "../../shared/protocol/mod.ts";
import { GROUP_KINDS, type GroupKind } from "../../shared/rules/mod.ts";

interface List {
  readonly message: ServerMessage;
  /** To compare it with the last that was sent. */
  readonly json: string;
}

const NO_GUILD: Roster = { id: 0, name: "", tag: "", notice: "", members: [] };
/** A guild's members share one message, which is then encoded once. */
const guildLists = new WeakMap<Roster, List>();

function listOf(message: ServerMessage): List {
  return { message, json: JSON.stringify(message) };
}

export function listsOf(profile: Profile): List[] {
  const { ignored, friends, party, guild = NO_GUILD, received, sent, role, seeking } = profile;
  if (!guildLists.has(guild)) {
    const { id: _, ...fields } = guild;
    guildLists.set(guild, listOf({ type: "guild", ...fields }));
  }
  return [
    listOf({ type: "ignoring", names: ignored.map(({ name }) => name).sort() }),
    listOf({ type: "role", role }),
    listOf({ type: "friends", friends }),
    listOf({ type: "partyRoster", members: party?.members ?? [] }),
    guildLists.get(guild)!,
    listOf({ type: "seeking", on: seeking }),
    listOf({ type: "invitations", received, sent }),
  ];
}

/** What has happened between two profiles, that the lists alone don't tell. */
export function newsOf(before: Profile | undefined, after: Profile): ServerMessage[] {
  const news = GROUP_KINDS.flatMap((kind) => leaderChange(kind, before?.[kind], after[kind]) ?? []);
  for (const name of partyHostsOf(after)) {
    if (!partyHostsOf(before).includes(name)) news.push({ type: "invited", name });
  }
  const { mute } = after;
  if (mute && (mute.until !== before?.mute?.until || mute.reason !== before.mute.reason)) {
    const seconds = Math.ceil(mute.secondsLeft ?? 0);
    news.push({ type: "sanctioned", sanction: "mute", seconds, reason: mute.reason });
  }
  if (before?.mute && !mute) news.push(notice("unmuted"));
  return news;
}

/** Those whose invitation to a party is open, oldest first. */
export function partyHostsOf(profile: Profile | undefined): string[] {
  return profile?.received.filter(({ kind }) => kind === "party").map(({ name }) => name) ?? [];
}

function leaderChange(
  kind: GroupKind,
  before: Roster | undefined,
  after: Roster | undefined,
): ServerMessage | undefined {
  if (!before || before.id !== after?.id) return;
  const [old, name] = [before, after].map(({ members }) =>
    members.find(({ rank }) => rank === "leader")?.name
  );
  if (name !== old) return notice(kind === "party" ? "leadsParty" : "leadsGuild", { name });
}
