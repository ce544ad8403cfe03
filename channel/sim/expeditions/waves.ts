/** Who lives on an islet. They have the level of the crew's highest, and grow with its size and tier. */

import { ticksOf } from "../../../shared/constants.ts";
import { type MobKind, mobNumber, MOBS, ZONES } from "../../../shared/content/mod.ts";
import { NOBODY } from "../../../shared/entity.ts";
import { modifiersOf, scaleOfTier } from "../../../shared/rules/mod.ts";
import { hash } from "../../../shared/terrain/noise.ts";
import type { Area } from "../../../shared/terrain/types.ts";
import { spawnMob } from "../mobs/camps.ts";
import { markCircles } from "../mobs/circles.ts";
import { AiState, type Scale } from "../mobs/state.ts";
import type { World } from "../world.ts";
import type { Expedition } from "./state.ts";

/** A wave has the health of this many ordinary mobs for each player. */
const WAVE_TOUGHNESS = 7;
/** By the size of the crew: how many mobs a wave has, and what their damage is multiplied by. */
const BY_CREW = [
  { mobs: 3, strength: 0.22, bossStrength: 0.3 },
  { mobs: 4, strength: 0.33, bossStrength: 0.42 },
  { mobs: 4, strength: 0.47, bossStrength: 0.52 },
  { mobs: 5, strength: 0.5, bossStrength: 0.62 },
  { mobs: 6, strength: 0.5, bossStrength: 0.7 },
];
const HAZARD_TICKS = ticksOf(10);

export function spawnWave(world: World, expedition: Expedition, arena: Area): void {
  const { seed, stage, wave, tier, day, crew } = expedition;
  const { mobs, strength } = BY_CREW[crew.length - 1] ?? BY_CREW[0];
  const kinds = inhabitants(world).filter(({ style }) => style !== "boss");
  const keys = Array.from({ length: mobs }, (_, place) => {
    return kinds[hash(seed, stage * 16 + wave, place) % kinds.length].key;
  });
  const guests = modifiersOf(tier, day).flatMap(({ joinedBy }) => joinedBy ?? []);
  const toughness = WAVE_TOUGHNESS * crew.length / mobs;
  for (const key of keys) spawn(world, expedition, key, arena, { toughness, strength });
  for (const key of guests) {
    spawn(world, expedition, key, arena, { toughness: crew.length, strength });
  }
}

export function spawnIsletBoss(world: World, expedition: Expedition): void {
  const { seed, crew } = expedition;
  const bosses = inhabitants(world).filter(({ style }) => style === "boss");
  // If a pack has taken them all away, the last encounter ends the expedition.
  if (bosses.length === 0) return;
  const { bossStrength: strength } = BY_CREW[crew.length - 1] ?? BY_CREW[0];
  const { key } = bosses[hash(seed, 0xb055, 0) % bosses.length];
  const lair = { ...world.terrain.layout.lair, radiusTiles: 3 };
  world.boss = spawn(world, expedition, key, lair, { toughness: crew.length, strength });
}

/** What modifiers make the islet itself do. A mob in the fight lends it its strength. */
export function stirHazards(world: World, { tier, day }: Expedition): void {
  if (world.tick % HAZARD_TICKS !== 0) return;
  const source = world.mobs.values().find((id) => world.ai.state[id] === AiState.Chasing);
  for (const { hazard } of modifiersOf(tier, day)) {
    if (hazard && source) markCircles(world, source, hazard);
  }
}

/** The ordinary kinds of the islet's biome, and those that live only on islets. */
function inhabitants({ terrain: { biome } }: World): MobKind[] {
  return MOBS.filter(({ zone, style, appears }) =>
    ZONES[zone].biome === biome &&
    (appears === "islets" || appears === "always" && style !== "boss")
  );
}

function spawn(
  world: World,
  { tier, day }: Expedition,
  key: string,
  home: Area,
  { toughness, strength }: Omit<Scale, "speed">,
): number {
  const ofTier = scaleOfTier(tier);
  const scale = {
    toughness: toughness * ofTier.toughness,
    strength: strength * ofTier.strength,
    speed: 1,
  };
  for (const modifier of modifiersOf(tier, day)) {
    for (const what of ["toughness", "strength", "speed"] as const) {
      scale[what] *= modifier[what] ?? 1;
    }
  }
  const level = Math.max(1, ...world.players.map(({ id }) => world.fighters.level[id]));
  const id = spawnMob(world, { home, species: mobNumber(key), level }, scale);
  if (id !== NOBODY) world.outbox.show(id, { type: "flourish", source: id, kind: "arrive" });
  world.awakeIsStale = true;
  return id;
}
