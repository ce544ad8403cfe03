/** Reports, each with what its subject said to the reporter before it and soon after. */

import { findPlayerCard } from "../../platform/social/people.ts";
import { fileReport, readEvidence, setReportLines } from "../../platform/social/reports.ts";
import { echo, plainLine } from "../../platform/text.ts";
import { asText } from "../../platform/webhook/discord.ts";
import { queuePost } from "../../platform/webhook/posts.ts";
import { type ClientMessageOf, MAX_CHAT_LENGTH, notice } from "../../shared/protocol/mod.ts";
import type { RateLimit } from "../rate_limit.ts";
import type { Result } from "../answers.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

const REPORTS_FILED: RateLimit = { burst: 3, refillMs: 60_000 };
/** The lines that follow a report are added to it after this long, or when the channel stops. */
const FOLLOWING_MS = 60_000;

/** Players may report themselves, as the first release let them. */
export async function report(
  room: Room,
  reporter: Member,
  message: ClientMessageOf<"report">,
): Promise<Result> {
  const reason = plainLine(message.reason);
  if ([...reason].length > MAX_CHAT_LENGTH) return notice("tooLong");
  const subject = await room.query((sql) => findPlayerCard(sql, message.name));
  if (subject === undefined) return notice("noSuchPlayer", { name: echo(message.name) });
  if (!reporter.limiter.take(REPORTS_FILED, performance.now())) return notice("tooFast");
  // This takes a round, which stores the lines that were said here a moment ago.
  await room.refresh(reporter);
  const { channelId } = room.options;
  const names = { reporter: reporter.name, subject: subject.name };
  const reportId = await room.query(async (sql) => {
    const lines = await readEvidence(sql, reporter.id, subject.id);
    return await fileReport(sql, { channelId, ...names, reason, lines });
  });
  postReport(room, reportId, subject.name, reason);
  addFollowingLines(room, reportId, reporter.id, subject.id);
  reporter.peer.send(notice("reported", { name: subject.name }));
}

/** It leaves the reporter out, since more people than the staff may read the webhook. */
function postReport(
  { options, settings }: Room,
  id: number,
  subject: string,
  reason: string,
): void {
  const site = settings["site-url"];
  const link = site && ` <${new URL(`/staff/reports/${id}`, site)}>`;
  const text = `Report ${id}, about ${asText(subject)}: ${asText(reason)}${link}`;
  queuePost(options.database, settings, "reports", text)
    .catch((err) => options.log.warn({ err }, "could not post a report"));
}

function addFollowingLines(
  room: Room,
  reportId: number,
  reporterId: number,
  subjectId: number,
): void {
  const { database, log } = room.options;
  const finish = async (): Promise<void> => {
    clearTimeout(timer);
    try {
      const lines = await readEvidence(database, reporterId, subjectId, reportId);
      await setReportLines(database, reportId, lines);
    } catch (err) {
      log.warn({ err }, "could not add the following lines to a report");
    }
    room.onClose.delete(finish);
  };
  const timer = setTimeout(finish, FOLLOWING_MS);
  room.onClose.add(finish);
}
