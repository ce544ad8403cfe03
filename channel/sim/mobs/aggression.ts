/** How a mob comes to fight somebody. */

import { ticksOf } from "../../../shared/constants.ts";
import { MOBS } from "../../../shared/content/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { canSee } from "../combat/reach.ts";
import { markFighting, rememberAttacker } from "../combat/timers.ts";
import { isAlive } from "../entities/entities.ts";
import { isInVillage } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { AiState } from "./state.ts";

const NOTICE_RANGE_TILES = 4.5;
const BOSS_NOTICE_RANGE_TILES = 8;
/** On an islet, a wave sees the whole of its arena. */
const WAVE_NOTICE_RANGE_TILES = 18;
/** Mobs leave alone those who are this many levels above them. */
const IGNORED_LEVEL_LEAD = 5;
const CALL_RANGE_TILES = 3;
/** How far from home a mob follows anybody. */
const LEASH_TILES = 28;
/** A mob that can't get a strike in for this long gives up. */
export const GIVE_UP_TICKS = ticksOf(8);
/** From the start of a fight. Ordinary mobs don't last long, and a pack of them doesn't act as one. */
const FIRST_ABILITY_TICKS = { boss: ticksOf(4), least: ticksOf(1.5), spread: ticksOf(2.5) };

const nearby = new Uint16Array(32);

export function isPrey(world: World, mob: number, id: number): boolean {
  const { x, z } = world.ai.home[mob];
  return world.playerById[id]?.unseen === false && isAlive(world, id) &&
    world.bodies.distanceTo(id, x, z) <= LEASH_TILES && !isInVillage(world, id);
}

export function findPrey(world: World, mob: number): void {
  const { bodies, fighters } = world;
  const isBoss = mob === world.boss;
  const isWave = world.expedition !== undefined && !isBoss;
  if (MOBS[fighters.species[mob]].calm && !isWave) return;
  const usualTiles = isWave ? WAVE_NOTICE_RANGE_TILES : NOTICE_RANGE_TILES;
  const rangeTiles = isBoss ? BOSS_NOTICE_RANGE_TILES : usualTiles;
  const count = world.grid.near(bodies.x[mob], bodies.z[mob], rangeTiles, nearby);
  // Each starts elsewhere in the list, so that a wave spreads over the crew.
  const first = isWave ? world.random.between(0, count) : 0;
  for (let place = 0; place < count; place++) {
    const id = nearby[(first + place) % count];
    const tooStrong = !isBoss && fighters.level[id] >= fighters.level[mob] + IGNORED_LEVEL_LEAD;
    if (tooStrong || !isPrey(world, mob, id) || !canSee(world, mob, id)) continue;
    const prey = world.playerById[id]!;
    if (prey.unnoticedUntil <= world.tick) return chase(world, mob, prey);
  }
}

export function provoke(world: World, mob: number, attacker: Player, damage: number): void {
  const { damageTo, state } = world.ai;
  const done = damageTo.get(mob) ?? new Map<number, number>();
  damageTo.set(mob, done.set(attacker.characterId, (done.get(attacker.characterId) ?? 0) + damage));
  if (state[mob] !== AiState.Calm) return;
  chase(world, mob, attacker);
  callForHelp(world, mob, attacker);
}

export function chase(world: World, mob: number, prey: Player): void {
  const { fighters, ai, tick } = world;
  if (ai.state[mob] === AiState.Calm) {
    const { boss, least, spread } = FIRST_ABILITY_TICKS;
    ai.nextAbilityAt[mob] = tick + (mob === world.boss ? boss : least + mob * 31 % spread);
    ai.phase[mob] = 0;
  }
  ai.state[mob] = AiState.Chasing;
  ai.deadline[mob] = tick + GIVE_UP_TICKS;
  fighters.target[mob] = prey.id;
  fighters.pace[mob] = MOBS[fighters.species[mob]].tilesPerSecond * fighters.haste[mob];
  world.routes.cancel(mob);
  markFighting(world, mob);
  rememberAttacker(prey, mob);
}

/** Only one neighbour joins in, so that a careful player can fight a camp a few at a time. */
function callForHelp(world: World, mob: number, attacker: Player): void {
  const { bodies, ai } = world;
  if (MOBS[world.fighters.species[mob]].calm) return;
  const count = world.grid.near(bodies.x[mob], bodies.z[mob], CALL_RANGE_TILES, nearby);
  for (let place = 0; place < count; place++) {
    const id = nearby[place];
    const idle = bodies.kind[id] === EntityKind.Mob && ai.state[id] === AiState.Calm;
    if (idle && ai.home[id] === ai.home[mob]) return chase(world, id, attacker);
  }
}
