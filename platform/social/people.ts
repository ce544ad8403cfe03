/** Finding players, and where they are. */

import type { ZoneKey } from "../../shared/terrain/types.ts";
import { checkName, nameKey, nameKeys } from "../accounts/names.ts";
import { freshChannels, isRecentlyOnline } from "../characters/leases.ts";
import type { Fragment, Sql } from "../database/mod.ts";

/** As lists of players show one. */
export interface Listing {
  readonly name: string;
  readonly level: number;
  readonly faction: number;
  /** 0 while offline. */
  readonly channel: number;
  readonly zone: ZoneKey;
}

export interface Person {
  readonly id: number;
  readonly name: string;
  /** Null while offline. */
  readonly channelId: number | null;
}

export interface PlayerCard extends Listing {
  readonly id: number;
  /** Also true for a moment between two channels. */
  readonly online: boolean;
  /** Empty, as is the tag, for a player in no guild. */
  readonly guild: string;
  readonly tag: string;
}

export interface Who {
  readonly total: number;
  readonly players: Listing[];
}

/** SQL: the columns of a `Listing`, from `characters` and `accounts`. */
export function listingColumns(sql: Sql): Fragment {
  return sql`accounts.name, level, characters.faction, zone,
    case when channel_id in (${freshChannels(sql)}) then channel_id else 0 end as channel`;
}

/** By name, however that is typed. */
export async function findPlayerCard(sql: Sql, name: string): Promise<PlayerCard | undefined> {
  if (checkName(name) !== undefined) return undefined;
  const keys = nameKeys(name);
  const [card] = await sql<PlayerCard[]>`
    select accounts.id, ${listingColumns(sql)}, ${isRecentlyOnline(sql)} as online,
      coalesce(g.name, '') as guild, coalesce(g.tag, '') as tag
    from accounts join characters using (id)
    left join group_members m on m.character_id = accounts.id and m.kind = 'guild'
    left join groups g on g.id = m.group_id
    where accounts.name_key in ${sql(keys)}
    order by accounts.name_key <> ${keys[0]}, accounts.id limit 1`;
  return card;
}

/** By name, however that is typed. */
export async function findPerson(sql: Sql, name: string): Promise<Person | undefined> {
  const card = await findPlayerCard(sql, name);
  return card && { id: card.id, name: card.name, channelId: card.channel || null };
}

/** Accents, spaces, a name's punctuation, and the letters that are written as an apostrophe. */
const NOT_SEARCHED = "[\u0300-\u036f _.'\u02b9-\u02bc\ua78c-]";

/**
 * Who is online in the whole realm, with `query` in their name, whatever its accents: those whose
 * name begins with it first, then people before bots, then by name.
 */
export async function readWho(sql: Sql, limit: number, query = ""): Promise<Who> {
  const plain = (key: Fragment): Fragment =>
    sql`regexp_replace(normalize(${key}, nfkd), ${NOT_SEARCHED}, '', 'g')`;
  const place = query === ""
    ? sql`1`
    : sql`strpos(${plain(sql`name_key`)}, ${plain(sql`${nameKey(query)}::text`)})`;
  const rows = await sql<(Listing & { total: number })[]>`
    select ${listingColumns(sql)}, count(*) over () as total
    from characters join accounts using (id)
    where channel_id in (${freshChannels(sql)}) and ${place} > 0
    order by ${place} > 1, name_key <> ${nameKey(query)}, is_bot, name_key limit ${limit}`;
  return { total: rows[0]?.total ?? 0, players: rows.map(({ total: _, ...listing }) => listing) };
}
