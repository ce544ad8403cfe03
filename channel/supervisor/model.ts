/** What the supervisor's decisions are made from, and what they are. */

import type { ChannelRow } from "../../platform/channels/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";

/** A heartbeat, with what the launcher knows of its process. */
export interface Channel extends
  Pick<
    ChannelRow,
    "id" | "zone" | "state" | "retire" | "players" | "capacity" | "tickP99Ms" | "silentMs" | "ageMs"
  > {
  /** How its process ended, if it is known to have. */
  readonly ending?: string;
}

export interface Machine {
  readonly cores: number;
  readonly busyPercent: number;
  readonly freeMb: number;
  /** Why no channel at all can be started now, if that is so. */
  readonly unavailable?: string;
}

export interface Observation {
  readonly nowMs: number;
  /** How long the database has been answering this supervisor without a break. */
  readonly contactMs: number;
  readonly channels: readonly Channel[];
  readonly queues: Readonly<Partial<Record<ZoneKey, number>>>;
  readonly machine: Machine;
}

/** What one round leaves for the next about a channel. Each is the time when it began. */
export interface ChannelMemory {
  slowSinceMs?: number;
  spareSinceMs?: number;
  closingSinceMs?: number;
}

export interface ZoneMemory {
  /** Deaths in quick succession. */
  failures: number;
  lastFailureMs: number;
  /** While a channel waits to retire: any channel with a higher id than this replaces it. */
  replacementAfterId?: number;
  /** Why the zone is going without a channel that it wants, so that it is said only once. */
  heldBy?: string;
}

/** Losing it, as a restarted supervisor does, only delays decisions. */
export interface Memory {
  channels: Record<number, ChannelMemory>;
  zones: Partial<Record<ZoneKey, ZoneMemory>>;
}

export type Decision =
  | { action: "open" | "hold"; zone: ZoneKey; reason: string }
  | { action: "close" | "remove"; zone: ZoneKey; channelId: number; reason: string };

export function emptyMemory(): Memory {
  return { channels: {}, zones: {} };
}
