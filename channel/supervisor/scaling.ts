/** When a zone needs another channel, and when it can close or retire one. */

import type { Channel, Decision, Need, Zone } from "./model.ts";
import { limitOf } from "./policy.ts";

/** Closing must leave the zone well short of opening again, or it would flap. */
const CLOSE_MARGIN = 0.75;

/** Notes since when each channel has been over its tick budget, or has said so itself. */
export function watchHealth(zone: Zone): void {
  for (const channel of zone.serving) {
    const memory = zone.memoryOf(channel);
    const refusing = channel.state === "full" && channel.players < channel.capacity;
    const slow = refusing || channel.tickP99Ms > zone.policy.slowTickMs;
    memory.slowSinceMs = slow ? memory.slowSinceMs ?? zone.nowMs : undefined;
  }
}

export function needToGrow(zone: Zone): Need | undefined {
  const { starting, serving, queue, policy } = zone;
  const minimum = limitOf(policy.minChannels, zone.key);
  if (starting.length + serving.length < minimum) {
    return { kind: "essential", reason: `the zone is below its minimum of ${minimum}` };
  }
  if (starting.length > 0) return undefined;
  if (serving.length === 0) {
    const reason = `${queue} waiting, and the zone has no channel`;
    return queue > 0 ? { kind: "essential", reason } : undefined;
  }
  const wanted = seatsWanted(zone);
  if (wanted <= seatsIn(zone, serving) * policy.openPercent / 100) return undefined;
  const slow = serving.find((channel) => isSlow(zone, channel));
  const reason = slow
    ? `channel ${slow.id} is slow: tick p99 of ${slow.tickP99Ms.toFixed(1)} ms ` +
      `with ${slow.players} of ${slow.capacity} seats taken`
    : `${wanted} of ${seatsIn(zone, serving)} seats are wanted, over ${policy.openPercent}%`;
  return { kind: "growth", reason };
}

/** Closes the newest channel that has been both empty and unneeded for long enough. */
export function closeSpare(zone: Zone): Decision | undefined {
  let newest: Decision | undefined;
  for (const channel of zone.serving) {
    const memory = zone.memoryOf(channel);
    memory.spareSinceMs = isSpare(zone, channel) ? memory.spareSinceMs ?? zone.nowMs : undefined;
    const spareMs = zone.nowMs - (memory.spareSinceMs ?? Infinity);
    if (spareMs < zone.policy.emptySeconds * 1000) continue;
    const reason = `empty for ${seconds(spareMs)}`;
    newest = { action: "close", zone: zone.key, channelId: channel.id, reason };
  }
  return newest;
}

/** How many more players these channels can take. */
function roomIn(zone: Zone, channels: readonly Channel[]): number {
  return seatsIn(zone, channels) - playersIn(channels);
}

function isSpare(zone: Zone, channel: Channel): boolean {
  const others = zone.serving.filter((other) => other !== channel && other.retire === null);
  return channel.players === 0 && others.length >= limitOf(zone.policy.minChannels, zone.key) &&
    seatsWanted(zone) <= seatsIn(zone, others) * CLOSE_MARGIN * zone.policy.openPercent / 100;
}

function isSlow(zone: Zone, channel: Channel): boolean {
  const slowMs = zone.nowMs - (zone.memoryOf(channel).slowSinceMs ?? Infinity);
  return slowMs >= zone.policy.slowSeconds * 1000;
}

/** The players of a closing channel are about to want seats in the others. */
function seatsWanted({ serving, closing, queue }: Zone): number {
  return playersIn(serving) + Math.max(queue, playersIn(closing));
}

/** A slow channel has only the seats that are already taken. */
function seatsIn(zone: Zone, channels: readonly Channel[]): number {
  return channels.reduce((sum, one) => sum + (isSlow(zone, one) ? one.players : one.capacity), 0);
}

function playersIn(channels: readonly Channel[]): number {
  return channels.reduce((sum, { players }) => sum + players, 0);
}

export function seconds(ms: number): string {
  return `${Math.round(ms / 1000)} s`;
}

/**
 * The next step for the channels that an operator wants ended: one at a time, and never before its
 * players have somewhere to go. If no replacement can start, the old channel goes on serving.
 */
export function retireNext(zone: Zone): { close?: Decision; need?: Need } {
  const { key, serving, starting, memory } = zone;
  const old = serving.find(({ retire }) => retire !== null);
  if (old === undefined) memory.replacementAfterId = undefined;
  if (old === undefined || zone.closing.length > 0) return {};

  const staying = serving.filter(({ retire }) => retire === null);
  const close = (reason: string): { close: Decision } => {
    memory.replacementAfterId = undefined;
    return { close: { action: "close", zone: key, channelId: old.id, reason } };
  };
  const open = staying.filter(({ state }) => state === "open");
  if (
    old.retire === "drain" && staying.length >= limitOf(zone.policy.minChannels, key) &&
    roomIn(zone, open) >= old.players
  ) return close("an operator asked for a drain, and its players fit elsewhere");

  const afterId = memory.replacementAfterId ??= Math.max(...serving.map(({ id }) => id));
  const replacement = staying.find(({ id }) => id > afterId);
  if (replacement) {
    return close(
      `an operator asked for a ${old.retire}, and channel ${replacement.id} replaces it`,
    );
  }
  if (starting.some(({ id }) => id > afterId)) return {};
  return { need: { kind: "replacement", reason: `to replace channel ${old.id}` } };
}
