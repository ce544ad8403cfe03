/** A boss's telegraphed blows: a slam around itself and eruptions under its attackers, in turn. */

import { AOI_RADIUS, ticksOf } from "../../../shared/constants.ts";
import { Action, Flag } from "../../../shared/entity.ts";
import { isInside } from "../../../shared/rules/mod.ts";
import { strike } from "../combat/damage.ts";
import { beginAction } from "../entities/actions.ts";
import { hasFlag, isAlive, setFlag } from "../entities/entities.ts";
import type { World } from "../world.ts";
import { GIVE_UP_TICKS, isPrey } from "./aggression.ts";

/** Each warning leaves time to see it and walk out of its circle from the centre. */
const SLAM = { radiusTiles: 6, warningTicks: ticksOf(2) };
const ERUPTION = { radiusTiles: 3, warningTicks: ticksOf(1.5) };
const HAZARD_POWER = 4;

const FIRST_PHASE = { periodTicks: ticksOf(7), eruptions: 2 };
/** From half health. */
const SECOND_PHASE = { periodTicks: ticksOf(4.5), eruptions: 5 };

/** Returns whether it began a telegraphed blow, in which case it does nothing else this tick. */
export function useBossPowers(world: World, boss: number): boolean {
  const { fighters, ai, tick } = world;
  if (fighters.hp[boss] <= fighters.maxHp[boss] / 2 && !hasFlag(world, boss, Flag.Enraged)) {
    setFlag(world, boss, Flag.Enraged, true);
    world.outbox.show(boss, { type: "flourish", source: boss, kind: "enrage" });
  }
  if (ai.nextHazardAt > tick) return false;

  const phase = hasFlag(world, boss, Flag.Enraged) ? SECOND_PHASE : FIRST_PHASE;
  const shape = ai.hazardCount++ % 2 === 0 ? SLAM : ERUPTION;
  for (const id of shape === SLAM ? [boss] : pickVictims(world, boss, phase.eruptions)) {
    telegraph(world, boss, id, shape);
  }
  ai.nextHazardAt = tick + phase.periodTicks;
  // Standing still for this doesn't count towards giving up.
  ai.deadline[boss] = Math.min(ai.deadline[boss] + shape.warningTicks, tick + GIVE_UP_TICKS);
  world.routes.cancel(boss);
  beginAction(world, boss, Action.Cast, shape.warningTicks);
  return true;
}

export function landHazards(world: World): void {
  const { bodies, hazards } = world;
  while (hazards.length > 0 && hazards[0].landsAt <= world.tick) {
    const hazard = hazards.shift()!;
    if (!isAlive(world, hazard.source)) continue;
    for (const { id, unseen } of world.players) {
      if (unseen || !isAlive(world, id) || !isInside(hazard, bodies.x[id], bodies.z[id])) continue;
      strike(world, hazard.source, id, HAZARD_POWER);
    }
  }
}

function pickVictims(world: World, boss: number, count: number): number[] {
  const candidates = world.players.map(({ id }) => id)
    .filter((id) => world.bodies.distance(boss, id) <= AOI_RADIUS / 2 && isPrey(world, boss, id));
  const victims: number[] = [];
  while (victims.length < count && candidates.length > 0) {
    victims.push(...candidates.splice(world.random.between(0, candidates.length - 1), 1));
  }
  return victims;
}

function telegraph(world: World, source: number, under: number, shape: typeof SLAM): void {
  const circle = {
    source,
    x: world.bodies.x[under],
    z: world.bodies.z[under],
    radiusTiles: shape.radiusTiles,
  };
  world.hazards.push({ ...circle, landsAt: world.tick + shape.warningTicks });
  world.outbox.show(source, { type: "telegraph", ...circle, ticks: shape.warningTicks });
}
