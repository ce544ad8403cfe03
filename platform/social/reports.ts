import type { Sql } from "../database/mod.ts";
import type { Line } from "../events/mod.ts";

/** A line of chat as a report keeps it. */
export interface ChatLine {
  /** ISO 8601. */
  readonly at: string;
  readonly scope: string;
  readonly from: string;
  /** Empty, except in a whisper. */
  readonly to: string;
  readonly text: string;
}

export interface Report {
  readonly id: number;
  readonly at: Date;
  readonly channelId: number;
  readonly reporter: string;
  readonly subject: string;
  readonly reason: string;
  /** The evidence: see `readEvidence`. */
  readonly lines: readonly ChatLine[];
  readonly closedAt: Date | null;
  readonly note: string | null;
}

export async function fileReport(
  sql: Sql,
  report: Pick<Report, "channelId" | "reporter" | "subject" | "reason" | "lines">,
): Promise<number> {
  const { channelId, reporter, subject, reason, lines } = report;
  const [{ id }] = await sql`
    insert into reports (channel_id, reporter, subject, reason, lines)
    values (${channelId}, ${reporter}, ${subject}, ${reason}, ${JSON.stringify(lines)}::text::jsonb)
    returning id`;
  return id;
}

/** A report holds so many lines from before it was filed, and so many from after. */
const EVIDENCE_LINES = { before: 40, after: 10 };

/**
 * What the subject said that the reporter could hear, on any channel, and the reporter's whispers
 * to the subject. With `reportId`, the lines that followed that report too.
 */
export async function readEvidence(
  sql: Sql,
  reporterId: number,
  subjectId: number,
  reportId?: number,
): Promise<ChatLine[]> {
  const filedAt = sql`coalesce((select at from reports where id = ${
    reportId ?? null
  }::int), now())`;
  const rows = await sql<{ at: Date; body: Line }[]>`
    with lines as (
      select id, at, body from realm_events where body ->> 'kind' = 'line' and (
        sender_id = ${subjectId} and coalesce(${reporterId} = any (recipients), true)
        or sender_id = ${reporterId} and ${subjectId} = any (recipients)
          and body ->> 'scope' = 'whisper')
    )
    (select * from lines where at <= ${filedAt} order by at desc, id desc limit ${EVIDENCE_LINES.before})
    union all
    (select * from lines where at > ${filedAt} order by at, id limit ${EVIDENCE_LINES.after})
    order by at, id`;
  return rows.map(({ at, body: { scope, from, to, text } }) => (
    { at: at.toISOString(), scope, from, to, text }
  ));
}

export async function setReportLines(
  sql: Sql,
  id: number,
  lines: readonly ChatLine[],
): Promise<void> {
  await sql`update reports set lines = ${JSON.stringify(lines)}::text::jsonb where id = ${id}`;
}

/** Newest first. */
export async function listReports(
  sql: Sql,
  { withClosed, limit }: { withClosed: boolean; limit: number },
): Promise<Omit<Report, "lines">[]> {
  return [
    ...await sql<Omit<Report, "lines">[]>`
      select id, at, channel_id, reporter, subject, reason, closed_at, note from reports
      where ${withClosed} or closed_at is null order by id desc limit ${limit}`,
  ];
}

export async function readReport(sql: Sql, id: number): Promise<Report | undefined> {
  const [report] = await sql<Report[]>`select * from reports where id = ${id}`;
  return report;
}

/** False if there is no such open report. */
export async function closeReport(sql: Sql, id: number, note: string | null): Promise<boolean> {
  const rows = await sql`
    update reports set closed_at = now(), note = ${note}
    where id = ${id} and closed_at is null returning id`;
  return rows.length > 0;
}
