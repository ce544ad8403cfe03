import type { Command } from "../../platform/cli.ts";
import { listReports, readReport } from "../../platform/social/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields, table } from "../terminal.ts";
import { id, limitOption, messageText } from "../values.ts";

export function addReports(program: Command): void {
  const reports = program.command("reports").description("what players have reported");
  reports.command("list").description("open reports, newest first")
    .option("--all", "closed ones too").addOption(limitOption(50)).action(withContext(list));
  reports.command("show").description("a report, with the chat around it")
    .argument("<ID>", "the report", id).action(withContext(show));
  reports.command("close").description("mark a report as dealt with")
    .argument("<ID>", "the report", id).option("--note <TEXT>", "what was done", messageText)
    .action(withContext(close));
}

async function list(
  { database, terminal }: CommandContext,
  flags: { all?: boolean; limit: number },
): Promise<void> {
  const rows = await listReports(database, { withClosed: flags.all ?? false, limit: flags.limit });
  terminal.show(
    rows,
    ...table(rows, {
      id: (row) => row.id,
      at: (row) => row.at,
      state: (row) => row.closedAt === null ? "open" : "closed",
      about: (row) => row.subject,
      by: (row) => row.reporter,
      reason: (row) => row.reason,
    }, "There are no reports."),
  );
}

async function show({ database, terminal }: CommandContext, reportId: number): Promise<void> {
  const report = await readReport(database, reportId);
  if (report === undefined) throw new Error(`there is no report ${reportId}`);
  terminal.show(
    report,
    ...fields({
      about: report.subject,
      by: report.reporter,
      at: report.at,
      channel: report.channelId,
      reason: report.reason,
      closed: report.closedAt,
      note: report.note,
    }),
    "",
    ...table(report.lines, {
      time: (line) => line.at.slice(11, 19),
      to: (line) => line.to || line.scope,
      from: (line) => line.from,
      text: (line) => line.text,
    }, "The reporter had heard no chat."),
  );
}

async function close(
  context: CommandContext,
  reportId: number,
  flags: { note?: string },
): Promise<void> {
  await context.perform({ kind: "closeReport", report: reportId, note: flags.note });
  context.terminal.show({ id: reportId, closed: true }, `Closed report ${reportId}.`);
}
