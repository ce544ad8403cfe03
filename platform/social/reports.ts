import type { Sql } from "../database/mod.ts";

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
  /** What the reporter heard and said, before the report and shortly after. */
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
