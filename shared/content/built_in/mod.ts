/** The content of a realm with no packs. What the first release lacked is itself written as packs. */

import { GOAL_QUESTS } from "../goals.ts";
import { FIRST_ITEMS } from "../items.ts";
import { FIRST_MOBS } from "../mobs.ts";
import { applyPack, type Content } from "../packs.ts";
import { FIRST_RECIPES } from "../recipes.ts";
import { BUILT_IN_SKILLS } from "../skills.ts";
import { VILLAGE_FOLK } from "../villagers.ts";
import { BUILT_IN_ZONES } from "../zones.ts";
import { BOAT } from "./boat.ts";
import { CREATURES } from "./creatures.ts";
import { DESERT } from "./desert.ts";
import { EXPEDITIONS } from "./expeditions.ts";
import { FOREST } from "./forest.ts";
import { ICE } from "./ice.ts";
import { TREASURES } from "./treasures.ts";

const FIRST: Content = {
  islands: BUILT_IN_ZONES,
  items: FIRST_ITEMS,
  mobs: FIRST_MOBS,
  skills: BUILT_IN_SKILLS,
  villagers: VILLAGE_FOLK,
  quests: GOAL_QUESTS,
  modifiers: [],
  recipes: FIRST_RECIPES,
};

/** An entry's place is on the wire, so after a release, new entries go in a pack at the end. */
export const BUILT_IN: Content = [CREATURES, EXPEDITIONS, TREASURES, BOAT, FOREST, DESERT, ICE]
  .reduce(applyPack, FIRST);
