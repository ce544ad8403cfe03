import type { ZoneKey } from "../../shared/terrain/types.ts";

/** By the key of each built-in island, and under `packs` for every island of a pack. */
export type PerZone = Readonly<Record<ZoneKey, number>>;

export function limitOf(limits: PerZone, zone: ZoneKey): number {
  return limits[zone] ?? limits.packs;
}

/** The operator's settings for the supervisor's decisions. */
export interface Policy {
  readonly minChannels: PerZone;
  readonly maxChannels: PerZone;
  /** A zone gets another channel when more than this share of its seats is wanted. */
  readonly openPercent: number;
  /** A channel whose tick p99 stays above this has no room, whatever its population. */
  readonly slowTickMs: number;
  readonly slowSeconds: number;
  readonly emptySeconds: number;
  /** A channel that has been silent for this long is hung. */
  readonly hungSeconds: number;
  /** After the database has been away, silence proves nothing for this long. */
  readonly graceSeconds: number;
  /** A machine that is busier than this gains nothing from another channel. */
  readonly saturatedPercent: number;
}

export const DEFAULT_POLICY: Policy = {
  minChannels: { forest: 1, desert: 1, ice: 1, packs: 1 },
  maxChannels: { forest: 8, desert: 8, ice: 8, packs: 8 },
  openPercent: 80,
  // About where a channel stops admitting, and short of the 50 ms gap that players would notice.
  slowTickMs: 40,
  // One slow moment stays in a p99 of 300 ticks for ten seconds.
  slowSeconds: 12,
  emptySeconds: 30,
  hungSeconds: 15,
  graceSeconds: 30,
  saturatedPercent: 90,
};

/** How long a channel may take from its launch to its first heartbeat as open. */
export const START_LIMIT_MS = 120_000;

/** How long a channel may take to move its players out and stop. */
export const DRAIN_LIMIT_MS = 60_000;
