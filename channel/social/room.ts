/** The players on this channel, as the services know them. */

import { nameKey } from "../../platform/accounts/names.ts";
import type { Database } from "../../platform/database/mod.ts";
import type { Log } from "../../platform/log.ts";
import { type ChatLine, findPerson, type Person } from "../../platform/social/mod.ts";
import type { ServerMessage, ServerMessageOf } from "../../shared/protocol/mod.ts";
import { RateLimiter } from "../rate_limit.ts";

/** How many lines a report looks back over. */
const REMEMBERED_LINES = 40;
/** How many players who have left still have their rate limiters kept. */
const REMEMBERED_LEAVERS = 1000;

/** A player in the world. Peers are told apart by their character. */
export interface Peer {
  readonly characterId: number;
  readonly name: string;
  readonly entityId: number;
  send(message: ServerMessage): void;
}

export interface SocialOptions {
  readonly database: Database;
  readonly channelId: number;
  readonly log: Log;
  /** Who hears a peer, with or without the peer itself. */
  readonly audience: {
    nearby(peer: Peer): Iterable<Peer>;
    party(peer: Peer): Iterable<Peer>;
  };
}

/** A line of chat, made once and shared by all who hear it. */
export interface Utterance {
  readonly speakerId: number;
  readonly message: ServerMessageOf<"chat">;
  readonly line: ChatLine;
}

/** A peer, with its chat state. */
export class Member {
  /** Names by character id. */
  readonly ignored = new Map<number, string>();
  muted = false;
  /** Oldest first. */
  readonly heard: ChatLine[] = [];
  /** Each is given every line that the member hears. */
  readonly listeners = new Set<(line: ChatLine) => void>();

  constructor(readonly peer: Peer, readonly limiter: RateLimiter) {}

  hear({ speakerId, message, line }: Utterance): void {
    if (this.ignored.has(speakerId)) return;
    this.peer.send(message);
    if (this.heard.push(line) > REMEMBERED_LINES) this.heard.shift();
    for (const listener of this.listeners) listener(line);
  }
}

export class Room {
  /** By character id. */
  readonly members = new Map<number, Member>();
  /** Unfinished work that must be stored before the channel stops. */
  readonly onClose = new Set<() => Promise<void>>();
  readonly #byName = new Map<string, Member>();
  readonly #leavers = new Map<number, RateLimiter>();

  constructor(readonly options: SocialOptions) {}

  add(peer: Peer): Member {
    const { characterId } = peer;
    const limiter = this.members.get(characterId)?.limiter ?? this.#leavers.get(characterId);
    const member = new Member(peer, limiter ?? new RateLimiter());
    this.#leavers.delete(characterId);
    this.members.set(characterId, member);
    this.#byName.set(nameKey(peer.name), member);
    return member;
  }

  remove({ peer, limiter }: Member): void {
    this.members.delete(peer.characterId);
    this.#byName.delete(nameKey(peer.name));
    this.#leavers.set(peer.characterId, limiter);
    if (this.#leavers.size > REMEMBERED_LEAVERS) {
      this.#leavers.delete(this.#leavers.keys().next().value!);
    }
  }

  /** Anybody in the realm. The database is asked only about those who are not here. */
  async find(name: string): Promise<Person | undefined> {
    const peer = this.#byName.get(nameKey(name))?.peer;
    if (peer === undefined) return await findPerson(this.options.database, name);
    return { id: peer.characterId, name: peer.name, channelId: this.options.channelId };
  }
}
