/** Starting and stopping the action that a body shows. `landActions` completes it. */

import { Action, Flag, NOBODY } from "../../../shared/entity.ts";
import { notice, type ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { Intent, type Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { setFlag } from "./entities.ts";

export function beginAction(
  world: World,
  id: number,
  action: Action,
  ticks: number,
  target: number = NOBODY,
): void {
  world.bodies.action[id] = action;
  world.fighters.actionEndsAt[id] = world.tick + ticks;
  world.fighters.actionTarget[id] = target;
}

/** Whether the action fills a bar, and needs the player to stand still until it is full. */
function isActivity(action: Action): boolean {
  return action !== Action.Idle && action !== Action.Strike;
}

export function beginActivity(
  world: World,
  player: Player,
  action: Action,
  bar: Omit<ServerMessageOf<"activity">, "type">,
  target: number = NOBODY,
): void {
  world.routes.cancel(player.id);
  beginAction(world, player.id, action, bar.ticks, target);
  world.outbox.tell(player.id, { type: "activity", ...bar });
}

export function endAction(world: World, id: number): void {
  if (world.playerById[id] && isActivity(world.bodies.action[id])) {
    world.outbox.tell(id, { type: "activity", kind: "none", key: "", ticks: 0 });
  }
  world.bodies.action[id] = Action.Idle;
}

/** Stops whatever a player is doing before it lands, and gives back the mana of a skill. */
export function cancelAction(world: World, player: Player): void {
  const action = world.bodies.action[player.id];
  if (action === Action.Cast || action === Action.Recall) {
    world.outbox.tell(player.id, notice("interrupted"));
  }
  player.mana += player.skill?.mana ?? 0;
  player.skill = player.queuedSkill = undefined;
  endAction(world, player.id);
}

/** A strike that has begun still lands. */
export function cancelActivity(world: World, player: Player): void {
  if (isActivity(world.bodies.action[player.id])) cancelAction(world, player);
}

/** Makes a player stand still, with no intent. */
export function dropIntent(world: World, player: Player): void {
  cancelActivity(world, player);
  player.intent = Intent.None;
  player.approaching = false;
  player.node = undefined;
  world.routes.cancel(player.id);
}

export function markDead(world: World, id: number): void {
  const { fighters } = world;
  setFlag(world, id, Flag.Dead, true);
  endAction(world, id);
  world.routes.cancel(id);
  fighters.target[id] = fighters.fightingUntil[id] = 0;
  fighters.slowedUntil[id] = fighters.stunnedUntil[id] = 0;
}

/** The abilities that a mob has begun never land, and its pools dry up. */
export function cancelHazards({ hazards, outbox }: World, mob: number): void {
  const before = hazards.length;
  for (let place = hazards.length - 1; place >= 0; place--) {
    if (hazards[place].source === mob) hazards.splice(place, 1);
  }
  if (hazards.length < before) outbox.show(mob, { type: "broken", source: mob });
}
