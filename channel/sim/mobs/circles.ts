/** Marking the circles of an ability on the ground. `landHazards` lands them. */

import { AOI_RADIUS, ticksOf } from "../../../shared/constants.ts";
import { type Ability, type Warning, warningOf } from "../../../shared/content/abilities.ts";
import { isHarmful } from "../combat/harm.ts";
import type { Hazard, World } from "../world.ts";
import { isPrey } from "./aggression.ts";

/** Of one use of an ability, however large the crowd. */
const MAX_CIRCLES = 24;

export function markCircles(
  world: World,
  source: number,
  ability: Ability,
  kind: Warning = warningOf(ability),
): void {
  const { bodies, outbox } = world;
  const { radiusTiles, safeTiles = 0, lingerSeconds = 0 } = ability;
  const ticks = ticksOf(ability.delaySeconds);
  for (const under of kind === "burst" ? [source] : centresOf(world, source, ability)) {
    const follows = ability.shared ? under : 0;
    const circle = { source, x: bodies.x[under], z: bodies.z[under], radiusTiles, follows };
    const landsAt = world.tick + ticks;
    queueHazard(world, { ...circle, ability, landsAt, repeats: Math.floor(lingerSeconds) });
    const type = isHarmful(ability) ? "telegraph" : "casting";
    outbox.show(source, { type, ...circle, ticks, kind, safeTiles, lingerSeconds });
  }
}

export function queueHazard({ hazards }: World, hazard: Hazard): void {
  hazards.splice(hazards.findLastIndex(({ landsAt }) => landsAt <= hazard.landsAt) + 1, 0, hazard);
}

function centresOf(world: World, mob: number, { at, count, leap }: Ability): number[] {
  if (at !== "players") return [at === "self" ? mob : world.fighters.target[mob]];
  const crowd = mob === world.boss && !leap ? world.bossCrowd : 1;
  const wanted = Math.min(MAX_CIRCLES, Math.floor(count * crowd));
  const candidates = world.players.map(({ id }) => id)
    .filter((id) => world.bodies.distance(mob, id) <= AOI_RADIUS / 2 && isPrey(world, mob, id));
  const victims: number[] = [];
  while (victims.length < wanted && candidates.length > 0) {
    victims.push(...candidates.splice(world.random.between(0, candidates.length - 1), 1));
  }
  return victims;
}
