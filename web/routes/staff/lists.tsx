/** Players, reports and entries of the audit log, as the staff's pages show them. */

import type { ComponentChildren, VNode } from "preact";
import type { AccountRow } from "../../../platform/operations/mod.ts";
import type { ListedEntry, ListedReport } from "../../../platform/staff/records.ts";
import { plainLine } from "../../../platform/text.ts";
import { mayActOn, type Role } from "../../../shared/rules/mod.ts";
import { lengthOfTime } from "../../../ui/durations.ts";
import type { Visit } from "../../context.ts";
import { STAFF_TEXT } from "../../text/staff/mod.ts";
import { shortTime } from "../../text/time.ts";
import { ActionForm } from "./actions.tsx";
import { PAGE_ROWS } from "./form.ts";

/** What somebody wrote, in a box of its own that it can't draw outside of or reorder. */
export function Quote({ text }: { text: unknown }): VNode | null {
  const line = typeof text === "string" ? plainLine(text) : "";
  return line === "" ? null : <blockquote dir="auto">{line}</blockquote>;
}

export function When({ visit, at }: { visit: Visit; at: Date }): VNode {
  return <time class="muted" datetime={at.toISOString()}>{shortTime(visit.language, at)}</time>;
}

interface PlayerLinkProps {
  readonly visit: Visit;
  readonly id: number | null;
  /** Null once the account is deleted. */
  readonly name: string | null;
  /** The name that the record holds. */
  readonly then?: string;
}

export function PlayerLink({ visit, id, name, then }: PlayerLinkProps): VNode {
  const words = STAFF_TEXT[visit.language];
  if (name === null) {
    return (
      <>
        <bdi>{plainLine(then ?? "")}</bdi> <span class="muted">({words.deleted})</span>
      </>
    );
  }
  return (
    <>
      <a href={`/staff/players/${id}`}>
        <bdi>{name}</bdi>
      </a>
      {then !== undefined && then !== name && (
        <span class="muted">
          {` (${words.formerly} `}
          <bdi>{plainLine(then)}</bdi>)
        </span>
      )}
    </>
  );
}

interface BadgesProps {
  readonly visit: Visit;
  readonly role?: Role;
  readonly isBanned?: boolean;
  readonly isMuted?: boolean;
}

export function Badges({ visit, role = "player", isBanned, isMuted }: BadgesProps): VNode {
  const { roles, player: words } = STAFF_TEXT[visit.language];
  return (
    <>
      {role !== "player" && <span class="badge">{roles[role]}</span>}
      {isBanned && <span class="badge bad">{words.banned}</span>}
      {isMuted && <span class="badge bad">{words.muted}</span>}
    </>
  );
}

interface RowsProps<Row> {
  readonly rows: readonly Row[];
  readonly empty: string;
  readonly children: (row: Row) => ComponentChildren;
}

export function Rows<Row>({ rows, empty, children }: RowsProps<Row>): VNode {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return <ul class="rows">{rows.map((row, index) => <li key={index}>{children(row)}</li>)}</ul>;
}

interface PagedProps<Row> {
  readonly visit: Visit;
  /** One more than a page, if there is a next page. */
  readonly rows: readonly Row[];
  /** Where the list goes on. By default, on this page. */
  readonly more?: string;
}

function Paged<Row extends { id: number }>(props: PagedProps<Row> & RowsProps<Row>): VNode {
  const { visit, rows, more = visit.url.href } = props;
  const next = new URL(more, visit.url);
  next.searchParams.set("after", String(rows[PAGE_ROWS - 1]?.id));
  return (
    <>
      <Rows {...props} rows={rows.slice(0, PAGE_ROWS)} />
      {rows.length > PAGE_ROWS && (
        <a class="button" rel="next" href={next.pathname + next.search}>
          {STAFF_TEXT[visit.language].more}
        </a>
      )}
    </>
  );
}

