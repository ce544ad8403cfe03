/** Spawning and respawning mobs. */

import { ticksOf } from "../../../shared/constants.ts";
import { campLevel, MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, NOBODY } from "../../../shared/entity.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import { mobStats } from "../../../shared/rules/mod.ts";
import { addEntity, removeEntity } from "../entities/entities.ts";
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
    const kinds = MOBS.filter(({ zone: its, style, levels }) =>
      its === zone && style !== "boss" && levels[0] <= level && level <= levels[1]
    );
    const species = MOBS.indexOf(kinds[place % kinds.length]);
    for (let n = place; n < mobs; n += layout.camps.length) {
      spawnMob(world, { home, species, level });
    }
  });
  spawnBoss(world);
}

export function spawnBoss(world: World): void {
  const { zone, layout } = world.terrain;
  const species = MOBS.findIndex((kind) => kind.zone === zone && kind.style === "boss");
  const { key, levels } = MOBS[species];
  const home = { ...layout.lair, radiusTiles: 3 };
  world.boss = spawnMob(world, { home, species, level: levels[0] });
  world.outbox.announced.push(notice("bossAppeared", { name: key }));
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
  const { ai, fighters, tick } = world;
  const species = fighters.species[id];
  ai.state[id] = AiState.Dead;
  ai.deadline[id] = tick + CORPSE_TICKS;
  ai.forgetFight(id);
  if (id === world.boss) {
    world.bossReturnsAt = tick + BOSS_RESPAWN_TICKS;
    world.outbox.announced.push(notice("bossDefeated", { name: MOBS[species].key }));
  } else {
    const level = fighters.level[id];
    world.respawns.push({ at: tick + RESPAWN_TICKS, home: ai.home[id], species, level });
  }
}

export function removeCorpse(world: World, id: number): void {
  if (id === world.boss) world.boss = NOBODY;
  world.mobs.delete(id);
  removeEntity(world, id);
}

function spawnMob(world: World, { home, species, level }: Omit<Respawn, "at">): number {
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
  ai.deadline[id] = 0;
  world.mobs.add(id);
  return id;
}
