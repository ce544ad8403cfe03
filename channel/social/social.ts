/** Runs the requests that change nothing in the world, and so stay outside the simulation. */

import { PeriodicTask } from "../../platform/periodic_task.ts";
import { notice } from "../../shared/protocol/mod.ts";
import { answerTo, type EntryFor, type MessageFor, REQUESTS, type Result } from "../requests.ts";
import { deliverWhispers, utter } from "./chat.ts";
import { loadChatSettings } from "./ignore.ts";
import { type Member, type Peer, Room, type SocialOptions } from "./room.ts";
import { plainLine } from "./text.ts";

const POLL_MS = 500;
/** How many of one player's requests may wait behind one that needs the database. */
const MAX_QUEUED = 16;

export type SocialMessage = MessageFor<"service">;

export interface Social {
  join(peer: Peer): void;
  leave(peer: Peer): void;
  /** Never blocks and never throws. The answer is sent to the peer. */
  handle(peer: Peer, message: SocialMessage): void;
  /** An operator's words, to everybody here. */
  announce(text: string): void;
  /** Whether one character ignores another, for the invitations that the simulation sends. */
  ignores(characterId: number, otherId: number): boolean;
  /** Resolves when all pending writes are stored. */
  close(): Promise<void>;
}

export function createSocial(options: SocialOptions): Social {
  const room = new Room(options);
  const queues = new Map<Member, { last: Promise<void>; length: number }>();
  const whispers = new PeriodicTask("whispers", options.log, POLL_MS, async () => {
    if (room.members.size === 0) return undefined;
    await deliverWhispers(room);
    return POLL_MS;
  });

  /** Runs each member's tasks in order, though some must wait for the database. */
  function enqueue(
    member: Member,
    task: () => Promise<Result>,
    request: { requestId?: number },
  ): void {
    const { peer } = member;
    const answer = (result: Result): void => answerTo(request, result).forEach((m) => peer.send(m));
    const queue = queues.get(member) ?? { last: Promise.resolve(), length: 0 };
    if (queue.length >= MAX_QUEUED) return answer(notice("tooFast"));
    queues.set(member, queue);
    queue.length++;
    queue.last = queue.last.then(task).catch((err) => {
      options.log.warn({ err, characterId: peer.characterId }, "a chat request failed");
      return notice("savingDelayed");
    }).then((result) => {
      if (--queue.length === 0) queues.delete(member);
      answer(result);
    });
  }

  return {
    join(peer): void {
      const member = room.add(peer);
      // Queued first, so that a mute is known before the player's first line.
      enqueue(member, () => loadChatSettings(room, member), {});
      whispers.runWithin(POLL_MS);
    },
    leave(peer): void {
      const member = room.members.get(peer.characterId);
      if (member?.peer.entityId === peer.entityId) room.remove(member);
    },
    handle(peer, message): void {
      const member = room.members.get(peer.characterId);
      if (member === undefined) return;
      const { service, characterLimit } = REQUESTS[message.type] as EntryFor<"service">;
      enqueue(member, async () => {
        if (room.members.get(peer.characterId) !== member) return notice("busy");
        if (!member.limiter.take(characterLimit, performance.now())) return notice("tooFast");
        return await service(room, member, message);
      }, message);
    },
    announce(text): void {
      const fields = { source: 0, from: "", to: "", text: plainLine(text) };
      const utterance = utter(0, { scope: "system", ...fields });
      for (const member of room.members.values()) member.hear(utterance);
    },
    ignores: (characterId, otherId) => room.members.get(characterId)?.ignored.has(otherId) ?? false,
    async close(): Promise<void> {
      await Promise.all([whispers.stop(), ...[...queues.values()].map(({ last }) => last)]);
      await Promise.all([...room.onClose].map((finish) => finish()));
    },
  };
}
