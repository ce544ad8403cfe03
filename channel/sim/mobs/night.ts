/** The creatures of the night come to some camps at dusk, and fade at dawn. */

import { TICK_HZ } from "../../../shared/constants.ts";
import { campLevel, mobNumber, MOBS } from "../../../shared/content/mod.ts";
import { CAMPS_APART, isNight, visitorOf } from "../../../shared/rules/mod.ts";
import type { World } from "../world.ts";
import { removeCorpse, spawnMob } from "./camps.ts";
import { AiState } from "./state.ts";

/** There is one for this many mobs of the day. */
const MOBS_FOR_EACH = 10;

export function updateNight(world: World): void {
  if (isNight(world.tick)) {
    // One a tick.
    if (world.nightMobs < Math.floor(world.population / MOBS_FOR_EACH)) comeOut(world);
  } else if (world.tick % TICK_HZ === 0) {
    world.nightMobs = 0;
    for (const id of world.mobs) {
      const isOfNight = MOBS[world.fighters.species[id]].appears === "night";
      if (isOfNight && world.ai.state[id] === AiState.Calm) removeCorpse(world, id);
    }
  }
}

function comeOut(world: World): void {
  const { terrain } = world;
  const { length } = terrain.layout.camps;
  const turn = world.nightMobs++ % Math.floor(length / CAMPS_APART.night);
  const camp = (turn + 1) * CAMPS_APART.night - 1;
  const kind = visitorOf(terrain, camp, "night");
  if (!kind) return;
  const home = terrain.layout.camps[camp];
  const level = campLevel(terrain.zone, home.remoteness);
  spawnMob(world, { home, species: mobNumber(kind.key), level });
}
