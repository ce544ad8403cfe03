/** Selecting an entity, and the intent that follows from it. */

import { AOI_RADIUS } from "../../../shared/constants.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import { harmRefusal } from "../combat/damage.ts";
import { cancelActivity, dropIntent } from "../entities/actions.ts";
import { hasFlag, isAlive, setFlag } from "../entities/entities.ts";
import { isHiddenFrom } from "../items/drops.ts";
import type { World } from "../world.ts";
import { Intent, type Player } from "./player.ts";

/** As far as an entity stays in view. */
export const SELECT_RANGE_TILES = AOI_RADIUS + 4;

export function select(
  world: World,
  player: Player,
  { id }: ClientMessageOf<"target">,
): ServerMessage | void {
  const { bodies, fighters } = world;
  if (id === NOBODY || id === player.id) return deselect(world, player);
  if (!isAlive(world, id)) return notice("invalidTarget");
  if (bodies.distance(player.id, id) > SELECT_RANGE_TILES) return notice("tooFar");
  if (isHiddenFrom(world, id, player)) return notice("notYours");

  const intent = intentTowards(world, player, id);
  // A second click on one's enemy must not break a cast.
  if (id !== fighters.target[player.id] || intent !== player.intent) {
    if (intent !== Intent.None || player.intent !== Intent.None) dropIntent(world, player);
    else cancelActivity(world, player);
  }
  fighters.target[player.id] = id;
  player.intent = intent;
  player.approaching = intent !== Intent.None;

  const rival = world.playerById[id];
  if (!rival || rival.faction === player.faction || !hasFlag(world, player.id, Flag.Pvp)) return;
  const refusal = harmRefusal(world, player, id);
  // The rival stays selected, so this is no refusal.
  if (refusal) world.outbox.tell(player.id, notice(refusal));
}

export function deselect(world: World, player: Player): void {
  world.fighters.target[player.id] = NOBODY;
  if (player.intent === Intent.None || player.intent === Intent.Gather) return;
  // A route of the player's own choosing goes on.
  if (player.approaching) world.routes.cancel(player.id);
  player.intent = Intent.None;
  player.approaching = false;
}

export function setPvp(
  world: World,
  player: Player,
  { on }: ClientMessageOf<"setPvp">,
): ServerMessage | void {
  if (!on && hasFlag(world, player.id, Flag.Fighting)) return notice("inFight");
  setFlag(world, player.id, Flag.Pvp, on);
}

function intentTowards(world: World, player: Player, id: number): Intent {
  switch (world.bodies.kind[id]) {
    case EntityKind.Villager:
      return Intent.Talk;
    case EntityKind.Drop:
      return Intent.PickUp;
    case EntityKind.Mob:
      return Intent.Attack;
    default:
      return harmRefusal(world, player, id) ? Intent.None : Intent.Attack;
  }
}
