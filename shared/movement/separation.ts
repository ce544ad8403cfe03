/** How overlapping bodies are pushed apart. */

import { TICK_SECONDS, WALK_TILES_PER_SECOND } from "../constants.ts";
import { EntityKind } from "../entity.ts";

/** The share of an overlap that a body gives up in a tick. */
const STIFFNESS = 0.2;

/** A push is at most this share of a walk, so anybody can walk through any crowd. */
const MAX_SHARE_OF_WALK = 0.4;

/** A smaller push is ignored, so a standing crowd comes to rest and costs nothing on the wire. */
const MIN_PUSH_TILES = 0.02;

/** Whether one body makes another give way. Nothing moves a body of over twice its own width. */
export function pushes(
  kind: EntityKind,
  radiusTiles: number,
  pushedKind: EntityKind,
  pushedRadiusTiles: number,
): boolean {
  if (pushedRadiusTiles > 2 * radiusTiles) return false;
  if (pushedKind === EntityKind.Mob) return kind === EntityKind.Mob || kind === EntityKind.Player;
  return pushedKind === EntityKind.Player && kind === EntityKind.Player;
}

/**
 * How far a body gives way in one tick.
 *
 * @param overlapTiles The length of the vector sum of its overlaps.
 * @param walkTilesPerSecond Its own pace; 0 while it stands.
 */
export function pushTiles(overlapTiles: number, walkTilesPerSecond: number): number {
  const push = overlapTiles * STIFFNESS;
  if (push < MIN_PUSH_TILES) return 0;
  const pace = Math.min(walkTilesPerSecond || Infinity, WALK_TILES_PER_SECOND);
  return Math.min(push, pace * MAX_SHARE_OF_WALK * TICK_SECONDS);
}
