import { type ChatLine, fileReport, setReportLines } from "../../platform/social/mod.ts";
import { type ClientMessageOf, MAX_CHAT_LENGTH, notice } from "../../shared/protocol/mod.ts";
import { echo } from "./chat.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";
import { plainLine } from "./text.ts";

/** A report goes on gathering lines until it has this many more, or this long has passed. */
const FOLLOWING_LINES = 10;
const FOLLOWING_MS = 60_000;

/** Reports, each with what its reporter heard before it and soon after. */
export class Reports {
  readonly #room: Room;
  /** For each report that is still gathering, the way to end it. */
  readonly #gathering = new Set<() => Promise<void>>();

  constructor(room: Room) {
    this.#room = room;
  }

  async file(reporter: Member, message: ClientMessageOf<"report">): Promise<void> {
    const { peer } = reporter;
    const { database, channelId } = this.#room.options;
    const reason = plainLine(message.reason);
    if ([...reason].length > MAX_CHAT_LENGTH) return peer.send(notice("tooLong"));
    if (!reporter.allowances.lookUp.take(performance.now())) return peer.send(notice("tooFast"));
    const person = await this.#room.find(message.name);
    if (person === undefined) {
      return peer.send(notice("noSuchPlayer", { name: echo(message.name) }));
    }
    if (!reporter.allowances.report.take(performance.now())) return peer.send(notice("tooFast"));

    const lines = [...reporter.heard];
    const filed = fileReport(database, {
      channelId,
      reporter: peer.name,
      subject: person.name,
      reason,
      lines,
    });
    this.#gather(reporter, filed, lines);
    await filed;
    peer.send(notice("reported", { name: person.name }));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#gathering].map((end) => end()));
  }

  #gather(reporter: Member, filed: Promise<number>, before: readonly ChatLine[]): void {
    const { database, log } = this.#room.options;
    const after: ChatLine[] = [];
    const witness = (line: ChatLine): void => {
      if (after.push(line) === FOLLOWING_LINES) end();
    };
    const end = async (): Promise<void> => {
      clearTimeout(timer);
      reporter.witnesses.delete(witness);
      try {
        if (after.length > 0) await setReportLines(database, await filed, [...before, ...after]);
      } catch (err) {
        log.warn({ err }, "could not add the following lines to a report");
      }
      this.#gathering.delete(end);
    };
    const timer = setTimeout(end, FOLLOWING_MS);
    reporter.witnesses.add(witness);
    this.#gathering.add(end);
  }
}
