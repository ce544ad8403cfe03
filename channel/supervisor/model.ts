/** What the supervisor's decisions are made from, and what they are. */

import { type ChannelRow, STALE_MS } from "../../platform/channels/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Policy } from "./policy.ts";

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
  /** What prevents a needed channel from opening, kept so that it is logged only once. */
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

/** One zone in one round, with its living channels sorted by what they are doing. */
export interface Zone {
  readonly key: ZoneKey;
  readonly nowMs: number;
  readonly policy: Policy;
  readonly queue: number;
  readonly starting: readonly Channel[];
  /** Heard from lately, and not closing. Some may be waiting to retire. */
  readonly serving: readonly Channel[];
  readonly silent: readonly Channel[];
  readonly closing: readonly Channel[];
  readonly memory: ZoneMemory;
  memoryOf(channel: Channel): ChannelMemory;
}

/** A reason to open a channel, and which limits it is bound by. */
export interface Need {
  readonly reason: string;
  /** `essential` ignores a busy machine, and `replacement` the maximum too. */
  readonly kind: "growth" | "essential" | "replacement";
}

export function zoneMemory(memory: Memory, key: ZoneKey): ZoneMemory {
  return memory.zones[key] ??= { failures: 0, lastFailureMs: 0 };
}

export function surveyZone(
  key: ZoneKey,
  { channels, nowMs, queues }: Observation,
  memory: Memory,
  policy: Policy,
): Zone {
  const memoryOf = (channel: Channel): ChannelMemory => memory.channels[channel.id];
  const { starting = [], serving = [], silent = [], closing = [] } = Object.groupBy(
    channels.filter(({ zone }) => zone === key),
    (channel) => {
      if (memoryOf(channel).closingSinceMs !== undefined) return "closing";
      if (channel.state === "starting") return "starting";
      return channel.silentMs < STALE_MS ? "serving" : "silent";
    },
  );
  return {
    ...{ key, nowMs, policy, starting, serving, silent, closing, memoryOf },
    queue: queues[key] ?? 0,
    memory: zoneMemory(memory, key),
  };
}
