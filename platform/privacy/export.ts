/** All that a realm stores about one account. A test checks that no table is left out. */

import postgres from "postgres";
import type { Fragment, Sql } from "../database/mod.ts";

/** Columns that hold a secret, or that only say again what another does. */
const LEFT_OUT = /(hash|_key|skeleton)$|^(epoch|revision|wanted)$/;
const LEDGER_LINES_PER_STATEMENT = 5000;

/** By the key under which its rows are given. Other players appear by name alone. */
function sections(sql: Sql, id: number): Record<string, Fragment> {
  const nameOf = (column: string): Fragment =>
    sql`(select name from accounts where id = ${sql(column)})`;
  return {
    account: sql`select * from accounts where id = ${id}`,
    character: sql`select * from characters where id = ${id}`,
    sessions: sql`select created_at, expires_at from sessions where account_id = ${id} order by 1`,
    addressesAndBrowsers:
      sql`select kind, seen_at from account_sources where account_id = ${id} order by 2, 1`,
    signupBars: sql`
      select addresses, browsers, created_at, ends_at from signup_bars where account_id = ${id}`,
    invitedBy: sql`
      select ${nameOf("creator_id")} from invite_uses join signup_invites i on i.id = invite_id
      where account_id = ${id}`,
    signupInvitesMade: sql`
      select uses, used, revoked, created_at, expires_at from signup_invites
      where creator_id = ${id} order by id`,
    holdings:
      sql`select item, refine, count from holdings where character_id = ${id} order by 1, 2`,
    parcels: sql`
      select place, number, item, refine, count from parcels
      where owner_id = ${id} and place <> 'guild' order by 1, 2, 3, 4`,
    orders: sql`
      select id, side, item, refine, price, count, remaining, expires_at from orders
      where character_id = ${id} order by id`,
    lettersReceived: sql`
      select id, ${nameOf("sender_id")}, note, is_read, expires_at from letters
      where recipient_id = ${id} order by id`,
    lettersSent: sql`
      select ${nameOf("recipient_id")}, note, expires_at from letters
      where sender_id = ${id} order by id`,
    guildBankTakings: sql`select day, worth from guild_takings where character_id = ${id}`,
    charters: sql`select sequence from charters where character_id = ${id}`,
    scores: sql`
      select season, board, nullif(day, 0) as day, value, reached_at from scores
      where character_id = ${id} order by 1, 2, 3`,
    titles: sql`select season, board from titles where character_id = ${id} order by 1, 2`,
    groupFinder: sql`select since from seekers where character_id = ${id}`,
    friends: sql`select ${
      nameOf("friend_id")
    } from friendships where character_id = ${id} order by 1`,
    ignored: sql`select ${nameOf("ignored_id")} from ignores where character_id = ${id} order by 1`,
    groups: sql`
      select g.kind, name, tag, officer, leader_id = ${id} as leader, joined_at
      from group_members join groups g on g.id = group_id where character_id = ${id} order by 1`,
    invitationsSent: sql`select kind, ${
      nameOf("to_id")
    }, expires_at from invitations where from_id = ${id}`,
    invitationsReceived: sql`select kind, ${
      nameOf("from_id")
    }, expires_at from invitations where to_id = ${id}`,
    chat: sql`
      select at, body ->> 'scope' as scope, body ->> 'to' as to, body ->> 'text' as text
      from realm_events where sender_id = ${id} and body ->> 'kind' = 'line' order by id`,
    reportsFiled: sql`
      select at, subject, reason, lines, closed_at from reports where reporter_id = ${id} order by id`,
    // Nothing here may tell who reported: not the reason, nor the minute, nor whom a line was to.
    reportsAbout: sql`
      select at::date as day, closed_at is not null as closed, array(
        select line ->> 'text' from jsonb_array_elements(lines) line
        where line ->> 'from' = subject and line ->> 'scope' <> 'whisper') as public_lines
      from reports where subject_id = ${id} order by id`,
    staffActionsAbout: sql`
      select at, action, details - 'note' - 'deliveries' as details from audit_log
      where subject_id = ${id} order by id`,
    staffActionsBy: sql`select at, action from audit_log where actor_id = ${id} order by id`,
  };
}

/** Plain data, ready for JSON. It holds no password, code, token or hash of one. */
export async function exportAccount(sql: Sql, id: number): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = { exportedAt: new Date().toISOString() };
  for (const [key, select] of Object.entries(sections(sql, id))) {
    const [{ rows }] = await sql`select array_to_json(array(select r from (${select}) r)) as rows`;
    const shown = rows.map(withoutSecrets);
    data[key] = key === "account" || key === "character" ? shown[0] : shown;
  }
  return { ...data, ledger: await readLines(sql, id) };
}

function withoutSecrets(row: Record<string, unknown>): Record<string, unknown> {
  const kept = Object.entries(row).filter(([column]) => !LEFT_OUT.test(column));
  return Object.fromEntries(kept.map(([column, value]) => [postgres.toCamel(column), value]));
}

/** In pages, so that a veteran's ledger doesn't hold up the embedded database. */
async function readLines(sql: Sql, id: number): Promise<object[]> {
  const lines: object[] = [];
  for (let after = 0;;) {
    const page = await sql`
      select id, at, reason, item, refine, count,
        case when guild_id is not null then 'guild' when in_parcel then 'parcels' else 'bag' end as place,
        (select name from accounts where id = nullif(other_id, character_id)) as other_player
      from ledger
      where character_id = ${id} and id > ${after} order by id limit ${LEDGER_LINES_PER_STATEMENT}`;
    lines.push(...page.map(({ id: _, ...line }) => line));
    if (page.length < LEDGER_LINES_PER_STATEMENT) return lines;
    after = page.at(-1)!.id;
  }
}
