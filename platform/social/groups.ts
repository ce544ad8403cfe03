/**
 * Parties and guilds. A change reads the group, checks the rules, and is written in one statement
 * on condition that the group has not changed since. So rights are checked as they are at the write,
 * and no lock is held while a channel thinks. The triggers of the `groups` table choose a new leader,
 * dissolve what is too small, and tell the members.
 */

import { notice, type ServerMessage } from "../../shared/protocol/mod.ts";
import {
  type GroupKind,
  GUILD_SIZE,
  mayInvite,
  mayRemove,
  maySetNotice,
  maySetRanks,
  PARTY_OFFLINE_SECONDS,
  PARTY_SIZE,
  type Rank,
} from "../../shared/rules/mod.ts";
import { isRecentlyOnline } from "../characters/leases.ts";
import { isConflict } from "../database/errors.ts";
import { integers, isUniqueViolation, type Sql } from "../database/mod.ts";
import { type News, publishingNews } from "../events/mod.ts";
import { rankColumn } from "./profiles.ts";

/** A notice, or nothing when the change was made. */
export type Refusal = ServerMessage | undefined;

export interface Named {
  readonly id: number;
  readonly name: string;
}

export interface Group {
  readonly id: number;
  readonly revision: number;
  /** A guild's. */
  readonly faction: number | null;
  /** By character id. */
  readonly ranks: Readonly<Record<number, Rank>>;
}

interface Change {
  readonly add?: number;
  readonly remove?: number;
  readonly leader?: number;
  /** Whether each of these characters is to be an officer. */
  readonly officers?: Readonly<Record<number, boolean>>;
  readonly notice?: string;
  readonly news?: readonly News[];
  /** Those for whom the group finder is to stop looking. */
  readonly stopSeeking?: readonly number[];
}

const CODES = {
  party: {
    notIn: "notInParty",
    alreadyIn: "alreadyInParty",
    joined: "joinedParty",
    left: "leftParty",
    removed: "removedFromParty",
  },
  guild: {
    notIn: "notInGuild",
    alreadyIn: "alreadyInGuild",
    joined: "joinedGuild",
    left: "leftGuild",
    removed: "removedFromGuild",
  },
} as const;
/** Each failed attempt means that somebody else's succeeded. */
const MAX_ATTEMPTS = 20;

/** Repeats `attempt` while it loses a race with another change. */
export async function untilSettled(attempt: () => Promise<Refusal | "raced">): Promise<Refusal> {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const outcome = await attempt().catch((error) => {
      if (isUniqueViolation(error) || isConflict(error)) return "raced" as const;
      throw error;
    });
    if (outcome !== "raced") return outcome;
  }
  return notice("busy");
}

export async function readGroup(
  sql: Sql,
  kind: GroupKind,
  characterId: number,
): Promise<Group | undefined> {
  const [group] = await sql<Group[]>`
    select id, revision, faction, (
      select json_object_agg(character_id, rank)
      from (select character_id, ${rankColumn(sql)} from group_members where group_id = id) ranked
    ) as ranks
    from groups where id =
      (select group_id from group_members where character_id = ${characterId} and kind = ${kind})`;
  return group;
}

function idsOf({ ranks }: Group): number[] {
  return Object.keys(ranks).map(Number);
}

async function writeChange(sql: Sql, group: Group, change: Change): Promise<undefined | "raced"> {
  const { add = null, remove = null, leader = null, officers = {}, notice = null } = change;
  const isOfficer = sql`(${JSON.stringify(officers)}::text::jsonb -> character_id::text)::boolean`;
  const { length } = await sql`
    with changed as (
      update groups set revision = revision + 1,
        leader_id = coalesce(${leader}::int, leader_id), notice = coalesce(${notice}::text, notice)
      where id = ${group.id} and revision = ${group.revision} returning id, kind
    ), added as (
      insert into group_members (character_id, kind, group_id)
      select ${add}::int, kind, id from changed where ${add}::int is not null
    ), removed as (
      delete from group_members using changed where group_id = id and character_id = ${remove}::int
    ), ranked as (
      update group_members set officer = ${isOfficer}
      from changed where group_id = id and ${isOfficer} is not null
    ), found as (
      delete from seekers using changed
      where character_id = any (${integers(sql, change.stopSeeking ?? [])})
    ), told as (${publishingNews(sql, "changed", change.news ?? [])})
    select from changed`;
  return length === 0 ? "raced" : undefined;
}

/** `decide` is given the actor's group and rank, and gives a refusal or the change to make. */
function changeGroup(
  sql: Sql,
  kind: GroupKind,
  actorId: number,
  decide: (group: Group, rank: Rank) => ServerMessage | Change,
): Promise<Refusal> {
  return untilSettled(async () => {
    const group = await readGroup(sql, kind, actorId);
    if (group === undefined) return notice(CODES[kind].notIn);
    const decision = decide(group, group.ranks[actorId]);
    return "type" in decision ? decision : await writeChange(sql, group, decision);
  });
}