export function Parties({ visit, report }: { visit: Visit; report: ListedReport }): VNode {
  const { reports: words } = STAFF_TEXT[visit.language];
  const { subjectId, subjectNow, subject, reporterId, reporterNow, reporter } = report;
  return (
    <p>
      {words.about} <PlayerLink visit={visit} id={subjectId} name={subjectNow} then={subject} />,
      {" "}
      {words.by} <PlayerLink visit={visit} id={reporterId} name={reporterNow} then={reporter} />
    </p>
  );
}

export function ReportList(props: PagedProps<ListedReport> & { empty: string }): VNode {
  const { visit } = props;
  const { reports: words } = STAFF_TEXT[visit.language];
  return (
    <Paged {...props}>
      {(report) => (
        <>
          <p class="spread">
            <a class="button" href={`/staff/reports/${report.id}`}>{words.numbered(report.id)}</a>
            {report.closedAt && <span class="badge">{words.isClosed}</span>}
            <When visit={visit} at={report.at} />
          </p>
          <Parties visit={visit} report={report} />
          <Quote text={report.reason} />
        </>
      )}
    </Paged>
  );
}

export function EntryList(props: PagedProps<ListedEntry> & { empty: string }): VNode {
  return <Paged {...props}>{(entry) => <Entry visit={props.visit} entry={entry} />}</Paged>;
}

/** An action that the site has no words for is shown as the admin command shows it. */
function Entry({ visit, entry }: { visit: Visit; entry: ListedEntry }): VNode {
  const { entries, roles, reports, forGood, byOperator, reports: { by } } =
    STAFF_TEXT[visit.language];
  const { action, details, operator, actorId, actorNow, subjectId, subjectNow } = entry;
  const { seconds, role, newName, report, name } = details;
  const label = entries[action];
  const isSanction = action === "accounts ban" || action === "accounts mute";
  const term = typeof seconds === "number"
    ? lengthOfTime(visit.language, seconds)
    : isSanction && forGood;
  const then = typeof name === "string" ? name : undefined;
  return (
    <>
      <p class="spread">
        <b>{[label ?? action, label && term, roles[role as Role]].filter(Boolean).join(" · ")}</b>
        <When visit={visit} at={entry.at} />
      </p>
      <p>
        {typeof report === "number" && (
          <>
            <a href={`/staff/reports/${report}`}>{reports.numbered(report)}</a>
            {", "}
          </>
        )}
        {subjectId !== null && (
          <>
            <PlayerLink visit={visit} id={subjectId} name={subjectNow} then={then} />
            {", "}
          </>
        )}
        {by} {actorId === null
          ? `${byOperator} (${plainLine(operator)})`
          : <PlayerLink visit={visit} id={actorId} name={actorNow} then={operator} />}
      </p>
      {label
        ? <Quote text={details.reason ?? details.text ?? details.note ?? newName} />
        : Object.keys(details).length > 0 && <Quote text={JSON.stringify(details)} />}
    </>
  );
}

/** The ban and the mute in force, each with its reason and a way to lift it. */
export function Sanctions({ visit, subject }: { visit: Visit; subject: AccountRow }): VNode {
  const { player: words, actions, forGood } = STAFF_TEXT[visit.language];
  const inForce = ([
    ["unban", words.banned, subject.bannedUntil, subject.banReason],
    ["unmute", words.muted, subject.mutedUntil, subject.muteReason],
  ] as const).filter(([, , until]) => until !== null);
  return (
    <Rows rows={inForce} empty={words.noSanction}>
      {([intent, label, until, reason]) => (
        <>
          <p>
            <span class="badge bad">{label}</span>{" "}
            {until === "forever"
              ? forGood
              : words.until(shortTime(visit.language, new Date(until!)))}
          </p>
          <Quote text={reason} />
          {mayActOn(visit.account!.role, subject.role) && (
            <ActionForm visit={visit} intent={intent} fields={{ subject: subject.id }}>
              <button class="button" type="submit">{actions[intent]}</button>
            </ActionForm>
          )}
        </>
      )}
    </Rows>
  );
}
