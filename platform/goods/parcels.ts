/** Reading parcels: a character's, a mailbox, a bank, and the realm's in sum. */

import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import type { BankKind, Stack } from "../../shared/rules/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";

const LOG_LINES = 50;

export type Letter = ServerMessageOf<"letters">["letters"][number];
export type Bank = Omit<ServerMessageOf<"bank">, "type">;

export interface ParcelStack extends Stack {
  /** `bank`, `letter`, `order`, or `waiting` for what is on its way to the bag or to somebody. */
  readonly place: string;
}

/** SQL: a parcel's stacks, as JSON. */
function stacksIn(sql: Sql, parcel: Fragment): Fragment {
  return sql`array_to_json(array(
    select s from (select item, refine, count from contents(${parcel}) order by item, refine) s))`;
}

/** SQL: the days until the row's `expires_at`, rounded up. */
export function daysLeft(sql: Sql): Fragment {
  return sql`greatest(0, ceil(extract(epoch from expires_at - now()) / 86400))::int as days_left`;
}

/** All that a character owns outside its bag. */
export async function readParcels(sql: Sql, characterId: number): Promise<ParcelStack[]> {
  return [
    ...await sql<ParcelStack[]>`
      select case when place in ('bank', 'letter', 'order') then place else 'waiting' end as place,
        item, refine, sum(count)::bigint as count
      from parcels where owner_id = ${characterId} and place <> 'guild' group by 1, 2, 3 order by 1, 2, 3`,
  ];
}

/** By item, how many are in parcels. It reads them all. */
export async function parcelTotals(sql: Sql): Promise<Record<string, number>> {
  const rows = await sql`select item, sum(count)::bigint as count from parcels group by item`;
  return Object.fromEntries(rows.map(({ item, count }) => [item, count]));
}

/** Newest first. The note of a sender who has since been ignored is left out. */
export async function readLetters(sql: Sql, characterId: number): Promise<Letter[]> {
  return [
    ...await sql<Letter[]>`
      select id, coalesce((select name from accounts where id = sender_id), '') as from,
        case when exists (
          select from ignores where (character_id, ignored_id) = (recipient_id, sender_id)
        ) then '' else note end as note,
        ${stacksIn(sql, sql`(recipient_id, 'letter', id)`)} as stacks, is_read as read, ${
      daysLeft(sql)
    }
      from letters where recipient_id = ${characterId} order by id desc`,
  ];
}

/** Undefined for the guild's bank of a character who is in none. */
export async function readBank(
  sql: Sql,
  characterId: number,
  kind: BankKind,
): Promise<Bank | undefined> {
  const [bank] = await sql<Bank[]>`
    select ${kind}::text as bank, ${stacksIn(sql, sql`b`)} as stacks,
      json_build_object('member', coalesce(member_limit, 0), 'officer', coalesce(officer_limit, 0)) as limits,
      least(taken_today(${characterId}), 2147483647) as taken_today,
      array_to_json(array(select line from (
        select coalesce((select name from accounts where id = character_id), '') as name,
          item, refine, abs(count) as count, count < 0 as taken,
          greatest(0, floor(extract(epoch from now() - at) / 60)) as "minutesAgo"
        from ledger where guild_id = g.id and reason <> 'balance' order by id desc limit ${LOG_LINES}
      ) line)) as log
    from bank_of(${characterId}, ${kind}) b left join groups g on b.place = 'guild' and g.id = b.owner_id
    where b.owner_id is not null`;
  return bank;
}

/** False unless the character leads a guild. */
export async function setBankLimits(
  sql: Sql,
  leaderId: number,
  { member, officer }: Bank["limits"],
): Promise<boolean> {
  const { count } = await sql`
    update groups set member_limit = ${member}, officer_limit = ${officer}
    where leader_id = ${leaderId} and id =
      (select group_id from group_members where character_id = ${leaderId} and kind = 'guild')`;
  return count > 0;
}
