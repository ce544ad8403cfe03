import { STALE_MS } from "../../platform/channels/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Channel, ChannelMemory, Memory, Observation, ZoneMemory } from "./model.ts";
import type { Policy } from "./policy.ts";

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
export interface Wish {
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
