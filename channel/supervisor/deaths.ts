/** Telling dead channels from quiet ones, and slowing down when they keep dying. */

import type { Channel, ChannelMemory, Observation, ZoneMemory } from "./model.ts";
import { DRAIN_LIMIT_MS, type Policy, START_LIMIT_MS } from "./policy.ts";

const FIRST_BACK_OFF_MS = 2000;
const MAX_BACK_OFF_MS = 60_000;
/** A zone that has lost no channel for this long starts with a clean record. */
const FORGIVE_MS = 5 * 60_000;

/** Why a channel must be removed, if it must. */
export function causeOfDeath(
  channel: Channel,
  { closingSinceMs }: ChannelMemory,
  { nowMs, contactMs }: Observation,
  policy: Policy,
): string | undefined {
  if (channel.ending !== undefined) return `its process ${channel.ending}`;
  // While the database was away nobody could write a heartbeat, or finish saving.
  if (contactMs < policy.graceSeconds * 1000) return undefined;
  if (channel.state === "starting") {
    return channel.ageMs > START_LIMIT_MS
      ? `still starting after ${seconds(channel.ageMs)}`
      : undefined;
  }
  if (channel.silentMs > policy.hungSeconds * 1000) {
    return `silent for ${seconds(channel.silentMs)}`;
  }
  const closingMs = nowMs - (closingSinceMs ?? nowMs);
  return closingMs > DRAIN_LIMIT_MS ? `still closing after ${seconds(closingMs)}` : undefined;
}

export function countFailure(zone: ZoneMemory, nowMs: number): void {
  zone.failures = nowMs - zone.lastFailureMs > FORGIVE_MS ? 1 : zone.failures + 1;
  zone.lastFailureMs = nowMs;
}

/** How long after its last death a zone waits to open a channel. One death costs no wait. */
export function backOffMs({ failures }: ZoneMemory): number {
  return failures < 2 ? 0 : Math.min(MAX_BACK_OFF_MS, FIRST_BACK_OFF_MS * 2 ** (failures - 2));
}

export function seconds(ms: number): string {
  return `${Math.round(ms / 1000)} s`;
}
