/** The supervisor's judgement: a pure function of what it sees and what it remembers. */

import { STALE_MS } from "../../platform/channels/mod.ts";
import { ZONE_KEYS } from "../../shared/content/mod.ts";
import { backOffMs, causeOfDeath, countFailure, seconds } from "./deaths.ts";
import type { Decision, Machine, Memory, Observation } from "./model.ts";
import type { Policy } from "./policy.ts";
import { retireNext } from "./retiring.ts";
import { closeSpare, watchHealth, wishToGrow } from "./scaling.ts";
import { surveyZone, type Wish, type Zone, zoneMemory } from "./zone.ts";

/** About what one busy channel takes. */
const MIN_FREE_MB = 300;
/** A start that takes longer than this no longer holds up the starts of other zones. */
const START_TURN_MS = 20_000;

export function decide(
  observation: Observation,
  before: Memory,
  policy: Policy,
): { decisions: Decision[]; memory: Memory } {
  const memory = recall(observation, before);
  const decisions = removeDead(observation, memory, policy);
  const channels = observation.channels.filter(({ id }) => id in memory.channels);
  const zones = ZONE_KEYS.map((key) =>
    surveyZone(key, { ...observation, channels }, memory, policy)
  );

  // Making an island takes a whole core, so leave one for the channels that are running.
  let starts = Math.max(1, observation.machine.cores - 1) -
    channels.filter(({ state, ageMs }) => state === "starting" && ageMs < START_TURN_MS).length;

  for (const zone of zones.toSorted((a, b) => b.queue - a.queue)) {
    // Just after an outage every heartbeat is old: give them time to come in.
    if (zone.silent.length > 0 && observation.contactMs < STALE_MS) continue;
    const { close, wish } = plan(zone);
    if (close) decisions.push(close);
    const obstacle = wish && obstacleTo(wish, zone, observation.machine);
    if (obstacle && obstacle.name !== zone.memory.heldBy) {
      const reason = `${wish.reason}, but ${obstacle.reason}`;
      decisions.push({ action: "hold", zone: zone.key, reason });
    }
    zone.memory.heldBy = obstacle?.name;
    if (wish && !obstacle && starts-- > 0) {
      decisions.push({ action: "open", zone: zone.key, reason: wish.reason });
    }
  }
  for (const decision of decisions) {
    if (decision.action !== "close") continue;
    memory.channels[decision.channelId].closingSinceMs = observation.nowMs;
  }
  return { decisions, memory };
}

/** A copy of the memory, holding exactly the channels that exist now. */
function recall({ channels, nowMs }: Observation, before: Memory): Memory {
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
    // Only a death that we saw happen says that the next channel may die too.
    const leftOver = channel.silentMs > observation.contactMs + STALE_MS;
    if (memory.channels[id].closingSinceMs === undefined && !leftOver) {
      countFailure(zoneMemory(memory, zone), observation.nowMs);
    }
    delete memory.channels[id];
    return [{ action: "remove", zone, channelId: id, reason }];
  });
}

function plan(zone: Zone): { close?: Decision; wish?: Wish } {
  watchHealth(zone);
  const retirement = retireNext(zone);
  const spare = closeSpare(zone);
  if (retirement.close) return retirement;
  const replacing = zone.memory.replacementAfterId !== undefined;
  return { close: replacing ? undefined : spare, wish: retirement.wish ?? wishToGrow(zone) };
}

function obstacleTo(
  { kind }: Wish,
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
  if (starting.length + serving.length + silent.length >= policy.maxChannels[key]) {
    return { name: "maximum", reason: `it is at its maximum of ${policy.maxChannels[key]}` };
  }
  if (kind === "essential") return undefined;
  if (busyPercent > policy.saturatedPercent) {
    return { name: "processor", reason: `the machine is ${Math.round(busyPercent)}% busy` };
  }
  if (freeMb < MIN_FREE_MB) {
    return { name: "memory", reason: `the machine has only ${Math.round(freeMb)} MB free` };
  }
}
