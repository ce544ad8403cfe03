import { TICK_HZ } from "../../../shared/constants.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { modifiersOf } from "../../../shared/rules/mod.ts";
import type { World } from "../world.ts";
import type { Expedition } from "./state.ts";

/** For each encounter but the boss's. */
export const WAVES = 3;

export function secondsOf({ tick }: World, { beganAt, endedAt }: Expedition): number {
  return Math.floor(((endedAt ?? tick) - (beganAt ?? endedAt ?? tick)) / TICK_HZ);
}

export function reportOf(world: World, expedition: Expedition): ServerMessageOf<"expedition"> {
  const { tier, daily, day, state, stage, wave, lives } = expedition;
  const stages = world.expedition ? world.terrain.layout.camps.length + 1 : 0;
  return {
    ...{ type: "expedition", tier, daily, state, stage, stages, wave, lives },
    waves: stage < stages - 1 ? WAVES : 1,
    seconds: secondsOf(world, expedition),
    modifiers: modifiersOf(tier, day).map(({ key }) => key),
  };
}
