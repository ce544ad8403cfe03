/**
 * Keeps the channel in step with the rest of the realm, in a few statements a round however many
 * players it has: it exchanges events, collects parcels, and reads stale profiles and what
 * newcomers missed.
 */

import { readRecentEvents, type RealmEvent, sweepEvents } from "../../platform/events/mod.ts";
import { sweepGoods } from "../../platform/goods/calls.ts";
import { PeriodicTask } from "../../platform/periodic_task.ts";
import { dropSeekers, matchSeekers } from "../../platform/social/finder.ts";
import { dropOfflinePartyMembers } from "../../platform/social/groups.ts";
import { deleteExpiredInvitations } from "../../platform/social/invitations.ts";
import { readProfiles } from "../../platform/social/mod.ts";
import { notice, type ServerMessage } from "../../shared/protocol/mod.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";

/** A line waits half of this to be sent, on average, and as long again to be fetched. */
const POLL_MS = 150;
const MAX_PROFILES_PER_ROUND = 100;
const SWEEP_MS = { occupied: 5000, empty: 60_000 };
/** After an outage of the database, everybody looks offline until they have been saved again. */
const RECOVERY_MS = 60_000;
const WARNING_GAP_MS = 60_000;

export class Poll {
  readonly #rounds: PeriodicTask;
  readonly #sweeps: PeriodicTask;
  #failedMs = -Infinity;
  #warnedMs = -Infinity;

  constructor(private readonly room: Room) {
    const { log } = room.options;
    const task = (name: string, retryMs: number, work: () => Promise<number | undefined>) =>
      new PeriodicTask(name, log, retryMs, () =>
        work().catch((error) => {
          this.#failedMs = performance.now();
          throw error;
        }));
    this.#rounds = task("realm events", POLL_MS, () => this.#round());
    this.#sweeps = task("sweeping realm events", SWEEP_MS.occupied, () => this.#sweep());
    this.#sweeps.runWithin(SWEEP_MS.empty);
  }

  /** The rounds stop by themselves when nobody is here and nothing waits to be sent. */
  start(): void {
    this.#rounds.runWithin(this.room.feed.cursor ? POLL_MS : 0);
    this.#sweeps.runWithin(SWEEP_MS.occupied);
  }

  /** Resolves when what was waiting has been stored, or could not be. */
  async stop(): Promise<void> {
    const { feed, options: { log } } = this.room;
    await Promise.all([this.#rounds.stop(), this.#sweeps.stop()]);
    try {
      while (feed.hasOutgoing) await feed.exchange((event) => this.#deliver(event));
    } catch (err) {
      log.warn({ err }, "could not store the last lines of chat");
    }
  }

  async #round(): Promise<number | undefined> {
    const { feed, members, stale } = this.room;
    const startMs = performance.now();
    await feed.exchange((event) => this.#deliver(event)).catch((error) => {
      this.room.isDatabaseAway = true;
      throw error;
    });
    this.room.isDatabaseAway = false;
    this.#collectParcels();
    if (stale.size > 0) await this.#readStale();
    if (members.size > 0 || feed.hasOutgoing) {
      return Math.max(0, startMs + POLL_MS - performance.now());
    }
    feed.cursor = undefined;
  }

  /** Those with no profile yet get the event with their first, from `readRecentEvents`. */
  #deliver(event: RealmEvent, ageMs = 0): void {
    const { room } = this;
    const { id, recipients, senderId, awaitedId } = event;
    const listeners = recipients?.flatMap((id) => room.members.get(id) ?? []) ??
      room.members.values();
    const message = messageOf(room, event);
    for (const member of listeners) {
      if (event.body.kind === "called" && member.id === senderId) continue;
      if (event.body.kind === "parcels") {
        if (member.parcels) member.parcels.isDue = true;
      } else if (message === undefined) room.markStale(member);
      else if (member.profile) {
        const isAwaited = awaitedId === member.id;
        const isEarlier = message.type === "chat" && !isAwaited &&
          ageMs > performance.now() - member.joinedMs;
        member.hear(senderId ?? 0, isEarlier ? { ...message, type: "earlierChat" } : message);
        if (isAwaited) whenReceived(member, () => room.feed.confirm(id));
      }
    }
  }

  /** For those who have arrived, were sent something, or have made room for what waits. */
  #collectParcels(): void {
    const { room } = this;
    for (const member of room.members.values()) {
      const { parcels, queues, id: characterId } = member;
      if (!parcels?.needsCollecting || queues.goods.length > 0) continue;
      room.enqueue(member, "goods", () => parcels.collect(), (err) => {
        // They would all fail alike, in every round.
        if (performance.now() < this.#warnedMs + WARNING_GAP_MS) return;
        this.#warnedMs = performance.now();
        room.options.log.warn({ err, characterId }, "could not collect parcels");
      });
    }
  }

  async #readStale(): Promise<void> {
    const { room } = this;
    const { database } = room.options;
    // Newcomers first, and then those with a request that waits.
    const urgency = ([{ profile }, callbacks]: [Member, Set<unknown>]): number =>
      profile ? Math.min(callbacks.size, 1) : 2;
    const batch = [...room.stale].sort((a, b) => urgency(b) - urgency(a))
      .slice(0, MAX_PROFILES_PER_ROUND);
    const members = batch.map(([member]) => member);
    const newcomers = members.filter(({ profile }) => !profile).map(({ id }) => id);
    // Whoever turns stale while this is read is read again.
    for (const member of members) room.stale.delete(member);
    const [profiles, missed] = await Promise.all([
      readProfiles(database, members.map(({ id }) => id)),
      newcomers.length > 0 ? readRecentEvents(database, newcomers, room.feed.cursor!) : [],
    ]).catch((error) => {
      for (const [member, callbacks] of batch) {
        room.markStale(member);
        for (const callback of callbacks) room.stale.get(member)?.add(callback);
      }
      throw error;
    });
    for (const member of members) if (room.has(member)) member.update(profiles.get(member.id)!);
    for (const event of missed) this.#deliver(event, event.ageMs);
    for (const [, callbacks] of batch) callbacks.forEach((callback) => callback());
  }

  async #sweep(): Promise<number> {
    const { members, options: { database } } = this.room;
    await sweepEvents(database);
    await deleteExpiredInvitations(database);
    await sweepGoods(database);
    if (performance.now() > this.#failedMs + RECOVERY_MS) {
      await dropOfflinePartyMembers(database);
      await dropSeekers(database);
    }
    // A seeker may have returned from a reload, gained a level, or lost a member of the party.
    if (members.values().some(({ profile }) => profile?.seeking)) await matchSeekers(database);
    return members.size > 0 ? SWEEP_MS.occupied : SWEEP_MS.empty;
  }
}

/** One object for all who hear it, so that it is encoded once. */
function messageOf(room: Room, { id, senderId, body }: RealmEvent): ServerMessage | undefined {
  switch (body.kind) {
    case "line": {
      const { scope, from, to, text, role } = body;
      const source = room.members.get(senderId!)?.peer.entityId ?? 0;
      return { type: "chat", scope, source, from, to, text, lineId: id % 2 ** 32, role };
    }
    case "undelivered":
      if (body.bare) return notice("noSuchPlayer", { name: body.to });
      return { type: "undelivered", to: body.to, text: body.text };
    case "notice":
      return notice(body.code, { name: body.name });
    case "called": {
      const { kind: type, ...call } = body;
      return { type, ...call };
    }
  }
}

function whenReceived({ peer }: Member, callback: () => void): void {
  if (peer.whenReceived) peer.whenReceived(callback);
  else callback();
}
