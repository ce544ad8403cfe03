import type { Decision } from "./model.ts";
import { roomIn } from "./scaling.ts";
import type { Wish, Zone } from "./zone.ts";

/**
 * The next step for the channels that an operator wants ended: one at a time, and never before its
 * players have somewhere to go. If no replacement can start, the old channel goes on serving.
 */
export function retireNext(zone: Zone): { close?: Decision; wish?: Wish } {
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
    old.retire === "drain" && staying.length >= zone.policy.minChannels[key] &&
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
  return { wish: { kind: "replacement", reason: `to replace channel ${old.id}` } };
}
