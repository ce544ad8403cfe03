import { AUTO_ATTACKS } from "../../../shared/content/mod.ts";
import type { NoticeCode } from "../../../shared/protocol/mod.ts";
import { weaponKindOf } from "../../../shared/rules/mod.ts";
import { isAlive } from "../entities/entities.ts";
import { isInVillage } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";

/** A blow that has begun still lands on one who has since stepped this far out of range. */
export const IMPACT_SLACK_TILES = 1.5;

/** From the player's centre to the target's, so a large body is reached from farther away. */
export function attackRangeTiles(world: World, player: Player, target: number): number {
  return AUTO_ATTACKS[weaponKindOf(player.equipment)].rangeTiles + world.bodies.radiusTiles[target];
}

/** The player and its party, as far as they are alive and near. */
export function alliesOf(world: World, player: Player, radiusTiles: number): Player[] {
  return (player.party?.members ?? [player])
    .filter(({ id }) => isAlive(world, id) && world.bodies.distance(player.id, id) <= radiusTiles);
}

export function canSee(world: World, id: number, other: number): boolean {
  const { x, z } = world.bodies;
  return world.land.hasSight(x[id], z[id], x[other], z[other]);
}

export function reachRefusal(
  world: World,
  player: Player,
  target: number,
  slackTiles = 0,
): NoticeCode | undefined {
  const rangeTiles = attackRangeTiles(world, player, target) + slackTiles;
  if (world.bodies.distance(player.id, target) > rangeTiles) return "tooFar";
  // Mobs don't follow into the village, so nothing is struck from there either.
  if (isInVillage(world, player.id)) return "safeArea";
  if (!canSee(world, player.id, target)) return "noSight";
}
