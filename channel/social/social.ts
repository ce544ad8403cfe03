import { PeriodicTask } from "../../platform/periodic_task.ts";
import { readWho, type Who } from "../../platform/social/mod.ts";
import { notice } from "../../shared/protocol/mod.ts";
import { collect, say } from "./chat.ts";
import { ignore, loadStanding } from "./ignore.ts";
import { type Member, utter } from "./member.ts";
import { Reports } from "./reports.ts";
import { Room } from "./room.ts";
import { plainLine } from "./text.ts";
import type { Social, SocialMessage, SocialOptions } from "./types.ts";

const POLL_MS = 500;
const MAX_WHO_LISTED = 100;
/** One answer to "who is online" serves everybody who asks within this time. */
const WHO_FRESH_MS = 1000;
/** How many of one player's messages may wait behind one that needs the database. */
const MAX_WAITING_MESSAGES = 16;

export function createSocial(options: SocialOptions): Social {
  const room = new Room(options);
  const reports = new Reports(room);
  const turns = new Turns(options);
  const who = whoCache(options);
  const post = new PeriodicTask("whispers", options.log, POLL_MS, async () => {
    if (room.members.size === 0) return undefined;
    await collect(room);
    return POLL_MS;
  });

  async function act(member: Member, message: SocialMessage): Promise<void> {
    switch (message.type) {
      case "say":
        return await say(room, member, message);
      case "ignore":
        return await ignore(room, member, message);
      case "report":
        return await reports.file(member, message);
      case "askWho":
        return member.peer.send(
          member.allowances.lookUp.take(performance.now())
            ? { type: "who", ...await who() }
            : notice("tooFast"),
        );
    }
  }

  return {
    join(peer): void {
      const member = room.add(peer);
      // First in the member's turn, so that a muted player gets no word in before it is known.
      turns.add(member, () => loadStanding(room, member));
      post.runWithin(POLL_MS);
    },
    leave(peer): void {
      const member = room.members.get(peer.characterId);
      if (member?.peer.entityId === peer.entityId) room.remove(member);
    },
    handle(peer, message): void {
      const member = room.members.get(peer.characterId);
      if (member === undefined) return;
      const isHere = (): boolean => room.members.get(peer.characterId) === member;
      turns.add(member, () => isHere() ? act(member, message) : Promise.resolve());
    },
    announce(text): void {
      const fields = { source: 0, from: "", to: "", text: plainLine(text) };
      const utterance = utter(0, { scope: "system", ...fields });
      for (const member of room.members.values()) member.hear(utterance);
    },
    ignores: (characterId, otherId) => room.members.get(characterId)?.ignored.has(otherId) ?? false,
    async close(): Promise<void> {
      await Promise.all([post.stop(), turns.finished()]);
      await reports.close();
    },
  };
}

/** Keeps each member's messages in order, though some must wait for the database. */
class Turns {
  readonly #options: SocialOptions;
  readonly #queues = new Map<Member, { last: Promise<void>; length: number }>();

  constructor(options: SocialOptions) {
    this.#options = options;
  }

  add(member: Member, turn: () => Promise<void>): void {
    const queue = this.#queues.get(member) ?? { last: Promise.resolve(), length: 0 };
    if (queue.length >= MAX_WAITING_MESSAGES) return member.peer.send(notice("tooFast"));
    this.#queues.set(member, queue);
    queue.length++;
    queue.last = queue.last.then(turn).catch((err) => {
      this.#options.log.warn(
        { err, characterId: member.peer.characterId },
        "a chat request failed",
      );
      member.peer.send(notice("savingDelayed"));
    }).finally(() => {
      if (--queue.length === 0) this.#queues.delete(member);
    });
  }

  async finished(): Promise<void> {
    await Promise.all([...this.#queues.values()].map(({ last }) => last));
  }
}

function whoCache({ database }: SocialOptions): () => Promise<Who> {
  let cached: { atMs: number; answer: Promise<Who> } | undefined;
  return () => {
    const nowMs = performance.now();
    if (cached === undefined || nowMs - cached.atMs > WHO_FRESH_MS) {
      cached = { atMs: nowMs, answer: readWho(database, MAX_WHO_LISTED) };
    }
    return cached.answer;
  };
}
