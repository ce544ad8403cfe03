/** Invitations to sign up, and who came by which. */

import type { Fragment, Sql } from "../database/mod.ts";
import { normaliseCode, randomCode } from "./codes.ts";

const CODE_GROUPS = 3;
export const MAX_INVITE_USES = 10_000;
export const MAX_USABLE_INVITES = 1000;

export type InviteState = "usable" | "usedUp" | "expired" | "revoked";

export interface Invite {
  readonly id: number;
  readonly code: string;
  readonly state: InviteState;
  readonly uses: number;
  readonly used: number;
  readonly createdAt: Date;
  /** Null if it never does. */
  readonly expiresAt: Date | null;
  /** Null for an operator, and for an account that is deleted. */
  readonly creatorId: number | null;
  /** The account's name as it is now, or the operator's. Null once the account is deleted. */
  readonly creator: string | null;
}

function columns(sql: Sql): Fragment {
  return sql`
    id, code, uses, used, created_at, nullif(expires_at, 'infinity') as expires_at, creator_id,
    coalesce((select name from accounts where id = creator_id), operator) as creator,
    case when revoked then 'revoked' when used >= uses then 'usedUp'
      when expires_at <= now() then 'expired' else 'usable' end as state`;
}

function isUsable(sql: Sql): Fragment {
  return sql`not revoked and used < uses and expires_at > now()`;
}

/** The code in what was typed or pasted, which may be the whole link. */
export function inviteCode(typed: string): string {
  return normaliseCode(/[?&]invite=([^&#\s]*)/i.exec(typed)?.[1].replace(/%20/g, "") ?? typed);
}

/** With no `siteUrl`, only the path. */
export function inviteLink(code: string, siteUrl = ""): string {
  const path = `/signup?invite=${code}`;
  return siteUrl ? new URL(path, siteUrl).href : path;
}

/** Undefined if too many are usable. With no `seconds` it never expires. */
export async function createInvite(
  sql: Sql,
  creator: { readonly id?: number; readonly name: string },
  { uses, seconds }: { readonly uses: number; readonly seconds?: number },
): Promise<Invite | undefined> {
  const [invite] = await sql<Invite[]>`
    insert into signup_invites (code, uses, expires_at, creator_id, operator)
    select ${randomCode(CODE_GROUPS)}, ${uses},
      coalesce(now() + make_interval(secs => ${seconds ?? null}), 'infinity'),
      ${creator.id ?? null}, ${creator.id === undefined ? creator.name : null}
    where (select count(*) from signup_invites where ${isUsable(sql)}) < ${MAX_USABLE_INVITES}
    returning ${columns(sql)}`;
  return invite;
}

/** With `lock`, nobody else can spend or revoke it until the caller's transaction ends. */
export async function findInvite(
  sql: Sql,
  typed: string,
  { lock = false } = {},
): Promise<Invite | undefined> {
  const [invite] = await sql<Invite[]>`
    select ${columns(sql)} from signup_invites where code = ${inviteCode(typed)}
    ${lock ? sql`for no key update` : sql``}`;
  return invite;
}

/** In the transaction that locked the invitation and made the account. */
export async function spendInvite(sql: Sql, inviteId: number, accountId: number): Promise<void> {
  await sql`
    with spent as (update signup_invites set used = used + 1 where id = ${inviteId})
    insert into invite_uses (account_id, invite_id) values (${accountId}, ${inviteId})`;
}

/** Undefined if there is no such code. */
export async function revokeInvite(sql: Sql, typed: string): Promise<Invite | undefined> {
  const [invite] = await sql<Invite[]>`
    update signup_invites set revoked = true where code = ${inviteCode(typed)}
    returning ${columns(sql)}`;
  return invite;
}

/** Newest first. Only those that are usable, unless `all`. */
export async function listInvites(
  sql: Sql,
  { all = false, limit }: { readonly all?: boolean; readonly limit: number },
): Promise<Invite[]> {
  // Sorted by an expression, or the planner may walk every old invitation in the order of its id.
  const chosen = all ? sql`order by id desc` : sql`where ${isUsable(sql)} order by -id`;
  return [
    ...await sql<Invite[]>`select ${columns(sql)} from signup_invites ${chosen} limit ${limit}`,
  ];
}

/** How an account came to the realm. */
export interface SignupRecord {
  /** Its `name` is null if the account that made the invitation is deleted. */
  readonly invitedBy: { inviteId: number; accountId: number | null; name: string | null } | null;
  /** The names of the newest accounts that came by its own invitations. */
  readonly invited: readonly string[];
  readonly rulesAcceptedAt: Date | null;
}

const MAX_INVITED_SHOWN = 50;

export async function readSignupRecord(
  sql: Sql,
  accountId: number,
): Promise<SignupRecord | undefined> {
  const [record] = await sql<SignupRecord[]>`
    select (
      select json_build_object('inviteId', i.id, 'accountId', creator_id,
        'name', coalesce((select name from accounts where id = creator_id), operator))
      from invite_uses join signup_invites i on i.id = invite_id where account_id = ${accountId}
    ) as invited_by, array_to_json(array(
      select (select name from accounts where id = account_id)
      from signup_invites i, lateral (
        select account_id from invite_uses where invite_id = i.id
        order by account_id desc limit ${MAX_INVITED_SHOWN}
      ) guests
      where creator_id = ${accountId} order by account_id desc limit ${MAX_INVITED_SHOWN}
    )) as invited, rules_accepted_at
    from accounts where id = ${accountId}`;
  return record;
}
