/**
 * Grows the next islet a little on each tick, so that none is late for it. This only fills a cache:
 * after a checkpoint is restored, whatever is left is done at once, with the same result.
 */

import { createIslet, type Terrain } from "../../../shared/terrain/mod.ts";
import { addVillagers } from "../create.ts";
import { ISLET_SURVEY_STEPS, surveying } from "../land/island.ts";
import { World } from "../world.ts";
import type { Expedition } from "./state.ts";

export const GROWING_TICKS = ISLET_SURVEY_STEPS + 1;

const growing = new WeakMap<Expedition, { terrain: Terrain; steps: Iterator<void> }>();

export function growIslets(home: World): void {
  const expedition = home.voyages[0];
  if (!expedition) return;
  if (!growing.has(expedition)) {
    const terrain = createIslet(expedition.seed, home.terrain.zone);
    growing.set(expedition, { terrain, steps: surveying(terrain) });
  }
  const { terrain, steps } = growing.get(expedition)!;
  if (home.tick < expedition.readyAt) return void steps.next();

  const { random, tick, congested, rates, gifts, day } = home;
  const islet = new World(
    terrain,
    [...random.state].map(() => random.between(0, 0xffff_ffff)),
    home,
  );
  Object.assign(islet, { tick, congested, rates, gifts, day, expedition });
  addVillagers(islet);
  expedition.state = "landed";
  growing.delete(home.voyages.shift()!);
  home.islets.push(islet);
}
