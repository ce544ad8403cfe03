/** Reads a world between two ticks, and changes nothing in it. */

import {
  MobState,
  type Portrait,
  PORTRAIT_UNITS_PER_TILE,
  type PortraitChase,
  type PortraitMob,
  type PortraitPlayer,
  type PortraitRoute,
} from "../../platform/portrait.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import { AiState } from "../sim/mobs/state.ts";
import { MAX_ENTITIES, type World } from "../sim/mod.ts";
import { Intent } from "../sim/players/player.ts";

const isAwake = new Uint8Array(MAX_ENTITIES);

function units(tiles: number): number {
  return Math.floor(tiles * PORTRAIT_UNITS_PER_TILE);
}

function isLivingFighter({ bodies }: World, id: number): boolean {
  const kind = bodies.kind[id];
  return (kind === EntityKind.Player || kind === EntityKind.Mob) && !(bodies.flags[id] & Flag.Dead);
}

/** Those on an islet are drawn at the dock, with ids that no entity of the island has. */
function drawPlayers({ players, bodies, fighters, expedition, home }: World): PortraitPlayer[] {
  const { dock } = home.terrain.layout;
  return players.map(({ id, characterId, faction, name }) => {
    const hpPercent = Math.ceil(100 * fighters.hp[id] / fighters.maxHp[id]);
    const { x, z } = expedition ? dock : { x: bodies.x[id], z: bodies.z[id] };
    const drawnId = expedition ? MAX_ENTITIES + characterId : id;
    return [drawnId, units(x), units(z), hpPercent, fighters.level[id], faction, name];
  });
}

function drawMobs(world: World): PortraitMob[] {
  const { bodies } = world;
  isAwake.fill(0);
  for (let index = 0; index < bodies.awakeCount; index++) isAwake[bodies.awake[index]] = 1;
  const mobs: PortraitMob[] = [];
  for (const id of world.mobs) {
    if (!isLivingFighter(world, id)) continue;
    const state = id === world.boss
      ? MobState.Boss
      : isAwake[id]
      ? MobState.Awake
      : MobState.Asleep;
    mobs.push([id, units(bodies.x[id]), units(bodies.z[id]), state]);
  }
  return mobs;
}

/** A target may be merely selected, or left over from a fight that is over. Neither is a chase. */
function drawChases(world: World): PortraitChase[] {
  const chases: PortraitChase[] = [];
  const add = (id: number): void => {
    const target = world.fighters.target[id];
    if (isLivingFighter(world, id) && isLivingFighter(world, target)) chases.push([id, target]);
  };
  for (const { id, intent, approaching } of world.players) {
    // One who has walked off keeps the intent, in case the target comes within range again.
    const isAfterIt = approaching || world.bodies.action[id] !== Action.Idle;
    if (intent === Intent.Attack && isAfterIt) add(id);
  }
  for (const id of world.mobs) if (world.ai.state[id] === AiState.Chasing) add(id);
  return chases;
}

function drawRoutes({ players, routes }: World): PortraitRoute[] {
  return players.filter(({ id }) => routes.isActive(id)).map(({ id }) => {
    const route: PortraitRoute = [id];
    for (const { x, z } of routes.waypoints(id)) route.push(units(x), units(z));
    return route;
  });
}

export function drawPortrait(world: World): Portrait {
  return {
    tick: world.tick,
    players: world.worlds.flatMap(drawPlayers),
    mobs: drawMobs(world),
    chases: drawChases(world),
    routes: drawRoutes(world),
  };
}
