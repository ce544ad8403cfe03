/** Cooldowns, conditions and regeneration. Timers are saved, so leaving a channel ends none. */

import { TICK_HZ, ticksOf } from "../../../shared/constants.ts";
import { Action, Flag } from "../../../shared/entity.ts";
import { maxMana } from "../../../shared/rules/mod.ts";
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

/** The seconds left of each running timer. */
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

/** How long after a blow both sides count as fighting. */
const FIGHT_TICKS = ticksOf(5);
const MAX_ATTACKERS_REMEMBERED = 8;
const TIMED_FLAGS = Flag.Fighting | Flag.Slowed | Flag.Stunned | Flag.Shielded;
const SLOWED_PACE = 0.5;

/** Shares of the maximum, each second. */
const AT_REST = { hp: 0.06, mana: 0.06 };
const IN_A_FIGHT = { hp: 0.003, mana: 0.025 };

export function markFighting(world: World, id: number): void {
  world.fighters.fightingUntil[id] = world.tick + FIGHT_TICKS;
  setFlag(world, id, Flag.Fighting, true);
}

export function rememberAttacker(player: Player, attacker: number): void {
  const { attackers } = player;
  if (attackers.includes(attacker)) return;
  if (attackers.push(attacker) > MAX_ATTACKERS_REMEMBERED) attackers.shift();
}

export function updateConditions(world: World): void {
  const { bodies, fighters, tick } = world;
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    let flags = bodies.flags[id] & ~TIMED_FLAGS;
    if (fighters.fightingUntil[id] > tick) flags |= Flag.Fighting;
    if (fighters.slowedUntil[id] > tick) flags |= Flag.Slowed;
    if (fighters.stunnedUntil[id] > tick) flags |= Flag.Stunned;
    const player = world.playerById[id];
    if (player && (player.bracedUntil > tick || player.shieldedUntil > tick && player.shield > 0)) {
      flags |= Flag.Shielded;
    }
    bodies.flags[id] = flags;

    const held = flags & (Flag.Dead | Flag.Stunned) || !player && bodies.action[id] !== Action.Idle;
    bodies.speed[id] = held ? 0 : fighters.pace[id] * (flags & Flag.Slowed ? SLOWED_PACE : 1);

    // Once a second and not every tick, because each change of health is 13 bytes to 60 viewers.
    if (player && !(flags & Flag.Dead) && world.isTurnOf(id, TICK_HZ)) {
      regenerate(world, player, flags & Flag.Fighting ? IN_A_FIGHT : AT_REST);
    }
  }
}

function regenerate({ fighters }: World, player: Player, rates: typeof AT_REST): void {
  const { id } = player;
  const fullHp = fighters.maxHp[id];
  const fullMana = maxMana(fighters.level[id]);
  fighters.hp[id] = Math.min(fullHp, fighters.hp[id] + fullHp * rates.hp);
  // The mana of a skill under way may yet come back, and must fit when it does.
  player.mana = Math.min(fullMana - (player.skill?.mana ?? 0), player.mana + fullMana * rates.mana);
}
