/** The search for players, and one player's page. */

import type { VNode } from "preact";
import { readSignupRecord } from "../../../platform/accounts/invites.ts";
import type { Sql } from "../../../platform/database/mod.ts";
import { type AccountRow, listAccounts } from "../../../platform/operations/mod.ts";
import { MAX_NOTE_LENGTH } from "../../../platform/staff/actions.ts";
import { listSignupBars, relatedAccounts } from "../../../platform/staff/mod.ts";
import {
  findReports,
  type ListedAccount,
  listEntries,
  listStaff,
  searchAccounts,
} from "../../../platform/staff/records.ts";
import { echo } from "../../../platform/text.ts";
import { mayActOn } from "../../../shared/rules/mod.ts";
import type { Context, Visit } from "../../context.ts";
import { STAFF_TEXT } from "../../text/staff/mod.ts";
import { shortTime } from "../../text/time.ts";
import { ActionForm, Actions, Fold, Line, TermField, typedIn } from "./actions.tsx";
import { idIn, PAGE_ROWS, type Refused } from "./form.ts";
import { renderStaffPage } from "./frame.tsx";
import { Badges, EntryList, PlayerLink, ReportList, Rows, Sanctions, When } from "./lists.tsx";

const limit = PAGE_ROWS + 1;

export async function showSearch(context: Context): Promise<Response> {
  const { env: { database }, var: { visit } } = context;
  const { search: words } = STAFF_TEXT[visit.language];
  const typed = echo(context.req.query("name") ?? "");
  const found = await searchAccounts(database, typed, limit);
  const list = (title: string, accounts: readonly ListedAccount[]): VNode => (
    <section class="panel">
      <h2>{title}</h2>
      <Rows rows={accounts} empty={words.none}>
        {(account) => (
          <p class="person">
            <PlayerLink visit={visit} {...account} /> <Badges visit={visit} {...account} />
          </p>
        )}
      </Rows>
    </section>
  );
  return renderStaffPage(
    context,
    { tab: "players" },
    <>
      <form class="panel" role="search" action="/staff/players">
        <label class="field">
          <b>{words.label}</b>
          <input class="input" type="search" name="name" value={typed} autocapitalize="none" />
        </label>
        <button class="button primary" type="submit">{words.submit}</button>
      </form>
      {list(typed ? words.found : words.newest, found.slice(0, PAGE_ROWS))}
      {typed && found.length > PAGE_ROWS && <p class="muted">{words.tooMany}</p>}
      {!typed && list(visit.text.nav.staff, await listStaff(database))}
    </>,
  );
}

export async function showPlayer(context: Context, refused?: Refused): Promise<Response> {
  const { env: { database }, req, var: { visit } } = context;
  const { player: words } = STAFF_TEXT[visit.language];
  const [id, after] = [idIn(req.param("id")), idIn(req.query("after"))];
  const [subject] = await listAccounts(database, { id, withBots: true, limit: 1 });
  if (!subject) {
    const frame = { tab: "players", title: words.missing, refused, status: 404 } as const;
    return renderStaffPage(context, frame, <p>{words.missingLead}</p>);
  }
  const reader = visit.account!.role;
  const mayRead = reader === "owner" || mayActOn(reader, subject.role);
  const page = { visit, subject, refused };
  return renderStaffPage(
    context,
    { tab: "players", title: subject.name, refused },
    <>
      <State {...page} />
      <Actions {...page}>
        <MoreActions {...page} />
      </Actions>
      {mayRead && await readHistory(database, page, after)}
      {mayRead && await readConnections(database, page)}
    </>,
  );
}

interface PlayerProps {
  readonly visit: Visit;
  readonly subject: AccountRow;
  readonly refused?: Refused;
}

function State({ visit, subject }: PlayerProps): VNode {
  const { player: words, roles } = STAFF_TEXT[visit.language];
  const { role, level, channelId, createdAt, lastLoginAt, isBot } = subject;
  const facts = {
    [words.role]: isBot ? words.bot : roles[role],
    [visit.text.ranking.level]: level,
    [words.now]: channelId === null ? words.offline : words.online(channelId),
    [words.created]: shortTime(visit.language, createdAt),
    [words.lastLogin]: lastLoginAt ? shortTime(visit.language, lastLoginAt) : words.never,
  };
  return (
    <section class="panel">
      <dl>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label} class="spread">
            <dt class="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Sanctions visit={visit} subject={subject} />
    </section>
  );
}

