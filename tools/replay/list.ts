/** Reads what a recording holds without running it, which needs none of its release's rules. */

import { openRecording, presentIn } from "../../channel/record/mod.ts";
import { MalformedError } from "../../shared/protocol/mod.ts";
import type { Contents, Verdict, Watcher } from "./verdict.ts";

/** Throws `MalformedError` unless the header and the checkpoint can be read. */
export function list(file: Uint8Array, watcher?: Watcher): Verdict {
  const { header, checkpoint, ticks: recorded } = openRecording(file);
  const present = presentIn(checkpoint);
  watcher?.beforeListing?.(present);
  const names = new Set(present.map(({ name }) => name));
  const counts: Contents["counts"] = { chat: 0 };
  let ticks = 0;
  let crashed = false;
  const verdict = (ending: Contents["ending"]): Verdict => (
    { outcome: "listed", ticks, header, contents: { players: [...names], counts, ending } }
  );
  try {
    for (;; ticks++) {
      const { done, value } = recorded.next();
      if (done) return verdict(value ? "complete" : crashed ? "crashed" : "unfinished");
      crashed = value.hash === undefined;
      counts.chat += value.chat.length;
      for (const arrival of value.inbox) {
        counts[arrival.kind] = (counts[arrival.kind] ?? 0) + 1;
        if (arrival.kind === "join") names.add(arrival.character.name);
      }
      watcher?.listed?.(value);
    }
  } catch (error) {
    if (!(error instanceof MalformedError)) throw error;
    const failedTick = header.tick + ticks + 1;
    return { ...verdict("unfinished"), outcome: "damaged", failedTick, cause: error.message };
  }
}
