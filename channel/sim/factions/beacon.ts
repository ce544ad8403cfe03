/** Every half hour the factions contest the summit's beacon, by standing there with fights turned on. */

import { TICK_HZ, ticksOf } from "../../../shared/constants.ts";
import { Faction, Flag } from "../../../shared/entity.ts";
import type { ServerMessage } from "../../../shared/protocol/mod.ts";
import { areaOf, isInside } from "../../../shared/rules/mod.ts";
import { hasFlag, isAlive } from "../entities/entities.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";

export const BEACON_PERIOD_TICKS = ticksOf(30 * 60);
/** The last part of each period. */
export const CONTEST_TICKS = ticksOf(4 * 60);
/** For the faction that has more players there. */
const PERCENT_A_SECOND = 2;
/** Multiplies the experience and coins of the holders' kills. */
const BONUS = 1.1;

export function beaconBonus({ beacon }: World, { faction }: Player): number {
  return beacon.holder === faction ? BONUS : 1;
}

export function beaconMessage({ beacon, tick }: World): ServerMessage {
  const toEnd = BEACON_PERIOD_TICKS - tick % BEACON_PERIOD_TICKS;
  const ticks = beacon.contested
    ? toEnd
    : (toEnd - CONTEST_TICKS + BEACON_PERIOD_TICKS - 1) % BEACON_PERIOD_TICKS + 1;
  return { type: "beacon", ...beacon, seconds: Math.ceil(ticks / TICK_HZ) };
}

/** The first to a hundred takes it, or else whoever leads at the end. */
export function contestBeacon(world: World): void {
  const { beacon, tick } = world;
  if (tick % TICK_HZ !== 0) return;
  const sinceStart = tick % BEACON_PERIOD_TICKS;
  if (sinceStart === BEACON_PERIOD_TICKS - CONTEST_TICKS) {
    Object.assign(beacon, { holder: Faction.None, contested: true, tide: 0, ember: 0 });
  } else if (beacon.contested) {
    const lead = leadAtSummit(world);
    if (lead !== 0) beacon[lead > 0 ? "tide" : "ember"] += PERCENT_A_SECOND;
    const { tide, ember } = beacon;
    if (sinceStart === 0 || Math.max(tide, ember) >= 100) {
      beacon.contested = false;
      beacon.holder = tide === ember ? Faction.None : tide > ember ? Faction.Tide : Faction.Ember;
    } else if (lead === 0) return;
  } else return;
  world.outbox.announced.push(beaconMessage(world));
}

/** How many more of the Tide than of the Ember stand there. */
function leadAtSummit(world: World): number {
  const { x, z } = world.bodies;
  const summit = areaOf(world.terrain, "summit");
  return world.players
    .filter(({ id, unseen }) =>
      !unseen && isInside(summit, x[id], z[id]) && isAlive(world, id) &&
      hasFlag(world, id, Flag.Pvp)
    )
    .reduce((lead, { faction }) => lead + (faction === Faction.Tide ? 1 : -1), 0);
}
