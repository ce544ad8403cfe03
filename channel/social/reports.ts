/** Reports, each with what its reporter heard before it and soon after. */

import { type ChatLine, fileReport, setReportLines } from "../../platform/social/mod.ts";
import {
  type ClientMessageOf,
  MAX_CHAT_LENGTH,
  notice,
  type ServerMessage,
} from "../../shared/protocol/mod.ts";
import type { RateLimit } from "../rate_limit.ts";
import { echo } from "./chat.ts";
import type { Member, Room } from "./room.ts";
import { plainLine } from "./text.ts";

const REPORTS_FILED: RateLimit = { burst: 3, refillMs: 60_000 };
/** Lines are added to a report until it has this many more, or this long has passed. */
const FOLLOWING_LINES = 10;
const FOLLOWING_MS = 60_000;

export async function report(
  room: Room,
  reporter: Member,
  message: ClientMessageOf<"report">,
): Promise<ServerMessage | void> {
  const { peer } = reporter;
  const { database, channelId } = room.options;
  const reason = plainLine(message.reason);
  if ([...reason].length > MAX_CHAT_LENGTH) return notice("tooLong");
  const person = await room.find(message.name);
  if (person === undefined) return notice("noSuchPlayer", { name: echo(message.name) });
  if (!reporter.limiter.take(REPORTS_FILED, performance.now())) return notice("tooFast");

  const lines = [...reporter.heard];
  const names = { reporter: peer.name, subject: person.name };
  const filed = fileReport(database, { channelId, ...names, reason, lines });
  addFollowingLines(room, reporter, filed, lines);
  await filed;
  peer.send(notice("reported", { name: person.name }));
}

function addFollowingLines(
  room: Room,
  reporter: Member,
  filed: Promise<number>,
  before: readonly ChatLine[],
): void {
  const { database, log } = room.options;
  const after: ChatLine[] = [];
  const listener = (line: ChatLine): void => {
    if (after.push(line) === FOLLOWING_LINES) finish();
  };
  const finish = async (): Promise<void> => {
    clearTimeout(timer);
    reporter.listeners.delete(listener);
    try {
      if (after.length > 0) await setReportLines(database, await filed, [...before, ...after]);
    } catch (err) {
      log.warn({ err }, "could not add the following lines to a report");
    }
    room.onClose.delete(finish);
  };
  const timer = setTimeout(finish, FOLLOWING_MS);
  reporter.listeners.add(listener);
  room.onClose.add(finish);
}
