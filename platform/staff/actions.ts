/** Each action checks roles as they are, makes its change and writes the audit log, all or nothing. */

import { MAX_CHAT_LENGTH } from "../../shared/protocol/mod.ts";
import { hasRole, mayActOn, type Role } from "../../shared/rules/mod.ts";
import { findAccount, renameAccount } from "../accounts/accounts.ts";
import type { Invite } from "../accounts/invites.ts";
import { assertName, normaliseName } from "../accounts/names.ts";
import { causeOf } from "../cause.ts";
import { type ChannelCommand, sendCommand } from "../channels/commands.ts";
import { channelOf, freshChannels } from "../characters/mod.ts";
import { type Database, type Sql, transaction } from "../database/mod.ts";
import { leaveNotice } from "../events/mod.ts";
import { recordAction } from "../operations/audit.ts";
import { setBan, setMute } from "../operations/moderation.ts";
import type { Named } from "../social/groups.ts";
import { closeReport } from "../social/reports.ts";
import { plainLine } from "../text.ts";
import { type BarRequest, barSignups, liftBar, unbarSignups } from "./bars.ts";
import { createInvite, type InviteRequest, revokeInvite } from "./invites.ts";
import { StaffRefusal } from "./refusal.ts";
import {
  readSanction,
  type Sanction,
  type SanctionRequest,
  sanctionToReplace,
} from "./sanctions.ts";

/** An operator has the database, and so outranks every role. */
export type Actor = { readonly operator: string } | { readonly accountId: number };

type OnPlayer =
  /** A page names the account by its id, which a new name doesn't change. */
  & ({ readonly name: string } | { readonly id: number })
  & (
    | SanctionRequest
    | { readonly kind: "unmute" | "unban" | "goTo" | "unbarSignups" }
    | { readonly kind: "barSignups" } & BarRequest
    | { readonly kind: "kick"; readonly reason?: string }
    | { readonly kind: "rename"; readonly newName: string }
    | { readonly kind: "role"; readonly role: Role }
    | { readonly kind: "note"; readonly text: string }
  );

export type Action =
  | OnPlayer
  | { readonly kind: "liftBar"; readonly bar: number }
  | { readonly kind: "createInvite" } & InviteRequest
  | { readonly kind: "revokeInvite"; readonly code: string }
  | { readonly kind: "announce"; readonly text: string; readonly channel?: number }
  | { readonly kind: "unseen"; readonly on: boolean }
  | { readonly kind: "closeReport"; readonly report: number; readonly note?: string };

/** What the audit log holds of an action. */
interface Details {
  /** The player's, before the action. */
  readonly name?: string;
  readonly newName?: string;
  readonly reason?: string;
  readonly replaced?: Sanction;
  readonly lifted?: Sanction;
  readonly [more: string]: unknown;
}

interface Effect {
  readonly details: Details;
  readonly subjectId?: number;
  /** For each of these channels. */
  readonly command?: ChannelCommand;
  readonly channels?: readonly number[];
  readonly invite?: Invite;
}

export interface Outcome {
  readonly entryId: number;
  readonly details: Details;
  /** The one that was made or revoked. */
  readonly invite?: Invite;
  /** For `awaitResult`. */
  readonly sent: readonly { readonly channel: number; readonly commandId: number }[];
}

/** As the admin command names them. */
const AUDIT_NAMES: Readonly<Record<Action["kind"], string>> = {
  mute: "accounts mute",
  unmute: "accounts unmute",
  ban: "accounts ban",
  unban: "accounts unban",
  rename: "accounts rename",
  role: "accounts role",
  note: "accounts note",
  barSignups: "accounts bar-signups",
  unbarSignups: "accounts unbar-signups",
  liftBar: "accounts unbar-signups",
  createInvite: "invites create",
  revokeInvite: "invites revoke",
  kick: "players kick",
  goTo: "players go-to",
  unseen: "unseen",
  announce: "broadcast",
  closeReport: "reports close",
};

export const MAX_NOTE_LENGTH = 1000;

