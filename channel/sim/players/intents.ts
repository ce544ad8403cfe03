/** Walks players to what they picked, and has them talk, pick up or gather on arrival. */

import { ticksOf } from "../../../shared/constants.ts";
import { VILLAGER_ROLES } from "../../../shared/content/mod.ts";
import { CHEST } from "../../../shared/content/villagers.ts";
import { Action, NOBODY } from "../../../shared/entity.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import { attackRangeTiles, reachRefusal } from "../combat/reach.ts";
import { dropIntent } from "../entities/actions.ts";
import { isAlive } from "../entities/entities.ts";
import { openChest } from "../exploring/places.ts";
import { PICK_UP_RANGE_TILES, pickUp } from "../items/drops.ts";
import { beginSwing } from "../items/gathering.ts";
import { talkAboutQuests } from "../quests/offers.ts";
import type { World } from "../world.ts";
import { Intent, type Player } from "./player.ts";
import { deselect, SELECT_RANGE_TILES } from "./selection.ts";

const TALK_RANGE_TILES = 2.5;
/** A route stops this far inside a range, so that a nudge doesn't push one out of it. */
const MARGIN_TILES = 0.4;
/** How often the route to a moving enemy is planned again. */
const PURSUIT_PERIOD_TICKS = ticksOf(0.4);

export function followIntents(world: World): void {
  const { bodies, fighters } = world;
  for (const player of world.players) {
    const target = fighters.target[player.id];
    if (target !== NOBODY) {
      const lost = !isAlive(world, target) ||
        bodies.distance(player.id, target) > SELECT_RANGE_TILES;
      if (lost) deselect(world, player);
    }
    if (player.intent !== Intent.None && bodies.action[player.id] === Action.Idle) {
      run(world, player, target);
    }
  }
}

function run(world: World, player: Player, target: number): void {
  const { x, z } = world.bodies;
  switch (player.intent) {
    case Intent.Attack:
      if (player.approaching) approachEnemy(world, player, target);
      return;
    case Intent.Talk:
      if (walkTo(world, player, x[target], z[target], TALK_RANGE_TILES)) {
        talk(world, player, target);
      }
      return;
    case Intent.PickUp:
      if (walkTo(world, player, x[target], z[target], PICK_UP_RANGE_TILES)) {
        take(world, player, target);
      }
      return;
    case Intent.Gather: {
      const node = player.node!;
      if (walkTo(world, player, node.x, node.z, node.radiusTiles)) beginSwing(world, player, node);
    }
  }
}

/** Whether the player is there. A route that ends short of the place ends the intent. */
function walkTo(world: World, player: Player, x: number, z: number, rangeTiles: number): boolean {
  if (world.bodies.distanceTo(player.id, x, z) <= rangeTiles) return true;
  if (player.approaching) {
    player.approaching = false;
    world.routes.request(player.id, x, z, rangeTiles - MARGIN_TILES);
  } else if (!world.routes.isActive(player.id)) {
    dropIntent(world, player);
    world.outbox.tell(player.id, notice("unreachable"));
  }
  return false;
}

function approachEnemy(world: World, player: Player, target: number): void {
  const { bodies, routes } = world;
  const { id } = player;
  const walking = routes.isActive(id);
  // While standing, check only every third tick: `startAttacks` checks before each strike.
  if (!walking && !world.isTurnOf(id, 3)) return;
  const refusal = reachRefusal(world, player, target);
  if (!refusal) {
    if (walking) routes.cancel(id);
  } else if (!walking || world.isTurnOf(id, PURSUIT_PERIOD_TICKS)) {
    const stopTiles = Math.min(attackRangeTiles(world, player, target) - MARGIN_TILES, 1.5);
    routes.request(id, bodies.x[target], bodies.z[target], stopTiles);
  }
}

function talk(world: World, player: Player, villager: number): void {
  const role = VILLAGER_ROLES[world.fighters.species[villager]];
  dropIntent(world, player);
  if (role === CHEST) {
    const refusal = openChest(world, player, villager);
    return refusal && world.outbox.tell(player.id, refusal);
  }
  world.outbox.tell(player.id, { type: "dialog", id: villager, role });
  talkAboutQuests(world, player, role);
}

function take(world: World, player: Player, drop: number): void {
  dropIntent(world, player);
  const refusal = pickUp(world, player, drop);
  if (refusal) world.outbox.tell(player.id, notice(refusal));
}
