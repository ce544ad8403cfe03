/** The characters of a run: new ones, rich ones and ones with full bags, at varied places. */

import type { Character } from "../../platform/characters/mod.ts";
import { ISLAND_TILES } from "../../shared/constants.ts";
import { COIN, gearOf, GOALS, ITEMS, ZONES } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import {
  BAG_SLOTS,
  MAX_LEVEL,
  MAX_REFINE,
  type Stack,
  stackLimit,
} from "../../shared/rules/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import { characterFrom } from "../rig/memory_store.ts";
import type { FaultRandom } from "./fault_random.ts";

export function createCharacter(
  characterId: number,
  terrain: Terrain,
  random: FaultRandom,
): Character {
  const faction = characterId % 2 ? Faction.Tide : Faction.Ember;
  const sketch = random.chance(0.15) ? {} : {
    level: random.between(ZONES[terrain.zone].levels[0], MAX_LEVEL),
    goal: random.between(0, GOALS.length),
    holdings: bagOf(random),
    state: { position: somewhere(terrain, random) },
  };
  const state = { ...sketch.state, pvp: random.chance(0.5) };
  return characterFrom({ ...sketch, faction, state }, characterId, terrain.zone);
}

/** Few places, so that players meet. One may be in the sea or in a wall. */
export function somewhere({ layout }: Terrain, random: FaultRandom): Spot {
  const { villagers, camps, lair, dock } = layout;
  const posts = villagers.filter(({ role }) => role === "smith" || role === "merchant");
  const anywhere = { x: random.fraction() * ISLAND_TILES, z: random.fraction() * ISLAND_TILES };
  const { x, z } = random.pick([
    ...posts,
    ...posts,
    camps[0],
    camps[0],
    camps[9],
    lair,
    dock,
    dock,
    anywhere,
  ]);
  return { x: x + random.between(-2, 2), z: z + random.between(-2, 2) };
}

function bagOf(random: FaultRandom): Stack[] {
  const share = random.pick([0.2, 0.45, 0.7]);
  const items = ITEMS.filter(({ key }) => key === COIN || random.chance(share));
  return items.slice(0, BAG_SLOTS + 1).map(({ key: item }) =>
    gearOf(item)
      ? { item, refine: random.pick([0, 0, 5, MAX_REFINE - 1]), count: random.between(1, 2) }
      : { item, refine: 0, count: random.pick([1, 30, 3000, stackLimit(item) - 1]) }
  );
}