interface Authority {
  /** For the audit log. */
  readonly name: string;
  readonly id?: number;
  /** Undefined for an operator. */
  readonly role?: Role;
}

/** Throws `StaffRefusal`. */
export function perform(database: Database, actor: Actor, action: Action): Promise<Outcome> {
  return transaction(database, (sql) => performIn(sql, actor, action));
}

/** `perform`, in the caller's transaction. */
export async function performIn(sql: Sql, actor: Actor, action: Action): Promise<Outcome> {
  const authority = await authorityOf(sql, actor);
  const effect = await carryOut(sql, authority, action);
  const { details, subjectId, command, channels = [], invite } = effect;
  const ids = { actorId: authority.id, subjectId };
  const entryId = await recordAction(sql, authority.name, AUDIT_NAMES[action.kind], details, ids);
  const sent = [];
  for (const channel of channels) {
    sent.push({ channel, commandId: await sendCommand(sql, channel, command!) });
  }
  return { entryId, details, sent, ...invite && { invite } };
}

/** The lock makes a demotion wait for an action under way, and the next action see it. */
async function authorityOf(sql: Sql, actor: Actor): Promise<Authority> {
  if ("operator" in actor) return { name: actor.operator };
  const [staff] = await sql<Required<Authority>[]>`
    select id, name, role from accounts
    where id = ${actor.accountId} and coalesce(banned_until <= now(), true) for share`;
  if (staff && hasRole(staff.role, "moderator")) return staff;
  throw new StaffRefusal("notStaff", "only staff may do that");
}

/** Locks the account, and throws unless the authority outranks it. */
async function claimSubject(sql: Sql, { role }: Authority, id: number): Promise<void> {
  const [subject] = await sql`select name, role from accounts where id = ${id} for no key update`;
  if (role === undefined || subject === undefined || mayActOn(role, subject.role)) return;
  throw new StaffRefusal("outranked", `${subject.name}'s role is not below yours`, subject.name);
}

function carryOut(sql: Sql, authority: Authority, action: Action): Promise<Effect> | Effect {
  switch (action.kind) {
    case "announce":
      return announce(sql, typedLine(action.text, { required: true })!, action.channel);
    case "unseen":
      return { details: { on: action.on } };
    case "closeReport":
      return close(sql, authority, action.report, typedLine(action.note, { max: MAX_NOTE_LENGTH }));
    case "liftBar":
      return lift(sql, authority, action.bar);
    case "createInvite":
      return createInvite(sql, authority, action);
    case "revokeInvite":
      return revokeInvite(sql, action.code);
    default:
      return actOnPlayer(sql, authority, action);
  }
}

async function findSubject(sql: Sql, action: OnPlayer): Promise<Named> {
  const [account] = "id" in action
    ? await sql<Named[]>`select id, name from accounts where id = ${action.id}`
    : [await findAccount(sql, action.name)];
  if (account) return account;
  const name = "id" in action ? "" : action.name;
  throw new StaffRefusal("noSuchPlayer", `there is no account named ${JSON.stringify(name)}`, name);
}

async function actOnPlayer(sql: Sql, authority: Authority, action: OnPlayer): Promise<Effect> {
  const account = await findSubject(sql, action);
  const { id, name } = account;
  await claimSubject(sql, authority, id);
  const channel = await channelOf(sql, id);
  if (channel === undefined && (action.kind === "kick" || action.kind === "goTo")) {
    throw new StaffRefusal("offline", `${name} is not online`, name);
  }
  const { details, command } = await changePlayer(sql, authority, account, action);
  const channels = command && channel !== undefined ? [channel] : [];
  return { details: { name, ...details }, subjectId: id, command, channels };
}

