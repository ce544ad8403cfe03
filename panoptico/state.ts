/** What `/api/state` and `/api/history` answer. The page imports these types too. */

import type { ChannelRow } from "../platform/channels/mod.ts";
import type { ItemTotal } from "../platform/characters/mod.ts";
import type { Realm } from "../platform/operations/mod.ts";
import type { Portrait } from "../platform/portrait.ts";
import type { Activity } from "../platform/realm/activity.ts";
import type { DecisionRecord } from "../platform/supervision/mod.ts";
import { TICK_HZ } from "../shared/constants.ts";
import type { ZoneKey } from "../shared/terrain/types.ts";

export const TICK_BUDGET_MS: number = 1000 / TICK_HZ;
/** At one a second. */
export const SAMPLES_KEPT = 15 * 60;

export interface WatchedChannel extends Omit<ChannelRow, "state"> {
  /** While it is `silent`, its figures are the last that it gave, and count in no total. */
  readonly state: ChannelRow["state"] | "silent";
  /** For a silent one: the channel that has opened in its place. */
  readonly replacedBy?: number;
}

/** What the database said last. */
export interface RealmStatus {
  /** False while it doesn't answer. The rest is then as old as `surveyedAtMs`. */
  readonly databaseUp: boolean;
  readonly surveyedAtMs: number;
  /** The hash of the realm's packs, which `/api/packs` gives. */
  readonly content: string;
  readonly supervisorUp: boolean;
  readonly realm: Realm;
  readonly channels: readonly WatchedChannel[];
  readonly queues: Readonly<Partial<Record<ZoneKey, number>>>;
  /** Newest first. */
  readonly decisions: readonly (Omit<DecisionRecord, "decidedAt"> & { decidedAtMs: number })[];
  readonly items: readonly ItemTotal[];
  /** By item, how many of those held are in parcels. As old as `activity`. */
  readonly inParcels: Readonly<Record<string, number>>;
  readonly activity: Activity & { readonly readAtMs: number };
}

export interface PortrayedChannel extends WatchedChannel {
  /** Null if it gave none in time. */
  readonly portrait: Portrait | null;
}

export interface RealmState extends RealmStatus {
  readonly channels: readonly PortrayedChannel[];
}

/** The whole realm at one moment. Times are those of the worst channel. */
export interface Totals {
  readonly players: number;
  readonly queued: number;
  readonly tickP50Ms: number;
  readonly tickP99Ms: number;
  readonly bytesPerPlayerSecond: number;
  readonly rssMb: number;
  readonly cpuPercent: number;
  readonly saveLagMs: number;
}

/** Without totals while the database was away. */
export interface Sample extends Partial<Totals> {
  readonly atMs: number;
}

export function totalsOf({ channels, queues }: RealmStatus): Totals {
  const live = channels.filter(({ state }) => state !== "silent");
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const players = sum(live.map((row) => row.players));
  const bytes = sum(live.map((row) => row.players * row.bytesPerPlayerSecond));
  return {
    players,
    queued: sum(Object.values(queues).map((length) => length ?? 0)),
    tickP50Ms: Math.max(0, ...live.map((row) => row.tickP50Ms)),
    tickP99Ms: Math.max(0, ...live.map((row) => row.tickP99Ms)),
    bytesPerPlayerSecond: players > 0 ? Math.round(bytes / players) : 0,
    rssMb: Math.round(sum(live.map((row) => row.rssMb))),
    cpuPercent: Math.round(sum(live.map((row) => row.cpuPercent))),
    saveLagMs: Math.max(0, ...live.map((row) => row.saveLagMs)),
  };
}

/** What the map is showing. */
export interface Focus {
  readonly zone: ZoneKey;
  /** Without it, all the zone's channels at once. */
  readonly channelId?: number;
  /** The name of a player to keep in the middle. */
  readonly following?: string;
}

export interface FocusProps {
  readonly focus: Focus;
  onFocus(focus: Focus): void;
}