/** Why the host can't bring the guest into `group`, which is the host's, if there is a reason. */
export async function admissionRefusal(
  sql: Sql,
  kind: GroupKind,
  group: Group | undefined,
  hostId: number,
  guest: Named,
): Promise<Refusal> {
  if (group === undefined && kind === "guild") return notice("notInGuild");
  if (group && !mayInvite(kind, group.ranks[hostId])) return notice("rankTooLow");
  const [{ faction, isTaken }] = await sql`
    select (select faction from characters where id = ${guest.id}), exists (
      select from group_members where character_id = ${guest.id} and kind = ${kind}) as is_taken`;
  if (isTaken) return notice(CODES[kind].alreadyIn, { name: guest.name });
  const size = Object.keys(group?.ranks ?? {}).length;
  if (kind === "party") return size >= PARTY_SIZE ? notice("partyFull") : undefined;
  if (faction !== group!.faction) return notice("otherFaction", { name: guest.name });
  if (size >= GUILD_SIZE) return notice("guildFull", { number: GUILD_SIZE });
}

/**
 * Joins the host's party, which this may begin, or with `guildId` that guild of the host's. It is
 * refused unless `isExpected` holds for every member.
 */
export function joinGroup(
  sql: Sql,
  guest: Named,
  hostId: number,
  guildId: number | null,
  isExpected: (memberId: number) => boolean = () => true,
): Promise<Refusal> {
  const kind = guildId === null ? "party" : "guild";
  return untilSettled(async () => {
    const group = await readGroup(sql, kind, hostId);
    // The host has left the guild, or lost the right to invite.
    if (kind === "guild" && (group?.id !== guildId || !mayInvite(kind, group.ranks[hostId]))) {
      return notice("noInvite");
    }
    if (group && !idsOf(group).every(isExpected)) return notice("busy");
    const refusal = await admissionRefusal(sql, kind, group, hostId, guest);
    if (refusal) return refusal;
    const recipients = [...group ? idsOf(group) : [hostId], guest.id];
    const news = [{ recipients, code: CODES[kind].joined, name: guest.name }];
    const stopSeeking = kind === "party" && recipients.length === PARTY_SIZE ? recipients : [];
    if (group) return await writeChange(sql, group, { add: guest.id, news, stopSeeking });
    await sql`
      with party as (insert into groups (kind, leader_id) values ('party', ${hostId}) returning id),
        told as (${publishingNews(sql, "party", news)})
      insert into group_members (character_id, kind, group_id)
      select member, 'party', id from party, unnest(array[${hostId}::int, ${guest.id}::int]) member
      order by member`;
  });
}

export function leaveGroup(sql: Sql, kind: GroupKind, { id, name }: Named): Promise<Refusal> {
  return changeGroup(sql, kind, id, (group) => (
    { remove: id, news: [{ recipients: idsOf(group), code: CODES[kind].left, name }] }
  ));
}

export function removeMember(
  sql: Sql,
  kind: GroupKind,
  actor: Named,
  { id, name }: Named,
): Promise<Refusal> {
  return changeGroup(sql, kind, actor.id, (group, rank) => {
    if (!(id in group.ranks)) return notice("notAMember", { name });
    if (!mayRemove(rank, group.ranks[id])) return notice("rankTooLow");
    const news = [
      { recipients: idsOf(group).filter((other) => other !== id), code: CODES[kind].left, name },
      { recipients: [id], code: CODES[kind].removed, name: actor.name },
    ];
    return { remove: id, news };
  });
}

export function setRank(
  sql: Sql,
  kind: GroupKind,
  actorId: number,
  { id, name }: Named,
  newRank: Rank,
): Promise<Refusal> {
  return changeGroup(sql, kind, actorId, ({ ranks }, rank) => {
    if (!(id in ranks)) return notice("notAMember", { name });
    if (!maySetRanks(rank)) return notice("rankTooLow");
    if (newRank === "leader") return { leader: id, officers: { [actorId]: kind === "guild" } };
    if (newRank === "officer" && kind === "party") return notice("noSuchRank");
    return { officers: { [id]: newRank === "officer" } };
  });
}

export function setGuildNotice(sql: Sql, actorId: number, text: string): Promise<Refusal> {
  return changeGroup(
    sql,
    "guild",
    actorId,
    (_, rank) => maySetNotice(rank) ? { notice: text } : notice("rankTooLow"),
  );
}

/** Takes those who have been offline for too long out of their parties. */
export async function dropOfflinePartyMembers(sql: Sql): Promise<void> {
  await sql`
    with absent as (
      select character_id, group_id from group_members where kind = 'party' and not (
        select ${
    isRecentlyOnline(sql, PARTY_OFFLINE_SECONDS)
  } from characters where id = character_id)
    ), locked as (
      select id from groups where id in (select group_id from absent) for update skip locked
    ), dropped as (
      delete from group_members
      where (character_id, group_id) in (select absent.* from absent join locked on id = group_id)
      returning character_id, group_id
    )
    insert into realm_events (recipients, body)
    select array(select character_id from group_members where group_id = dropped.group_id),
      jsonb_build_object('kind', 'notice', 'code', 'leftParty',
        'name', (select name from accounts where id = character_id))
    from dropped`;
}
