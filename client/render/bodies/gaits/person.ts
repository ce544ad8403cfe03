/** How players and villagers move. */

import type { WeaponKind } from "../../../../shared/content/mod.ts";
import { Bone, type Pose } from "../figures/skeleton.ts";
import {
  type AnimState,
  FOOTSTEP_TILES,
  type Gait,
  GATHER_SWING_SECONDS,
  type Stance,
} from "./animate.ts";

const { Root, Body, Head, Tail, LeftArm, RightArm, LeftLeg, RightLeg, Grip } = Bone;

/** A head is carved large, to have voxels enough for a face. */
const HEAD_SHRINK = 0.14;

export const person: Gait = (pose, anim) => {
  pose.stretch(Head, -HEAD_SHRINK, -1);
  if (anim.stance !== "dead") walk(pose, anim);
  STANCES[anim.stance](pose, anim);
};

function strideOf({ walkedTiles, pace }: AnimState): number {
  return Math.sin(walkedTiles / FOOTSTEP_TILES * Math.PI) * pace;
}

function walk(pose: Pose, anim: AnimState): void {
  const { pace, seconds } = anim;
  pose.turn(Tail, 0.08 + pace * 0.75 + Math.sin(seconds * 9) * 0.14 * pace);
  if (anim.airborne) {
    pose.turn(LeftLeg, -0.9).turn(RightLeg, 0.6).arms(0, 0.8).turn(Tail, 0.5).stretch(Root, 0.06);
    return;
  }
  const stride = strideOf(anim);
  pose.turn(LeftLeg, stride * 1.15).turn(RightLeg, -stride * 1.15)
    .shift(Root, 0, Math.abs(stride) * 1.7, 0)
    .turn(Body, pace * 0.16, stride * 0.16).turn(Head, -pace * 0.12, -stride * 0.14)
    .shift(Body, 0, Math.sin(seconds * 2.2) * 0.22 - 0.2, 0);
}

/** Points the right arm, and what it holds, each by its pitch in the body's space. */
function wield(pose: Pose, armPitch: number, heldPitch: number, spread = 0.12): Pose {
  return pose.turn(RightArm, armPitch, 0, -spread)
    .turn(Grip, heldPitch - armPitch, 0, spread + 0.22);
}

function idle(pose: Pose, anim: AnimState): void {
  const stride = strideOf(anim);
  const breath = Math.sin(anim.seconds * 2.2) * 0.04;
  pose.turn(LeftArm, -stride * 1.1, 0, 0.14 + breath).turn(Head, -0.08, anim.glanceRadians);
  if (!anim.hold) pose.turn(RightArm, stride * 1.1, 0, -0.14 - breath);
  else if (anim.hold === "blade") wield(pose, -0.45 + stride * 0.5, 0.7 + stride * 0.4, 0.4);
  else wield(pose, -0.75 + stride * 0.35, 0.15 + anim.pace * 0.3, 0.45);
  // Edge on, a bow is only a stick.
  if (anim.hold === "bow") pose.shift(Grip, -2, 0, 0).turn(Grip, 0.15, -0.9);
  if (anim.fighting) {
    const planted = 1 - anim.pace;
    pose.turn(LeftLeg, -0.3 * planted).turn(RightLeg, 0.3 * planted).turn(LeftArm, -0.5 * planted)
      .shift(Body, 0, (Math.sin(anim.seconds * 6) * 0.3 - 0.4) * planted, 0);
  }
}

/** The bow is held well out and canted, to show past a large head and from above. */
function aim(pose: Pose, drawn: number): Pose {
  return pose.turn(Body, -0.14 * drawn, 0.85).turn(Head, 0, -0.8).legs(0, 0.18)
    .turn(RightArm, -1.57, -0.8).shift(RightArm, -2, -1, 2.5)
    .turn(Grip, 0.75, 1.57, -1.57).shift(Grip, 0, -2.5, 0)
    .turn(LeftArm, -1.5, -1.3 + (1 - drawn) * 2.2);
}

