/** The supervisor's decisions: a pure function of an observation and of the last round's memory. */

import { STALE_MS } from "../../platform/channels/mod.ts";
import { ZONE_KEYS } from "../../shared/content/mod.ts";
import {
  type Channel,
  type ChannelMemory,
  type Decision,
  type Machine,
  type Memory,
  type Need,
  type Observation,
  surveyZone,
  type Zone,
  type ZoneMemory,
  zoneMemory,
} from "./model.ts";
import { DRAIN_LIMIT_MS, limitOf, type Policy, START_LIMIT_MS } from "./policy.ts";
import { closeSpare, needToGrow, retireNext, seconds, watchHealth } from "./scaling.ts";

/** About what one busy channel takes. */
const MIN_FREE_MB = 300;
/** A start that takes longer than this no longer holds up the starts of other zones. */
const SLOW_START_MS = 20_000;

export function decide(
  observation: Observation,
  before: Memory,
  policy: Policy,
): { decisions: Decision[]; memory: Memory } {
  const memory = copyMemory(observation, before);
  const decisions = removeDead(observation, memory, policy);
  const channels = observation.channels.filter(({ id }) => id in memory.channels);
  const zones = ZONE_KEYS.map((key) =>
    surveyZone(key, { ...observation, channels }, memory, policy)
  );

  for (const { id, zone, state } of channels) {
    const isClosing = memory.channels[id].closingSinceMs !== undefined;
    if (ZONE_KEYS.includes(zone) || isClosing || state === "starting") continue;
    decisions.push({ action: "close", zone, channelId: id, reason: "its island's pack is gone" });
  }

  // Making an island takes a whole core, so leave one for the channels that are running.
  let starts = Math.max(1, observation.machine.cores - 1) -
    channels.filter(({ state, ageMs }) => state === "starting" && ageMs < SLOW_START_MS).length;

  for (const zone of zones.toSorted((a, b) => b.queue - a.queue || playersOf(b) - playersOf(a))) {
    // Just after an outage every heartbeat is old: give them time to come in.
    if (zone.silent.length > 0 && observation.contactMs < STALE_MS) continue;
    const { close, need } = plan(zone);
    if (close) decisions.push(close);
    const obstacle = need && obstacleTo(need, zone, observation.machine);
    if (obstacle && obstacle.name !== zone.memory.heldBy) {
      const reason = `${need.reason}, but ${obstacle.reason}`;
      decisions.push({ action: "hold", zone: zone.key, reason });
    }
    zone.memory.heldBy = obstacle?.name;
    if (need && !obstacle && starts-- > 0) {
      decisions.push({ action: "open", zone: zone.key, reason: need.reason });
    }
  }
  for (const decision of decisions) {
    if (decision.action !== "close") continue;
    memory.channels[decision.channelId].closingSinceMs = observation.nowMs;
  }
  return { decisions, memory };
}

function playersOf({ serving }: Zone): number {
  return serving.reduce((sum, { players }) => sum + players, 0);
}

/** A copy of the memory, holding exactly the channels that exist now. */
function copyMemory({ channels, nowMs }: Observation, before: Memory): Memory {
  const memory: Memory = { channels: {}, zones: structuredClone(before.zones) };
  for (const { id, state } of channels) {
    memory.channels[id] = { ...before.channels[id] };
    if (state === "draining") memory.channels[id].closingSinceMs ??= nowMs;
  }
  return memory;
}

function removeDead(observation: Observation, memory: Memory, policy: Policy): Decision[] {
  return observation.channels.flatMap((channel) => {
    const { id, zone } = channel;
    const reason = causeOfDeath(channel, memory.channels[id], observation, policy);
    if (reason === undefined) return [];
    // A row left over from before this supervisor had contact does not count as a failure.
    const leftOver = channel.silentMs > observation.contactMs + STALE_MS;
    if (memory.channels[id].closingSinceMs === undefined && !leftOver) {
      countFailure(zoneMemory(memory, zone), observation.nowMs);
    }
    delete memory.channels[id];
    return [{ action: "remove", zone, channelId: id, reason }];
  });
}

function plan(zone: Zone): { close?: Decision; need?: Need } {
  watchHealth(zone);
  const retirement = retireNext(zone);
  const spare = closeSpare(zone);
  if (retirement.close) return retirement;
  const replacing = zone.memory.replacementAfterId !== undefined;
  return { close: replacing ? undefined : spare, need: retirement.need ?? needToGrow(zone) };
}

function obstacleTo(
  { kind }: Need,
  { key, nowMs, memory, policy, starting, serving, silent }: Zone,
  { busyPercent, freeMb, unavailable }: Machine,
): { name: string; reason: string } | undefined {
  if (unavailable !== undefined) return { name: "launcher", reason: unavailable };
  const waitMs = backOffMs(memory);
  if (nowMs < memory.lastFailureMs + waitMs) {
    const reason = `${memory.failures} channels died in a row: waiting ${seconds(waitMs)}`;
    return { name: "back-off", reason };
  }
  if (kind === "replacement") return undefined;
  if (starting.length + serving.length + silent.length >= limitOf(policy.maxChannels, key)) {
    return {
      name: "maximum",
      reason: `it is at its maximum of ${limitOf(policy.maxChannels, key)}`,
    };
  }
  if (kind === "essential") return undefined;
  if (busyPercent > policy.saturatedPercent) {
    return { name: "processor", reason: `the machine is ${Math.round(busyPercent)}% busy` };
  }
  if (freeMb < MIN_FREE_MB) {
    return { name: "memory", reason: `the machine has only ${Math.round(freeMb)} MB free` };
  }
}

const FIRST_BACK_OFF_MS = 2000;
const MAX_BACK_OFF_MS = 60_000;
/** A zone that has lost no channel for this long has its count of failures reset. */
const FAILURE_MEMORY_MS = 5 * 60_000;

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
  zone.failures = nowMs - zone.lastFailureMs > FAILURE_MEMORY_MS ? 1 : zone.failures + 1;
  zone.lastFailureMs = nowMs;
}

/** How long after its last death a zone waits to open a channel. One death costs no wait. */
export function backOffMs({ failures }: ZoneMemory): number {
  return failures < 2 ? 0 : Math.min(MAX_BACK_OFF_MS, FIRST_BACK_OFF_MS * 2 ** (failures - 2));
}
