/** Cooldowns and conditions are saved with a character, so that leaving a channel ends none. */

import { TICK_HZ, ticksOf } from "../../../shared/constants.ts";
import { Flag } from "../../../shared/entity.ts";
import { setFlag } from "../entities/entities.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";

export function isReady(world: World, player: Player, key: string): boolean {
  return (player.readyAt.get(key) ?? 0) <= world.tick;
}

export function startCooldown(world: World, player: Player, key: string, seconds: number): void {
  const ticks = ticksOf(seconds);
  player.readyAt.set(key, world.tick + ticks);
  world.outbox.tell(player.id, { type: "cooldown", key, ticks });
}

/** `key` is what each is saved under. Any other key is a cooldown's. */
const CONDITIONS = [
  { key: "fighting", column: "fightingUntil", flag: Flag.Fighting },
  { key: "slowed", column: "slowedUntil", flag: Flag.Slowed },
  { key: "stunned", column: "stunnedUntil", flag: Flag.Stunned },
] as const;

/** The seconds left of those that run. */
export function timersOf({ fighters, tick }: World, player: Player): Record<string, number> {
  const timers: Record<string, number> = {};
  const keep = (key: string, endsAt: number): void => {
    if (endsAt > tick) timers[key] = (endsAt - tick) / TICK_HZ;
  };
  for (const [key, endsAt] of player.readyAt) keep(key, endsAt);
  for (const { key, column } of CONDITIONS) keep(key, fighters[column][player.id]);
  return timers;
}

export function restoreTimers(
  world: World,
  player: Player,
  timers: Readonly<Record<string, number>>,
): void {
  for (const [key, seconds] of Object.entries(timers)) {
    const condition = CONDITIONS.find((known) => known.key === key);
    if (condition) {
      world.fighters[condition.column][player.id] = world.tick + ticksOf(seconds);
      setFlag(world, player.id, condition.flag, true);
    } else startCooldown(world, player, key, seconds);
  }
}
