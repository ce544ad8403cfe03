/** Gathering a party for an expedition: the group finder, and the call of one who has set out. */

import type { Voyage } from "../../platform/events/mod.ts";
import * as stored from "../../platform/social/finder.ts";
import type { ClientMessageOf } from "../../shared/protocol/mod.ts";
import type { Result } from "../answers.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

/** Long enough for every channel to fetch it. */
const CALL_KEEP_SECONDS = 120;

export function findGroup(
  room: Room,
  member: Member,
  { on }: ClientMessageOf<"findGroup">,
): Promise<Result> {
  return room.change(member, async (sql) => {
    if (!on) return await stored.stopSeeking(sql, member.id);
    const refusal = await stored.startSeeking(sql, member.id);
    if (refusal === undefined) await stored.matchSeekers(sql);
    return refusal;
  });
}

/** Tells the rest of the party, on any channel, and ends its seeking. */
export function callParty(room: Room, caller: Member, { zone, tier, daily }: Voyage): void {
  const { id: characterId, name } = caller;
  const { channelId: channel, log } = room.options;
  room.feed.publish({
    senderId: characterId,
    address: { to: "party" },
    body: { kind: "called", name, channel, zone, tier, daily },
    live: true,
    keepSeconds: CALL_KEEP_SECONDS,
  });
  room.enqueue(
    caller,
    "service",
    () => room.query((sql) => stored.stopPartySeeking(sql, characterId)),
    (err) => log.warn({ err, characterId }, "could not end a party's seeking"),
  );
}
