import { Action, NOBODY } from "../../../shared/entity.ts";
import { headingOf, NO_HEADING } from "../../../shared/heading.ts";
import type { World } from "../world.ts";

/** Following a moving target to the last degree would cost 13 bytes a tick, and show nothing. */
const AIM_SLACK_STEPS = 6;

/**
 * Writes the first that applies: the point looked at, a melee mob's strike, the way it walks. A body
 * with none of them keeps the heading it has, which for a villager is the one it was given.
 */
export function chooseHeadings(world: World): void {
  const { bodies } = world;
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    const acting = bodies.action[id] === Action.Idle
      ? NO_HEADING
      : lookedAt(world, id) || bite(world, id);
    const walking = bodies.speed[id] > 0 ? bodies.walk[id] : NO_HEADING;
    bodies.heading[id] = acting || walking || bodies.heading[id];
  }
}

function lookedAt(world: World, id: number): number {
  const { x, z } = world.bodies;
  const node = world.playerById[id]?.node;
  if (node && world.bodies.action[id] !== Action.Strike) {
    return headingOf(node.x - x[id], node.z - z[id]);
  }
  const target = world.fighters.actionTarget[id];
  if (target === NOBODY || bite(world, id) !== NO_HEADING) return NO_HEADING;
  const exact = headingOf(x[target] - x[id], z[target] - z[id]);
  const steps = Math.abs(exact - world.bodies.heading[id]);
  return Math.min(steps, 255 - steps) <= AIM_SLACK_STEPS && world.bodies.heading[id] || exact;
}

/** A melee mob lunges to where its prey stood as the strike began, and doesn't turn after it. */
function bite(world: World, id: number): number {
  const striking = !world.playerById[id] && world.bodies.action[id] === Action.Strike;
  return striking ? world.ai.lunge[id] : NO_HEADING;
}
