import { shownState } from "../platform/channels/directory.ts";
import { type ChannelRow, isSilent, listChannels, queueLengths } from "../platform/channels/mod.ts";
import { itemTotals } from "../platform/characters/mod.ts";
import { parcelTotals } from "../platform/goods/parcels.ts";
import { type Database, readOnly } from "../platform/database/mod.ts";
import type { Log } from "../platform/log.ts";
import { readRealm } from "../platform/operations/mod.ts";
import { followPacks } from "../platform/packs/store.ts";
import { PeriodicTask } from "../platform/periodic_task.ts";
import { readActivity } from "../platform/realm/activity.ts";
import {
  type DecisionRecord,
  LEADER_STALE_MS,
  readLeader,
  recentDecisions,
} from "../platform/supervision/mod.ts";
import { CONTENT_HASH } from "../shared/content/mod.ts";
import {
  type RealmStatus,
  type Sample,
  SAMPLES_KEPT,
  totalsOf,
  type WatchedChannel,
} from "./state.ts";

/** As often as channels write their heartbeats. */
const INTERVAL_MS = 1000;
/** Counting a day's players, and summing the parcels, costs more than the rest. */
const ACTIVITY_INTERVAL_MS = 15_000;
const TIMEOUT_SECONDS = 5;
const DECISIONS_SHOWN = 50;

/** The panoptico's only use of the database, in a transaction where Postgres refuses writes. */
function readStatus(
  database: Database,
  tracker: ChannelTracker,
  last?: RealmStatus,
): Promise<RealmStatus> {
  return readOnly(database, async (sql): Promise<RealmStatus> => {
    const [rows, queues, decisions, leader, realm, items] = await Promise.all([
      listChannels(sql),
      queueLengths(sql),
      recentDecisions(sql, DECISIONS_SHOWN),
      readLeader(sql),
      readRealm(sql),
      itemTotals(sql),
    ]);
    await followPacks(sql);
    const surveyedAtMs = Date.now();
    const { activity, inParcels } =
      last && surveyedAtMs - last.activity.readAtMs < ACTIVITY_INTERVAL_MS ? last : {
        activity: { ...await readActivity(sql), readAtMs: surveyedAtMs },
        inParcels: await parcelTotals(sql),
      };
    return {
      databaseUp: true,
      content: CONTENT_HASH,
      surveyedAtMs,
      supervisorUp: leader !== undefined && leader.silentMs < LEADER_STALE_MS,
      realm,
      channels: tracker.update(rows, decisions, surveyedAtMs),
      queues,
      decisions: decisions.map(({ decidedAt, ...rest }) => ({
        ...rest,
        decidedAtMs: decidedAt.getTime(),
      })),
      items,
      inParcels,
      activity,
    };
  }, { timeoutSeconds: TIMEOUT_SECONDS });
}

/** Reads the database once a second, however many are watching, and remembers the totals. */
export class StatusPoller implements AsyncDisposable {
  #latest: RealmStatus;
  readonly #history: Sample[] = [];
  readonly #task: PeriodicTask;

  static async start(database: Database, log: Log): Promise<StatusPoller> {
    const tracker = new ChannelTracker();
    const read = (last?: RealmStatus): Promise<RealmStatus> => readStatus(database, tracker, last);
    return new StatusPoller(await read(), read, log);
  }

  private constructor(
    first: RealmStatus,
    read: (last: RealmStatus) => Promise<RealmStatus>,
    log: Log,
  ) {
    this.#latest = first;
    this.#task = new PeriodicTask("survey", log, INTERVAL_MS, async () => {
      try {
        this.#record(await read(this.#latest));
      } catch (error) {
        this.#record({ ...this.#latest, databaseUp: false });
        throw error;
      }
      return INTERVAL_MS;
    });
    this.#task.runWithin(INTERVAL_MS);
  }

  get latest(): RealmStatus {
    return this.#latest;
  }

  /** Oldest first. */
  get history(): readonly Sample[] {
    return this.#history;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#task.stop();
  }

  #record(latest: RealmStatus): void {
    this.#latest = latest;
    this.#history.push({ atMs: Date.now(), ...latest.databaseUp && totalsOf(latest) });
    if (this.#history.length > SAMPLES_KEPT) this.#history.shift();
  }
}

/** How long a dead channel stays listed after its row is gone. */
export const DEAD_LISTED_MS = 5 * 60 * 1000;

/**
 * Lists the channels, the recently dead too. The supervisor soon deletes a dead one's row, so without a memory of
 * it a crash would look just like a channel that closed because it was empty.
 */
export class ChannelTracker {
  readonly #lastSeen = new Map<number, { row: ChannelRow; atMs: number }>();

  update(
    rows: readonly ChannelRow[],
    decisions: readonly Pick<DecisionRecord, "action" | "channelId">[],
    nowMs: number,
  ): WatchedChannel[] {
    for (const row of rows) this.#lastSeen.set(row.id, { row, atMs: nowMs });
    const channels: WatchedChannel[] = [];
    for (const [id, { row, atMs }] of this.#lastSeen) {
      const wasRemoved = decisions.some(({ action, channelId }) =>
        action === "remove" && channelId === id
      );
      if (nowMs - atMs > DEAD_LISTED_MS) this.#lastSeen.delete(id);
      else if (isSilent(row) || wasRemoved && atMs < nowMs) {
        channels.push({ ...row, state: "silent", silentMs: row.silentMs + nowMs - atMs });
      } else if (atMs === nowMs) channels.push({ ...row, state: shownState(row) });
    }
    return withReplacements(channels.sort((a, b) => a.id - b.id));
  }
}

/** A silent channel is replaced by one of its zone that started after its last heartbeat. */
function withReplacements(channels: readonly WatchedChannel[]): WatchedChannel[] {
  const named = new Set<number>();
  return channels.map((channel) => {
    if (channel.state !== "silent") return channel;
    const later = channels.filter(({ zone, state, ageMs }) =>
      zone === channel.zone && (state === "open" || state === "full") && ageMs < channel.silentMs
    );
    // When a replacement dies too, the next one stands for both.
    const replacement = later.find(({ id }) => !named.has(id)) ?? later[0];
    if (replacement === undefined) return channel;
    named.add(replacement.id);
    return { ...channel, replacedBy: replacement.id };
  });
}