const WIND_UPS: Readonly<Record<WeaponKind, (pose: Pose) => Pose>> = {
  blade: (pose) =>
    wield(pose, -2.6, -0.55, 0.85).turn(Body, -0.15, -0.6).turn(Head, 0.1, 0.5)
      .turn(LeftArm, -0.9, 0, 0.3),
  bow: (pose) => aim(pose, 1),
  staff: (pose) =>
    wield(pose, -2.1, -0.45, 0.5).turn(Body, -0.15, -0.4).turn(Head, 0, 0.35).turn(LeftArm, -1.2),
};

const BLOWS: Readonly<Record<WeaponKind, (pose: Pose) => Pose>> = {
  blade: (pose) =>
    wield(pose, -0.8, 1.75, 0).turn(Body, 0.3, 0.7).turn(Head, -0.2, -0.55)
      .turn(LeftArm, 0.8, 0, 0.4).shift(Root, 0, 0, 4).turn(RightLeg, -0.5).turn(LeftLeg, 0.6),
  bow: (pose) => aim(pose, 0).shift(Root, 0, 0, -2).turn(RightArm, -0.25),
  staff: (pose) =>
    wield(pose, -1.4, 1, 0).turn(Body, 0.2, 0.5).turn(Head, -0.15, -0.45)
      .turn(LeftArm, 0.7, 0, 0.4).shift(Root, 0, 0, 2),
};

function cast(pose: Pose, { hold, seconds }: AnimState): void {
  if (hold === "bow") aim(pose, 1).turn(Body, -0.12).legs(0, 0.15);
  else {
    wield(pose, -2 + Math.sin(seconds * 9) * 0.12, 0.15, 0.55).turn(Head, -0.25).turn(Tail, 0.5)
      .turn(LeftArm, -1.7 + Math.cos(seconds * 9) * 0.2, 0, 0.6).shift(Root, 0, 1.2, 0);
  }
}

/** A slow lift and a quick fall. */
function gather(pose: Pose, { stanceSeconds }: AnimState): void {
  const phase = stanceSeconds / GATHER_SWING_SECONDS % 1;
  const lift = phase < 0.8 ? Math.max(0, phase - 0.15) / 0.65 : Math.max(0, 0.92 - phase) / 0.12;
  wield(pose, -1 - lift * 1.6, 1.35 - lift * 1.8, lift * 0.8)
    .turn(LeftArm, -0.9 - lift * 0.7, -0.5).turn(Body, 0.3 - lift * 0.5, 0.35 - lift * 0.7)
    .turn(LeftLeg, -0.3).turn(RightLeg, 0.3);
}

const STANCES: Readonly<Record<Stance, Gait>> = {
  idle,
  cast,
  gather,
  windUp: (pose, { hold }) => WIND_UPS[hold ?? "blade"](pose),
  blow: (pose, { hold }) => BLOWS[hold ?? "blade"](pose),
  whirl: (pose) => pose.arms(0, 1.4).turn(Grip, 2.9).turn(Tail, 1.2).shift(Root, 0, 2, 0),
  recall: (pose, { seconds, stanceSeconds }) =>
    pose.arms(-0.2, 1).turn(Grip, 0.3, 0, 1.1).turn(Head, -0.3).legs(0.25)
      .stretch(Bone.Eyes, -0.7, 0)
      .shift(Root, 0, Math.min(5, stanceSeconds * 3) + Math.sin(seconds * 3), 0),
  cheer: (pose, { stanceSeconds }) =>
    wield(pose, -2.7, 0, 0.6).turn(LeftArm, -2.7, 0, 0.6).turn(Head, -0.3)
      .shift(Root, 0, Math.abs(Math.sin(stanceSeconds * 7)) * 5, 0),
  wave: (pose, anim) => {
    idle(pose, anim);
    pose.turn(LeftArm, -0.3, 0, 2 + Math.sin(anim.seconds * 11) * 0.4).turn(Head, 0, 0, 0.12);
  },
  stunned: (pose) => wield(pose, 0, 1.7).turn(Body, 0.25).turn(Head, 0.3),
  dead: (pose) =>
    pose.turn(Root, -1.52).shift(Root, 0, 4, 8).arms(0, 1.1).legs(-0.1, 0.3).turn(Head, 0.15, 0.4),
};
