import { Bone, type Pose } from "../figures/skeleton.ts";
import type { Bearing, Gait } from "./bearing.ts";

const BLINK_EVERY_SECONDS = 3.7;
const BLINK_SECONDS = 0.14;

/** Writes a whole pose: a gait, and on top of it what every living thing does alike. */
export function animate(pose: Pose, gait: Gait, bearing: Bearing, flinch: number): void {
  const { stance, seconds } = bearing;
  pose.rest();
  // Eyes are set into a face. Just proud of it, they hide it, and it shows when they close.
  pose.shift(Bone.Eyes, 0, 0, 0.15);
  gait(pose, bearing);
  const blinking = stance === "idle" && seconds % BLINK_EVERY_SECONDS < BLINK_SECONDS;
  if (blinking || stance === "dead" || stance === "stunned") pose.stretch(Bone.Eyes, -0.75, 0);
  if (stance === "dead") return;
  if (stance === "stunned") {
    pose.turn(Bone.Root, Math.sin(seconds * 6) * 0.1, 0, Math.cos(seconds * 6) * 0.1);
  }
  pose.turn(Bone.Root, -0.22 * flinch).shift(Bone.Root, 0, 0, -2 * flinch)
    .stretch(Bone.Root, -0.12 * flinch);
}
