/** Spawning and respawning mobs. */

import { ticksOf } from "../../../shared/constants.ts";
import { campLevel, type MobKind, mobNumber, MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, NOBODY } from "../../../shared/entity.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import { bossesOf, isNight, kindsIn, mobStats, visitorOf } from "../../../shared/rules/mod.ts";
import type { Camp } from "../../../shared/terrain/types.ts";
import { cancelHazards, markDead } from "../entities/actions.ts";
import { addEntity, isAlive, removeEntity } from "../entities/entities.ts";
import { openSpotNear } from "../land/places.ts";
import type { World } from "../world.ts";
import { AiState, type Respawn, type Scale } from "./state.ts";

const CORPSE_TICKS = ticksOf(2);
/** From death. */
const RESPAWN_TICKS = ticksOf(20);
const ELITE_RESPAWN_TICKS = ticksOf(90);
const BOSS_RESPAWN_TICKS = ticksOf(180);
/** What the wire can say. A mob with more takes less damage. */
const MAX_HEALTH = 0xffff;
const UNSCALED: Scale = { toughness: 1, strength: 1, speed: 1 };

/** Shares this many mobs out evenly among the island's camps, and adds the boss. */
export function populateCamps(world: World, mobs: number): void {
  const { zone, layout } = world.terrain;
  world.population = mobs;
  layout.camps.forEach((home, place) => {
    const level = campLevel(zone, home.remoteness);
    const kinds = kindsIn(world.terrain, place);
    const elite = visitorOf(world.terrain, place, "elite");
    for (let n = place; n < mobs; n += layout.camps.length) {
      const species = elite && n === place ? mobNumber(elite.key) : nextOf(world, kinds);
      spawnMob(world, { home, species, level });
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
  while (respawns[0]?.at <= tick) {
    const hasFaded = MOBS[respawns[0].species].appears === "night" && !isNight(tick);
    if (!hasFaded && spawnMob(world, respawns[0]) === NOBODY) break;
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
  if (world.expedition) return;
  if (id === world.boss) {
    world.bossReturnsAt = tick + BOSS_RESPAWN_TICKS;
    world.outbox.announced.push(notice("bossDefeated", { name: MOBS[fighters.species[id]].key }));
  } else if (!ai.summoners.has(id)) {
    const home = ai.home[id];
    const { appears } = MOBS[fighters.species[id]];
    const camp = appears === "always" ? terrain.layout.camps.indexOf(home as Camp) : -1;
    const species = camp < 0 ? fighters.species[id] : nextOf(world, kindsIn(terrain, camp));
    const at = tick + (appears === "elite" ? ELITE_RESPAWN_TICKS : RESPAWN_TICKS);
    const place = world.respawns.findLastIndex((other) => other.at <= at) + 1;
    world.respawns.splice(place, 0, { at, home, species, level: fighters.level[id] });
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

export function spawnMob(
  world: World,
  { home, species, level }: Omit<Respawn, "at">,
  scale: Scale = UNSCALED,
): number {
  const { fighters, ai } = world;
  const kind = MOBS[species];
  const at = openSpotNear(world, home, home.radiusTiles);
  const id = addEntity(world, EntityKind.Mob, at, kind.radiusTiles);
  if (id === NOBODY) return NOBODY;
  const { hp, attack, defence } = mobStats(kind, level);
  fighters.species[id] = species;
  fighters.level[id] = level;
  const health = Math.ceil(hp * scale.toughness);
  fighters.hp[id] = fighters.maxHp[id] = Math.min(MAX_HEALTH, health);
  fighters.hardness[id] = health / fighters.maxHp[id];
  fighters.might[id] = scale.strength;
  fighters.haste[id] = scale.speed;
  fighters.attack[id] = attack;
  fighters.defence[id] = defence;
  world.bodies.heading[id] = world.random.between(1, 255);
  ai.home[id] = home;
  ai.state[id] = AiState.Calm;
  ai.deadline[id] = ai.abilityTurn[id] = 0;
  world.mobs.add(id);
  return id;
}
