import { ticksOf } from "../../../shared/constants.ts";
import { MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import { setFlag } from "../entities/entities.ts";
import { openSpotNear, pointNear } from "../land/places.ts";
import { placeBody } from "../motion/mod.ts";
import type { World } from "../world.ts";
import { lookAround } from "./aggression.ts";
import { removeCorpse } from "./camps.ts";
import { pursue } from "./chase.ts";
import { AiState } from "./state.ts";

const LOOK_PERIOD_TICKS = ticksOf(0.5);
const WANDER_PACE = 0.35;
/** From the start of one stroll to the next. */
const STROLL_TICKS = [ticksOf(4), ticksOf(12)] as const;

export function thinkMobs(world: World): void {
  const { bodies, ai, tick } = world;
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    if (bodies.kind[id] !== EntityKind.Mob) continue;
    const due = ai.deadline[id] <= tick;
    switch (ai.state[id]) {
      case AiState.Calm:
        if (due) stroll(world, id);
        if (world.isTurnOf(id, LOOK_PERIOD_TICKS)) lookAround(world, id);
        break;
      case AiState.Chasing:
        pursue(world, id);
        break;
      case AiState.Returning:
        if (due || !world.routes.isActive(id)) settle(world, id);
        break;
      case AiState.Dead:
        if (due) removeCorpse(world, id);
    }
  }
}

function stroll(world: World, id: number): void {
  const { fighters, ai } = world;
  const home = ai.home[id];
  // One that has just woken rests first, or a whole camp would set off in step.
  const woken = ai.deadline[id] < world.tick;
  ai.deadline[id] = world.tick +
    world.random.between(woken ? 1 : STROLL_TICKS[0], STROLL_TICKS[1]);
  const { x, z } = pointNear(world, home, home.radiusTiles);
  if (woken || !world.land.isOpen(x, z)) return;
  fighters.pace[id] = MOBS[fighters.species[id]].tilesPerSecond * WANDER_PACE;
  world.routes.request(id, x, z, 0.3);
}

function settle(world: World, id: number): void {
  const { fighters, ai } = world;
  const home = ai.home[id];
  world.routes.cancel(id);
  if (world.bodies.distanceTo(id, home.x, home.z) > home.radiusTiles) {
    const { x, z } = openSpotNear(world, home, home.radiusTiles);
    placeBody(world, id, x, z);
  }
  ai.state[id] = AiState.Calm;
  ai.deadline[id] = 0;
  fighters.hp[id] = fighters.maxHp[id];
  fighters.fightingUntil[id] = 0;
  setFlag(world, id, Flag.Enraged, false);
}
