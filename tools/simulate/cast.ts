/** The characters of a run: new, rich and overladen, saved wherever there is something to do. */

import type { Character } from "../../platform/characters/mod.ts";
import { ISLAND_TILES } from "../../shared/constants.ts";
import { COIN, gearOf, GOALS, ITEMS, ZONES } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import {
  BAG_SLOTS,
  levelStart,
  MAX_LEVEL,
  MAX_REFINE,
  type Stack,
  stackLimit,
} from "../../shared/rules/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import type { Dice } from "./dice.ts";

export function createCharacter(characterId: number, terrain: Terrain, dice: Dice): Character {
  const isNew = dice.chance(0.15);
  const level = isNew ? 1 : dice.between(ZONES[terrain.zone].levels[0], MAX_LEVEL);
  return {
    characterId,
    epoch: 0,
    name: `Player${characterId}`,
    faction: characterId % 2 ? Faction.Tide : Faction.Ember,
    level,
    goal: isNew ? 0 : dice.between(0, GOALS.length),
    lastOperation: isNew ? 0 : 1,
    holdings: isNew ? [] : bagOf(dice),
    state: {
      zone: terrain.zone,
      position: isNew ? null : somewhere(terrain, dice),
      hp: null,
      mana: null,
      experience: levelStart(level),
      goalProgress: 0,
      pvp: dice.chance(0.5),
      equipment: {},
    },
  };
}

/** Few places, so that players meet. One may be in the sea or in a wall. */
export function somewhere({ layout }: Terrain, dice: Dice): Spot {
  const { villagers, camps, lair } = layout;
  const posts = villagers.filter(({ role }) => role === "smith" || role === "merchant");
  const anywhere = { x: dice.fraction() * ISLAND_TILES, z: dice.fraction() * ISLAND_TILES };
  const { x, z } = dice.pick([...posts, ...posts, camps[0], camps[0], camps[9], lair, anywhere]);
  return { x: x + dice.between(-2, 2), z: z + dice.between(-2, 2) };
}

function bagOf(dice: Dice): Stack[] {
  const share = dice.pick([0.2, 0.45, 0.7]);
  const items = ITEMS.filter(({ key }) => key === COIN || dice.chance(share));
  return items.slice(0, BAG_SLOTS + 1).map(({ key: item }) =>
    gearOf(item)
      ? { item, refine: dice.pick([0, 0, 5, MAX_REFINE - 1]), count: dice.between(1, 2) }
      : { item, refine: 0, count: dice.pick([1, 30, 3000, stackLimit(item) - 1]) }
  );
}
