/** Who is in which guild and party, and whose friend: planned, stored by SQL, and checked. */

import { type Database, integers, transaction } from "../../../platform/database/mod.ts";
import { readProfiles } from "../../../platform/social/mod.ts";
import { GROUP_KINDS, type GroupKind, PARTY_SIZE } from "../../../shared/rules/mod.ts";
import { channelOf, type Player } from "./crowd.ts";

const GUILD_MEMBERS = 50;
const FRIENDS = 20;

/** A group's list includes the player, and is the same array for all its members. */
export type Ties = Readonly<Record<GroupKind | "friends", readonly Player[]>>;
export type Relations = ReadonlyMap<Player, Ties>;

type Lists = Readonly<Record<keyof Ties, readonly { readonly name: string }[] | undefined>>;

export function noRelations(players: readonly Player[]): Relations {
  return new Map(players.map((player) => [player, { party: [], guild: [], friends: [] }]));
}

/** Guilds and friends are spread over the channels. So are parties, unless they are `gathered`. */
export function planRelations(players: readonly Player[], gathered = false): Relations {
  const factionOf = ({ seat }: Player): number => seat.faction;
  const guilds = groupsOf(players, factionOf, GUILD_MEMBERS);
  const parties = groupsOf(players, gathered ? channelOf : factionOf, PARTY_SIZE);
  const reach = Math.min(FRIENDS / 2, Math.floor((players.length - 1) / 2));
  const steps = Array.from({ length: reach }, (_, step) => [step + 1, -step - 1]).flat();
  return new Map(players.map((player, place) => [player, {
    guild: guilds.get(player) ?? [],
    party: parties.get(player) ?? [],
    friends: steps.map((step) => players.at((place + step) % players.length)!),
  }]));
}

/** By member. One who would be alone is in none. */
function groupsOf(
  players: readonly Player[],
  keyOf: (player: Player) => unknown,
  size: number,
): Map<Player, Player[]> {
  const groups = new Map<Player, Player[]>();
  for (const alike of Map.groupBy(players, keyOf).values()) {
    for (let first = 0; first < alike.length - 1; first += size) {
      const group = alike.slice(first, first + size);
      for (const member of group) groups.set(member, group);
    }
  }
  return groups;
}

export function groupsIn(relations: Relations, kind: GroupKind): (readonly Player[])[] {
  return [...new Set(relations.values().map((ties) => ties[kind]))].filter(({ length }) => length);
}

/** Replaces all that is stored, and tells the channels once, where triggers would for each row. */
export async function storeRelations(database: Database, relations: Relations): Promise<void> {
  const idsOf = (players: Iterable<Player>): number[] => [...players].map(({ id }) => id);
  const groups = GROUP_KINDS.flatMap((kind) =>
    groupsIn(relations, kind).map((members, place) => ({
      kind,
      ids: idsOf(members),
      ...kind === "guild" &&
        { faction: members[0].seat.faction, name: `Bench Guild ${place}`, tag: `B${place}` },
    }))
  );
  const friends = [...relations].map(([{ id }, { friends }]) => ({ id, ids: idsOf(friends) }));
  await transaction(database, async (sql) => {
    await sql`set local session_replication_role = replica`;
    await sql`with a as (delete from friendships), b as (delete from groups) delete from group_members`;
    await sql`
      with wanted as (
        select * from jsonb_to_recordset(${JSON.stringify(groups)}::text::jsonb)
          as wanted (kind text, ids int[], faction int, name text, tag text)
      ), made as (
        insert into groups (kind, leader_id, faction, name, name_key, tag, tag_key)
        select kind, ids[1], faction, name, name, tag, tag from wanted returning id, kind, leader_id
      ), befriended as (
        insert into friendships select id, unnest(ids)
        from jsonb_to_recordset(${JSON.stringify(friends)}::text::jsonb) as own (id int, ids int[])
      )
      insert into group_members (character_id, kind, group_id)
      select unnest(ids), kind, id from made join wanted using (kind) where leader_id = ids[1]`;
    await sql`select tell_changed(${integers(sql, idsOf(relations.keys()))}::int[])`;
  });
  await database`vacuum analyze friendships, groups, group_members`;
}

function listsOnPage({ link }: Player): Lists {
  const people = link?.game.people;
  return { party: people?.party, guild: people?.guild?.members, friends: people?.friends };
}

/** Whether every page shows exactly these relations. */
export function areShown(relations: Relations): boolean {
  return relations.entries().every(([player, ties]) => {
    const lists = listsOnPage(player);
    return ([...GROUP_KINDS, "friends"] as const).every((kind) =>
      (lists[kind]?.length ?? 0) === ties[kind].length && hasAll(lists[kind], ties[kind])
    );
  });
}

/**
 * A player's place in a group is one membership, and so is each friend. It is lost unless both the
 * database and the player's page have it, with every other member.
 */
export async function countMemberships(
  database: Database,
  relations: Relations,
): Promise<{ memberships: number; membershipsLost: number }> {
  const profiles = await readProfiles(database, [...relations.keys()].map(({ id }) => id));
  const kept = [...relations].flatMap(([player, ties]) => {
    const { party, guild, friends } = profiles.get(player.id)!;
    const sources = [listsOnPage(player), {
      party: party?.members,
      guild: guild?.members,
      friends,
    }];
    const isKept = (kind: keyof Ties, wanted: readonly Player[]): boolean =>
      sources.every((lists) => hasAll(lists[kind], wanted));
    return [
      ...GROUP_KINDS.filter((kind) => ties[kind].length).map((kind) => isKept(kind, ties[kind])),
      ...ties.friends.map((friend) => isKept("friends", [friend])),
    ];
  });
  return { memberships: kept.length, membershipsLost: kept.filter((is) => !is).length };
}

function hasAll(list: Lists[keyof Lists] = [], wanted: readonly Player[]): boolean {
  return wanted.every(({ name }) => list.some((listed) => listed.name === name));
}