async function changePlayer(
  sql: Sql,
  authority: Authority,
  subject: Named,
  action: OnPlayer,
): Promise<Effect> {
  const { id } = subject;
  const kick = { kind: "kick", characterId: id } as const;
  switch (action.kind) {
    case "mute":
    case "ban": {
      const { kind, seconds } = action;
      const replaced = await sanctionToReplace(sql, subject, action);
      const reason = typedLine(action.reason) ?? replaced?.reason;
      await (kind === "ban" ? setBan : setMute)(sql, id, seconds ?? Infinity, reason ?? null);
      const details = { seconds, reason, replaced };
      if (kind === "mute") return { details };
      return { details, command: { ...kick, reason: "banned", why: reason, seconds } };
    }
    case "unmute":
    case "unban": {
      const lifted = await readSanction(sql, id, action.kind === "unban" ? "ban" : "mute");
      await (action.kind === "unban" ? setBan : setMute)(sql, id, 0, null);
      return { details: { lifted } };
    }
    case "kick": {
      const reason = typedLine(action.reason);
      return { details: { reason }, command: { ...kick, reason: "kicked", why: reason } };
    }
    case "rename": {
      const newName = await rename(sql, id, action.newName);
      // The client joins again by itself, under the new name.
      return { details: { newName }, command: { ...kick, reason: "signed_out" } };
    }
    case "role":
      if (authority.role && !mayActOn(authority.role, action.role)) {
        throw new StaffRefusal("rankTooLow", "you can give only a role that is below yours");
      }
      await sql`update accounts set role = ${action.role} where id = ${id}`;
      return { details: { role: action.role } };
    case "note":
      return {
        details: { text: typedLine(action.text, { required: true, max: MAX_NOTE_LENGTH }) },
      };
    case "barSignups":
      return { details: { ...await barSignups(sql, subject, action) } };
    case "unbarSignups":
      return { details: { bars: await unbarSignups(sql, subject) } };
    case "goTo":
      return { details: {} };
  }
}

async function rename(sql: Sql, id: number, typed: string): Promise<string> {
  try {
    assertName(typed);
  } catch (error) {
    throw new StaffRefusal("badName", causeOf(error));
  }
  const name = normaliseName(typed);
  if (!await renameAccount(sql, id, name)) {
    const cause = `the name ${JSON.stringify(name)} is taken, or looks like one that is`;
    throw new StaffRefusal("nameTaken", cause, name);
  }
  await leaveNotice(sql, id, "renamed", name);
  return name;
}

async function announce(sql: Sql, text: string, only: number | undefined): Promise<Effect> {
  const live = await sql`${freshChannels(sql)} and state <> 'starting' order by id`;
  const channels = live.map(({ id }): number => id).filter((id) => id === (only ?? id));
  if (channels.length > 0) {
    return { details: { text }, command: { kind: "broadcast", text }, channels };
  }
  const cause = only
    ? `channel ${only} is not running: see "channels list"`
    : "no channel is running";
  throw new StaffRefusal("realmUnavailable", cause);
}

async function close(
  sql: Sql,
  authority: Authority,
  report: number,
  note: string | undefined,
): Promise<Effect> {
  if (!await closeReport(sql, report, note ?? null)) {
    throw new StaffRefusal("noSuchReport", `there is no open report ${report}`);
  }
  const [{ reporterId, subjectId, subject }] =
    await sql`select * from reports where id = ${report}`;
  // An owner may close any, or those about owners would stay open.
  if (subjectId && authority.role !== "owner") await claimSubject(sql, authority, subjectId);
  if (reporterId) await leaveNotice(sql, reporterId, "reportClosed", subject);
  return { details: { report, note }, subjectId: subjectId ?? undefined };
}

async function lift(sql: Sql, authority: Authority, bar: number): Promise<Effect> {
  const subjectId = await liftBar(sql, bar);
  if (subjectId) await claimSubject(sql, authority, subjectId);
  return { details: { bars: [bar] }, subjectId };
}

/** One line of plain text, or undefined if it is empty. */
function typedLine(
  typed = "",
  { required = false, max = MAX_CHAT_LENGTH } = {},
): string | undefined {
  const text = plainLine(typed);
  if ([...text].length > max) {
    throw new StaffRefusal("tooLong", `a text may have ${max} characters`);
  }
  if (required && text === "") throw new StaffRefusal("emptyText", "the text is empty");
  return text || undefined;
}
