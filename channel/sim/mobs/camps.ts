/** Spawning and respawning mobs. */

import { ticksOf } from "../../../shared/constants.ts";
import { campLevel, type MobKind, mobNumber, MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, NOBODY } from "../../../shared/entity.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import { bossesOf, kindsIn, mobStats } from "../../../shared/rules/mod.ts";
import type { Camp } from "../../../shared/terrain/types.ts";
import { cancelHazards, markDead } from "../entities/actions.ts";
import { addEntity, isAlive, removeEntity } from "../entities/entities.ts";
import { openSpotNear } from "../land/places.ts";
import type { World } from "../world.ts";
import { AiState, type Respawn } from "./state.ts";

const CORPSE_TICKS = ticksOf(2);
/** From death. */
const RESPAWN_TICKS = ticksOf(20);
const BOSS_RESPAWN_TICKS = ticksOf(180);

/** Shares this many mobs out evenly among the island's camps, and adds the boss. */
export function populateCamps(world: World, mobs: number): void {
  const { zone, layout } = world.terrain;
  layout.camps.forEach((home, place) => {
    const level = campLevel(zone, home.remoteness);
    const kinds = kindsIn(world.terrain, place);
    for (let n = place; n < mobs; n += layout.camps.length) {
      spawnMob(world, { home, species: nextOf(world, kinds), level });
    }
  });
  spawnBoss(world);
}

function nextOf(world: World, kinds: readonly MobKind[]): number {
  return mobNumber(kinds[kinds.length > 1 ? world.kindTurn++ % kinds.length : 0].key);
}

/** False on an island with no boss. */
export function spawnBoss(world: World): boolean {
  const { zone, layout } = world.terrain;
  const bosses = bossesOf(zone);
  world.bossReturnsAt = world.tick + BOSS_RESPAWN_TICKS;
  if (bosses.length === 0) return false;
  const { key, levels } = bosses[world.bossTurn++ % bosses.length];
  const home = { ...layout.lair, radiusTiles: 3 };
  world.boss = spawnMob(world, { home, species: mobNumber(key), level: levels[0] });
  world.outbox.announced.push(notice("bossAppeared", { name: key }));
  return true;
}

export function respawnMobs(world: World): void {
  const { respawns, tick } = world;
  while (respawns.length > 0 && respawns[0].at <= tick && spawnMob(world, respawns[0]) !== NOBODY) {
    respawns.shift();
  }
  if (world.boss === NOBODY && world.bossReturnsAt <= tick) spawnBoss(world);
}

/** Marks a mob as dead, and schedules the removal of its corpse and its respawn. */
export function leaveCorpse(world: World, id: number): void {
  const { ai, fighters, terrain, tick } = world;
  ai.state[id] = AiState.Dead;
  ai.deadline[id] = tick + CORPSE_TICKS;
  endFight(world, id);
  if (id === world.boss) {
    world.bossReturnsAt = tick + BOSS_RESPAWN_TICKS;
    world.outbox.announced.push(notice("bossDefeated", { name: MOBS[fighters.species[id]].key }));
  } else if (!ai.summoners.has(id)) {
    const home = ai.home[id];
    const camp = terrain.layout.camps.indexOf(home as Camp);
    const species = camp < 0 ? fighters.species[id] : nextOf(world, kindsIn(terrain, camp));
    world.respawns.push({ at: tick + RESPAWN_TICKS, home, species, level: fighters.level[id] });
  }
}

/** A mob has died or given up. Its abilities never land, and what it summoned falls. */
export function endFight(world: World, mob: number): void {
  world.ai.forgetFight(mob);
  cancelHazards(world, mob);
  for (const [id, summoner] of world.ai.summoners) {
    if (summoner !== mob || !isAlive(world, id)) continue;
    markDead(world, id);
    leaveCorpse(world, id);
  }
}

export function removeCorpse(world: World, id: number): void {
  if (id === world.boss) world.boss = NOBODY;
  world.mobs.delete(id);
  world.ai.summoners.delete(id);
  removeEntity(world, id);
}

export function spawnMob(world: World, { home, species, level }: Omit<Respawn, "at">): number {
  const { fighters, ai } = world;
  const kind = MOBS[species];
  const at = openSpotNear(world, home, home.radiusTiles);
  const id = addEntity(world, EntityKind.Mob, at, kind.radiusTiles);
  if (id === NOBODY) return NOBODY;
  const { hp, attack, defence } = mobStats(kind, level);
  fighters.species[id] = species;
  fighters.level[id] = level;
  fighters.hp[id] = fighters.maxHp[id] = hp;
  fighters.attack[id] = attack;
  fighters.defence[id] = defence;
  world.bodies.heading[id] = world.random.between(1, 255);
  ai.home[id] = home;
  ai.state[id] = AiState.Calm;
  ai.deadline[id] = ai.abilityTurn[id] = 0;
  world.mobs.add(id);
  return id;
}
