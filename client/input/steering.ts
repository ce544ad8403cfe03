/** The two headings of an input: where to walk, and where to look. */

import { Action, Flag } from "../../shared/entity.ts";
import { headingOf, NO_HEADING } from "../../shared/heading.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import type { Game } from "../net/mod.ts";
import { isEnemy } from "./targeting.ts";

/** Each turn costs every viewer 13 bytes, so one of under about 6 degrees is not made. */
const IGNORED_STEPS = 4;
/** A pointer on the character itself gives no direction. */
const NEAREST_TILES = 0.75;

/** The heading of a push to the right and forward, as seen by a camera that looks along `yaw`. */
export function steer(right: number, forward: number, yaw: number): number {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return headingOf(forward * sin - right * cos, forward * cos + right * sin);
}

/** The heading towards the pointer, if the character is idle and has no enemy selected. */
export function aimAt(game: Game, pointed: Spot | undefined, lastAim: number): number {
  const { self, target, activity } = game;
  if (!self || !pointed || distanceBetween(self, pointed) < NEAREST_TILES) return NO_HEADING;
  const isBusy = self.vx !== 0 || self.vz !== 0 || self.action !== Action.Idle || activity ||
    self.flags & (Flag.Dead | Flag.Stunned) || isEnemy(self, target);
  if (isBusy) return NO_HEADING;
  const aim = headingOf(pointed.x - self.x, pointed.z - self.z);
  const steps = Math.abs(aim - lastAim);
  return lastAim !== NO_HEADING && Math.min(steps, 255 - steps) <= IGNORED_STEPS ? lastAim : aim;
}
