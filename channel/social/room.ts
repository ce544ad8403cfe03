/** The players on this channel, and what a service may do for one of them. */

import pLimit from "p-limit";
import { isForeignKeyViolation } from "../../platform/database/errors.ts";
import type { Database } from "../../platform/database/mod.ts";
import type { Log } from "../../platform/log.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../platform/realm/settings.ts";
import type { Refusal } from "../../platform/social/groups.ts";
import { findPlayerCard, type PlayerCard } from "../../platform/social/people.ts";
import { notice } from "../../shared/protocol/mod.ts";
import { LeftError } from "../goods/parcels.ts";
import { RateLimiter } from "../rate_limit.ts";
import type { Result } from "../answers.ts";
import { Feed } from "./feed.ts";
import { Member, type Peer } from "./member.ts";
import { echo } from "../../platform/text.ts";

/** How many players who have left still have their rate limiters kept. */
const REMEMBERED_LEAVERS = 1000;
/** Requests use so many of the channel's connections, which leaves the rest for saves. */
const CONNECTIONS = 2;
/** Requests beyond this many waiting for a connection are refused. */
const MAX_WAITING = 200;
/** How long a request waits for a profile to be read. */
const PROFILE_PATIENCE_MS = 5000;

export interface SocialOptions {
  readonly database: Database;
  readonly channelId: number;
  readonly log: Log;
  /** The realm's settings, as last read. By default, the defaults. */
  readonly settings?: () => Settings | undefined;
  /** Who hears a peer, with or without the peer itself. */
  readonly audience: {
    nearby(peer: Peer): Iterable<Peer>;
    /** @deprecated Parties are stored. This is asked only about a peer who is in none. */
    party?(peer: Peer): Iterable<Peer>;
  };
}

export class Room {
  /** By character id. */
  readonly members: Map<number, Member> = new Map();
  /** Those whose profile is to be read, each with the callbacks that wait for it. */
  readonly stale: Map<Member, Set<() => void>> = new Map();
  readonly feed: Feed;
  /** For limits that the channel's players share. */
  readonly limiter: RateLimiter = new RateLimiter();
  /** Unfinished work that must be stored before the channel stops. */
  readonly onClose: Set<() => Promise<void>> = new Set();
  /** Whether the last exchange of events failed. */
  isDatabaseAway = false;
  readonly #running = new Set<Promise<void>>();
  readonly #leavers = new Map<number, RateLimiter>();
  readonly #connections = pLimit(CONNECTIONS);

  constructor(readonly options: SocialOptions) {
    this.feed = new Feed(options.database, options.channelId);
  }

  get settings(): Settings {
    return this.options.settings?.() ?? DEFAULT_SETTINGS;
  }

  add(peer: Peer): void {
    const { characterId } = peer;
    const previous = this.members.get(characterId);
    if (previous) this.remove(previous);
    const limiter = this.#leavers.get(characterId) ?? new RateLimiter();
    const member = new Member(peer, limiter, this.options.database);
    this.#leavers.delete(characterId);
    this.members.set(characterId, member);
    this.markStale(member);
  }

  remove(member: Member): void {
    this.members.delete(member.id);
    member.leave();
    this.stale.get(member)?.forEach((callback) => callback());
    this.stale.delete(member);
    this.#leavers.set(member.id, member.limiter);
    if (this.#leavers.size > REMEMBERED_LEAVERS) {
      this.#leavers.delete(this.#leavers.keys().next().value!);
    }
  }

  has(member: Member): boolean {
    return this.members.get(member.id) === member;
  }

  /** Adds work to one of a member's queues. `onFailure` is called if it throws. */
  enqueue(
    member: Member,
    queue: keyof Member["queues"],
    work: () => Promise<void>,
    onFailure: (err: unknown) => void,
  ): void {
    const running = member.queues[queue].add(() =>
      work().catch((err) => err instanceof LeftError ? undefined : onFailure(err))
    );
    this.#running.add(running);
    running.then(() => this.#running.delete(running));
  }

  /** Resolves when all that has been queued so far has run. */
  async drained(): Promise<void> {
    await Promise.all(this.#running);
  }

  markStale(member: Member): void {
    if (this.has(member) && !this.stale.has(member)) this.stale.set(member, new Set());
  }

  /** Resolves when the member's profile has been read again, or that has taken too long. */
  refresh(member: Member): Promise<void> {
    this.markStale(member);
    const callbacks = this.stale.get(member);
    if (callbacks === undefined) return Promise.resolve();
    return new Promise((resolve) => {
      const callback = (): void => {
        clearTimeout(timer);
        callbacks.delete(callback);
        resolve();
      };
      const timer = setTimeout(callback, PROFILE_PATIENCE_MS);
      callbacks.add(callback);
    });
  }

  /** Runs a request's statements when a connection is free for them. */
  query<T>(work: (sql: Database) => Promise<T>): Promise<T> {
    if (this.#connections.pendingCount >= MAX_WAITING) {
      return Promise.reject(new Error(`${MAX_WAITING} requests are waiting for the database`));
    }
    return this.#connections(work, this.options.database);
  }

  /** Makes a change for a member, and resolves when the member has been sent its result. */
  async change(member: Member, work: (sql: Database) => Promise<Refusal>): Promise<Result> {
    return await this.query(work) ?? await this.refresh(member);
  }

  /** Calls `work` with the player, other than the member, who has this name. */
  async withOther(
    member: Member,
    name: string,
    work: (other: PlayerCard) => Result | Promise<Result>,
  ): Promise<Result> {
    const other = await this.query((sql) => findPlayerCard(sql, name));
    if (other === undefined) return notice("noSuchPlayer", { name: echo(name) });
    if (other.id === member.id) return notice("notYourself");
    try {
      return await work(other);
    } catch (error) {
      // The account was deleted meanwhile.
      if (isForeignKeyViolation(error)) return notice("noSuchPlayer", { name: other.name });
      throw error;
    }
  }
}
