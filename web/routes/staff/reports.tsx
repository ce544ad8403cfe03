/** The queue of reports, and one report with its evidence. */

import type { VNode } from "preact";
import { Refusal } from "../../../platform/http/mod.ts";
import { listAccounts } from "../../../platform/operations/mod.ts";
import { type ChatLine, readReport } from "../../../platform/social/mod.ts";
import { findReports, listEntries } from "../../../platform/staff/records.ts";
import { plainLine } from "../../../platform/text.ts";
import type { Context, Visit } from "../../context.ts";
import { STAFF_TEXT } from "../../text/staff/mod.ts";
import { Actions } from "./actions.tsx";
import { idIn, PAGE_ROWS, type Refused } from "./form.ts";
import { renderStaffPage } from "./frame.tsx";
import { EntryList, Parties, Quote, ReportList, Rows, Sanctions, When } from "./lists.tsx";

/** Of the subject's history, beside a report. */
const RECENT_ENTRIES = 5;

export async function showQueue(context: Context): Promise<Response> {
  const { env: { database }, req, var: { visit } } = context;
  const { reports: words } = STAFF_TEXT[visit.language];
  const [subjectId, reporterId, after] = ["about", "by", "after"].map((key) =>
    idIn(req.query(key))
  );
  const state = subjectId || reporterId
    ? undefined
    : req.query("closed") === undefined
    ? "open"
    : "closed";
  const filter = { state, subjectId, reporterId, after, reader: visit.account!.role } as const;
  const rows = await findReports(database, { ...filter, limit: PAGE_ROWS + 1 });
  return renderStaffPage(
    context,
    { tab: "reports", title: state && words[state] },
    <>
      <section class="panel">
        <ReportList
          visit={visit}
          rows={rows}
          empty={state === "open" && !after ? words.noneOpen : words.none}
        />
      </section>
      {state === "open"
        ? <a class="button" href="/staff?closed">{words.closed}</a>
        : <a class="button" href="/staff">{words.open}</a>}
    </>,
  );
}

export async function showReport(context: Context, refused?: Refused): Promise<Response> {
  const { env: { database }, var: { visit } } = context;
  const { reports: words, player } = STAFF_TEXT[visit.language];
  const id = idIn(context.req.param("id"))!;
  const lines = (await readReport(database, id))?.lines;
  if (!lines) throw new Refusal(404, "not_found");
  const [report] = await findReports(database, { id, reader: visit.account!.role, limit: 1 });
  if (!report) throw new Refusal(403, "not_owner");
  const [subject] = report.subjectId
    ? await listAccounts(database, { id: report.subjectId, withBots: true, limit: 1 })
    : [];
  const recent = subject &&
    await listEntries(database, { subjectId: subject.id, limit: RECENT_ENTRIES });
  return renderStaffPage(
    context,
    { tab: "reports", title: words.numbered(id), refused },
    <>
      <section class="panel">
        <Parties visit={visit} report={report} />
        <Quote text={report.reason} />
        <When visit={visit} at={report.at} />
        {report.closedAt && (
          <>
            <p>
              <span class="badge">{words.isClosed}</span>{" "}
              <When visit={visit} at={report.closedAt} />
            </p>
            <Quote text={report.note} />
          </>
        )}
      </section>
      <section class="panel evidence">
        <h2>{words.evidence}</h2>
        <Rows rows={lines} empty={words.noEvidence}>
          {(line) => <EvidenceLine visit={visit} line={line} reporter={report.reporter} />}
        </Rows>
      </section>
      {subject && (subject.bannedUntil || subject.mutedUntil) && (
        <section class="panel">
          <Sanctions visit={visit} subject={subject} />
        </section>
      )}
      {(subject || !report.closedAt) && (
        <Actions {...{ visit, subject, refused }} report={report.closedAt ? undefined : id} />
      )}
      {subject && (
        <section class="panel">
          <h2>{player.history}</h2>
          <EntryList visit={visit} rows={recent} empty={player.noHistory} />
          <a class="button" href={`/staff/players/${subject.id}`}>{words.wholeHistory}</a>
        </section>
      )}
    </>,
  );
}

interface EvidenceProps {
  readonly visit: Visit;
  readonly line: ChatLine;
  readonly reporter: string;
}

/** Who spoke, when and where stands above the box that holds the words. */
function EvidenceLine({ visit, line, reporter }: EvidenceProps): VNode {
  const { reports: words } = STAFF_TEXT[visit.language];
  return (
    <>
      <p class="spread">
        <span>
          <b>
            <bdi>{plainLine(line.from)}</bdi>
          </b>{" "}
          {line.from === reporter && <span class="badge">{words.reporter}</span>}{" "}
          <span class="muted">
            {words.scopes[line.scope] ?? line.scope} <bdi>{plainLine(line.to)}</bdi>
          </span>
        </span>
        <When visit={visit} at={new Date(line.at)} />
      </p>
      <Quote text={line.text} />
    </>
  );
}
