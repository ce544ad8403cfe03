/** What staff can do in the world. A service has checked their role and written the audit log. */

import { NOBODY } from "../../../shared/entity.ts";
import type { Spot, ZoneKey } from "../../../shared/terrain/types.ts";
import { dropIntent } from "../entities/actions.ts";
import { placeBody } from "../motion/mod.ts";
import { type Player, PLAYER_RADIUS_TILES } from "../players/player.ts";
import type { World } from "../world.ts";

/** Where a player is. If it is not in this world, the rest is as last saved. */
export interface Whereabouts {
  readonly targetId: number;
  readonly zone: ZoneKey;
  readonly position: Spot | null;
}

/** An unseen player is in nobody's view, pushes nobody, and can neither fight nor gather. */
export function setUnseen(world: World, player: Player, on: boolean): void {
  const { bodies, fighters } = world;
  const { id } = player;
  player.unseen = on;
  world.reservedFor[id] = on ? player.characterId : 0;
  bodies.radiusTiles[id] = on ? 0 : PLAYER_RADIUS_TILES;
  world.outbox.tell(id, { type: "unseen", on });
  if (!on) return;
  dropIntent(world, player);
  for (const other of world.players) {
    if (fighters.target[other.id] === id) fighters.target[other.id] = NOBODY;
  }
}

/** False if the target is not in this channel. One on an islet is awaited at the dock. */
export function goToPlayer(world: World, player: Player, targetId: number): boolean {
  if (!world.home.worldOf(targetId)) return false;
  const { id } = world.playerByCharacter.get(targetId) ?? {};
  const { x, z } = id
    ? { x: world.bodies.x[id], z: world.bodies.z[id] }
    : world.terrain.layout.dock;
  dropIntent(world, player);
  placeBody(world, player.id, x, z);
  world.awakeIsStale = true;
  return true;
}
