/** Runs the requests that change nothing in the world, and so stay outside the simulation. */

import type { Voyage } from "../../platform/events/mod.ts";
import { notice } from "../../shared/protocol/mod.ts";
import { hasRole } from "../../shared/rules/mod.ts";
import { answerTo, type Result } from "../answers.ts";
import { type EntryFor, type MessageFor, REQUESTS } from "../requests.ts";
import { callParty } from "./finder.ts";
import { isTrader, type Member, type Peer } from "./member.ts";
import { Poll } from "./poll.ts";
import { Room, type SocialOptions } from "./room.ts";
import { plainLine } from "../../platform/text.ts";

/** How many of one player's requests may wait behind one that needs the database. */
const MAX_QUEUED = 16;

export type SocialMessage = MessageFor<"service"> | MessageFor<"goods">;
type ServiceEntry = EntryFor<"service"> | EntryFor<"goods">;

export interface Social {
  join(peer: Peer): void;
  leave(peer: Peer): void;
  /** Never blocks and never throws. The answer is sent to the peer. */
  handle(peer: Peer, message: SocialMessage): void;
  /** The peer has set out on an expedition. Tells the rest of the party, and ends its seeking. */
  callParty?(peer: Peer, call: Voyage): void;
  /** An operator's words, to everybody here. */
  announce(text: string): void;
  /** Whether a character on this channel ignores another. */
  ignores(characterId: number, otherId: number): boolean;
  /** Resolves when all pending writes are stored. */
  close(): Promise<void>;
}

export function createSocial(options: SocialOptions): Social {
  const room = new Room(options);
  const poll = new Poll(room);

  async function serve(member: Member, message: SocialMessage): Promise<Result> {
    const entry = REQUESTS[message.type] as ServiceEntry;
    const { characterLimit, role } = entry;
    if (!member.limiter.take(characterLimit, performance.now())) return notice("tooFast");
    // Its sender may have been the last to leave.
    poll.start();
    if (member.profile === undefined) await room.refresh(member);
    if (member.profile === undefined) return notice("realmUnavailable");
    if (role && !hasRole(member.profile.role, role)) return notice("notStaff");
    if ("service" in entry) return await entry.service(room, member, message);
    if (!isTrader(member) || member.left.aborted) return notice("cannotUse");
    if (room.isDatabaseAway) return notice("savingDelayed");
    return await entry.goods(room, member, message);
  }

  /** Runs each member's requests in order, though some must wait for the database. */
  function enqueue(member: Member, message: SocialMessage): void {
    const { peer } = member;
    const answer = (result: Result): void => answerTo(message, result).forEach((m) => peer.send(m));
    const queue = "goods" in REQUESTS[message.type] ? "goods" : "service";
    if (member.queues[queue].length >= MAX_QUEUED) return answer(notice("tooFast"));
    // Answering is part of the work: a bad result must cost one request, not the channel.
    room.enqueue(member, queue, () => serve(member, message).then(answer), (err) => {
      options.log.warn({ err, characterId: member.id, request: message.type }, "a request failed");
      answer(notice("realmUnavailable"));
    });
  }

  return {
    join(peer): void {
      room.add(peer);
      poll.start();
    },
    leave(peer): void {
      const member = room.members.get(peer.characterId);
      if (member?.peer.entityId === peer.entityId) room.remove(member);
    },
    handle(peer, message): void {
      const member = room.members.get(peer.characterId);
      if (member) enqueue(member, message);
    },
    callParty(peer, call): void {
      const member = room.members.get(peer.characterId);
      if (member) callParty(room, member, call);
    },
    announce(text): void {
      const fields = { source: 0, from: "", to: "", text: plainLine(text) };
      const message = { type: "chat", scope: "system", ...fields } as const;
      for (const { peer } of room.members.values()) peer.send(message);
    },
    ignores: (characterId, otherId) => room.members.get(characterId)?.ignores(otherId) ?? false,
    async close(): Promise<void> {
      await room.drained();
      await poll.stop();
      await Promise.all([...room.onClose].map((finish) => finish()));
    },
  };
}
