import type { WeaponKind } from "../../../../shared/content/mod.ts";
import { Bone, type Pose } from "../figures/skeleton.ts";

/** What a body is doing, besides walking. A `blow` is the instant after a wind-up or a cast. */
export type Stance =
  | "idle"
  | "windUp"
  | "blow"
  | "whirl"
  | "cast"
  | "gather"
  | "recall"
  | "cheer"
  | "wave"
  | "stunned"
  | "dead";

/** All that a pose depends on. */
export interface AnimState {
  stance: Stance;
  stanceSeconds: number;
  /** A clock of the body's own, so that a crowd doesn't breathe in step. */
  seconds: number;
  walkedTiles: number;
  /** 0 standing to 1 at a run. */
  pace: number;
  airborne: boolean;
  fighting: boolean;
  /** How it holds what it holds. Tools are held like blades. */
  hold: WeaponKind | undefined;
  /** Where it looks, from straight ahead. */
  glanceRadians: number;
  /** Of its figure. */
  flankVoxels: number;
  /** Undefined for all but a chest. */
  opened?: boolean;
}

/** Adds a way of moving to a pose at rest. */
export type Gait = (pose: Pose, anim: Readonly<AnimState>) => void;

/** One swing of an axe or a pick, which lands as it ends. */
export const GATHER_SWING_SECONDS = 0.7;
/** The ground that a person covers with one foot. */
export const FOOTSTEP_TILES = 1.3;

const BLINK_EVERY_SECONDS = 3.7;
const BLINK_SECONDS = 0.14;

/** Writes a whole pose: a gait, and on top of it what every living thing does alike. */
export function animate(pose: Pose, gait: Gait, anim: AnimState, flinch: number): void {
  const { stance, seconds } = anim;
  pose.rest();
  // Eyes stand just in front of the face, so that the face shows when they shrink in a blink.
  pose.shift(Bone.Eyes, 0, 0, 0.15);
  gait(pose, anim);
  const blinking = stance === "idle" && seconds % BLINK_EVERY_SECONDS < BLINK_SECONDS;
  if (blinking || stance === "dead" || stance === "stunned") pose.stretch(Bone.Eyes, -0.75, 0);
  if (stance === "dead") return;
  if (stance === "stunned") {
    pose.turn(Bone.Root, Math.sin(seconds * 6) * 0.1, 0, Math.cos(seconds * 6) * 0.1);
  }
  pose.turn(Bone.Root, -0.22 * flinch).shift(Bone.Root, 0, 0, -2 * flinch)
    .stretch(Bone.Root, -0.12 * flinch);
}