function MoreActions({ visit, subject, refused }: PlayerProps): VNode {
  const { actions: words } = STAFF_TEXT[visit.language];
  const fields = { subject: subject.id };
  const [note, bar] = [typedIn("note", refused), typedIn("barSignups", refused)];
  const role = subject.role === "player" ? "moderator" : "player";
  return (
    <>
      <Fold title={words.note} open={note !== undefined}>
        <ActionForm visit={visit} intent="note" fields={fields}>
          <Line name="text" label={words.noteText} typed={note} max={MAX_NOTE_LENGTH} />
          <button class="button primary" type="submit">{words.note}</button>
        </ActionForm>
      </Fold>
      <Fold title={words.barSignups} open={bar !== undefined}>
        <ActionForm visit={visit} intent="barSignups" fields={fields}>
          <p class="muted">{words.barLead}</p>
          <TermField visit={visit} usual="7d" typed={bar} mustEnd />
          <button class="button danger" type="submit">{words.barSignups}</button>
        </ActionForm>
      </Fold>
      {visit.account!.role === "owner" && (
        <Fold title={words.role} open={false}>
          <ActionForm visit={visit} intent="role" fields={{ ...fields, role }}>
            <button class="button" type="submit">{words.make[role]}</button>
          </ActionForm>
        </Fold>
      )}
    </>
  );
}

/** By the account's id, which a new name doesn't change. */
async function readHistory(
  sql: Sql,
  { visit, subject: { id } }: PlayerProps,
  after: number | undefined,
): Promise<VNode> {
  const { player: words, reports } = STAFF_TEXT[visit.language];
  const reader = visit.account!.role;
  const notes = await listEntries(sql, {
    subjectId: id,
    action: "accounts note",
    limit: PAGE_ROWS,
  });
  const entries = await listEntries(sql, { subjectId: id, after, limit });
  const about = await findReports(sql, { subjectId: id, reader, limit });
  const by = await findReports(sql, { reporterId: id, reader, limit });
  return (
    <>
      {notes.length > 0 && !after && (
        <section class="panel">
          <h2>{words.notes}</h2>
          <EntryList visit={visit} rows={notes} empty="" />
        </section>
      )}
      <section class="panel">
        <h2>{words.history}</h2>
        <EntryList visit={visit} rows={entries} empty={words.noHistory} />
      </section>
      <section class="panel">
        <h2>{words.reportsAbout}</h2>
        <ReportList visit={visit} rows={about} empty={reports.none} more={`/staff?about=${id}`} />
      </section>
      <section class="panel">
        <h2>{words.reportsBy}</h2>
        <ReportList visit={visit} rows={by} empty={reports.none} more={`/staff?by=${id}`} />
      </section>
    </>
  );
}

/** Shared addresses and browsers, bars on signups from those, and invitations. */
async function readConnections(sql: Sql, { visit, subject }: PlayerProps): Promise<VNode> {
  const { connections: words, actions, byOperator } = STAFF_TEXT[visit.language];
  const related = await relatedAccounts(sql, subject.id);
  const bars = await listSignupBars(sql, subject.id);
  const { invitedBy, invited = [] } = await readSignupRecord(sql, subject.id) ?? {};
  const barEndsMs = Math.max(...bars.map(({ endsAt }) => endsAt.getTime()));
  return (
    <>
      <section class="panel">
        <h2>{words.related}</h2>
        <Rows rows={related} empty={words.noRelated}>
          {(other) => (
            <>
              <p class="person">
                <PlayerLink visit={visit} {...other} /> <Badges visit={visit} {...other} />
              </p>
              <p class="spread">
                {other.isWeak ? words.weak : other.shares.map((kind) => words[kind]).join(", ")}
                <When visit={visit} at={other.lastSeenAt} />
              </p>
            </>
          )}
        </Rows>
        {bars.length > 0 && (
          <ActionForm visit={visit} intent="unbarSignups" fields={{ subject: subject.id }}>
            <p>{words.barred(shortTime(visit.language, new Date(barEndsMs)))}</p>
            <button class="button" type="submit">{actions.unbarSignups}</button>
          </ActionForm>
        )}
      </section>
      {(invitedBy || invited.length > 0) && (
        <section class="panel">
          <h2>{STAFF_TEXT[visit.language].tabs.invites}</h2>
          {invitedBy && (
            <p>
              {words.invitedBy} {invitedBy.accountId === null && invitedBy.name !== null
                ? `${byOperator} (${invitedBy.name})`
                : <PlayerLink visit={visit} id={invitedBy.accountId} name={invitedBy.name} />}
            </p>
          )}
          {invited.length > 0 && (
            <p class="person">
              {words.invited}{" "}
              {invited.map((name) => (
                <a key={name} href={`/staff/players?${new URLSearchParams({ name })}`}>
                  <bdi>{name}</bdi>
                </a>
              ))}
            </p>
          )}
        </section>
      )}
    </>
  );
}
