/** How mobs and drops move. */

import type { Looks } from "../../../../shared/content/looks.ts";
import { Bone, type Pose } from "../figures/skeleton.ts";
import type { AnimState, Gait } from "./animate.ts";

const { Root, Body, Head, Tail, LeftArm, RightArm, LeftLeg, RightLeg } = Bone;

/** The place in a cycle of two steps, in radians. Short steps keep a stroll from gliding. */
function cycleOf({ walkedTiles }: AnimState, cycleTiles: number): number {
  return walkedTiles / cycleTiles * 2 * Math.PI;
}

function isWindingUp({ stance }: AnimState): boolean {
  return stance === "windUp" || stance === "cast";
}

function fallOnSide(pose: Pose, { flankVoxels }: AnimState): void {
  pose.turn(Root, 0, 0, 1.5).shift(Root, flankVoxels, flankVoxels, 0).arms(-0.4).legs(0.4);
}

export function fourLegged(cycleTiles: number): Gait {
  return (pose, anim) => {
    const { stance, seconds, pace, fighting } = anim;
    if (stance === "dead") return fallOnSide(pose, anim);
    const cycle = cycleOf(anim, cycleTiles);
    const stride = Math.sin(cycle) * pace * 0.95;
    pose.turn(LeftArm, stride).turn(RightArm, -stride).turn(LeftLeg, -stride).turn(RightLeg, stride)
      .shift(Root, 0, Math.abs(stride) * 1.2, 0).turn(Body, Math.cos(cycle * 2) * 0.04 * pace)
      .stretch(Body, Math.sin(seconds * 2.4) * 0.015)
      .turn(Tail, pace * 0.3, Math.sin(seconds * (fighting ? 11 : 4)) * 0.35);
    if (isWindingUp(anim)) {
      pose.turn(Body, -0.35).shift(Root, 0, 0, -2.5).arms(-0.7).turn(Head, 0.1);
    } else if (stance === "blow") {
      pose.turn(Body, 0.15).shift(Root, 0, 1, 7).arms(-0.7).legs(0.8).turn(Head, 0.25);
    } else if (!fighting) {
      const grazing = Math.max(0, Math.sin(seconds * 0.5) * 4 - 3) * (1 - pace);
      pose.turn(Head, grazing * (0.4 + Math.sin(seconds * 9) * 0.06), anim.glanceRadians * 0.6);
    }
  };
}

/** Heavy and upright: it rolls as it walks, and strikes with both fists. */
export function lumbering(cycleTiles: number): Gait {
  return (pose, anim) => {
    const { stance, seconds, pace } = anim;
    if (stance === "dead") {
      pose.turn(Root, -1.5).shift(Root, 0, anim.flankVoxels * 0.5, 6).arms(0, 0.9).legs(0, 0.25);
      return;
    }
    const stride = Math.sin(cycleOf(anim, cycleTiles)) * pace;
    const breath = Math.sin(seconds * 1.6);
    pose.turn(LeftLeg, stride * 0.7).turn(RightLeg, -stride * 0.7).turn(Root, 0, 0, stride * 0.13)
      .shift(Body, 0, breath * 0.3 - 0.3, 0).turn(Tail, 0, stride * 0.4, breath * 0.03);
    if (isWindingUp(anim)) pose.arms(-2.7, 0.3).turn(Body, -0.25).stretch(Root, 0.06);
    else if (stance === "blow") pose.arms(-1.25, -0.15).turn(Body, 0.55).shift(Root, 0, 0, 3);
    else {
      pose.arms(0, 0.12 + breath * 0.04).turn(LeftArm, -stride * 0.6).turn(RightArm, stride * 0.6)
        .turn(Head, 0, anim.glanceRadians * 0.4);
    }
  };
}

export const hopping: Gait = (pose, anim) => {
  const { stance, seconds, pace } = anim;
  if (stance === "dead") return void pose.stretch(Root, -0.72, 0.6);
  const hop = Math.abs(Math.sin(cycleOf(anim, 2.6)));
  const eagerness = Math.min(1, pace * 2);
  pose.shift(Root, 0, hop * 6 * eagerness, 0)
    .stretch(Root, (hop - 0.55) * 0.45 * eagerness + Math.sin(seconds * 3.4) * 0.06)
    .turn(Tail, (hop - 0.5) * eagerness * 0.5, 0, Math.sin(seconds * 2.6) * 0.12)
    .arms(0, 0.3 + hop * eagerness);
  if (isWindingUp(anim)) pose.stretch(Root, -0.35).turn(Root, -0.2);
  else if (stance === "blow") pose.stretch(Root, 0.25).turn(Root, 0.45).shift(Root, 0, 3, 5);
};

/** Low and many-legged. Its arms are its claws, and its tail stings. */
export const scuttling: Gait = (pose, anim) => {
  const { stance, seconds, pace } = anim;
  if (stance === "dead") {
    pose.turn(Root, 0, 0, 3.1).shift(Root, 0, 10, 0).turn(Tail, -1.5)
      .legs(0, Math.sin(seconds * 14) * 0.12);
    return;
  }
  const stride = Math.sin(cycleOf(anim, 1)) * Math.min(1, pace * 2);
  const flex = Math.sin(seconds * 2.5) * 0.12;
  pose.turn(LeftLeg, 0, stride * 0.3, stride * 0.15).turn(RightLeg, 0, stride * 0.3, stride * 0.15)
    .turn(Body, 0, -stride * 0.05).turn(Tail, flex * 0.6, 0, stride * 0.08)
    .turn(LeftArm, 0, flex).turn(RightArm, 0, -flex).turn(Head, flex * 0.4);
  if (isWindingUp(anim)) pose.turn(Body, -0.25).turn(Tail, -0.35).arms(-0.6).turn(Head, 0.5);
  else if (stance === "blow") pose.turn(Tail, 0.85).turn(Head, -0.5).shift(Root, 0, 0, 5);
};

/** Its body is the raised neck, and its root the coil. */
export const slithering: Gait = (pose, anim) => {
  const { stance, seconds, pace } = anim;
  if (stance === "dead") return void pose.turn(Body, 1.45, 0.5).turn(Head, -1.2);
  const wave = Math.sin(cycleOf(anim, 1.8)) * pace;
  const sway = Math.sin(seconds * 2) * 0.14;
  pose.turn(Root, 0, wave * 0.35).turn(Body, pace * 0.25, -wave * 0.35, sway)
    .turn(Head, -pace * 0.25, 0, -sway).turn(Tail, 0, Math.sin(seconds * 7) * 0.2);
  if (isWindingUp(anim)) pose.turn(Body, -0.45).turn(Head, 0.3).stretch(Body, 0.12, -1);
  else if (stance === "blow") pose.turn(Body, 0.75).turn(Head, -0.7);
};

export const floating: Gait = (pose, anim) => {
  const { stance, seconds, pace } = anim;
  if (stance === "dead") return void pose.stretch(Root, -0.75, 0.1);
  pose.shift(Body, 0, Math.sin(seconds * 2.4) * 1.5, 0).turn(Body, pace * 0.35)
    .turn(Tail, pace * 0.5 + Math.sin(seconds * 4) * 0.2, 0, Math.cos(seconds * 3) * 0.25)
    .stretch(Head, Math.sin(seconds * 8) * 0.04).arms(Math.sin(seconds * 3) * 0.3, 0.2);
  if (isWindingUp(anim)) pose.arms(-2.2, 0.4).stretch(Body, 0.2, -1);
  else if (stance === "blow") pose.arms(-1.3).turn(Body, 0.4).shift(Root, 0, 0, 3);
};

/** For a model with no joints: all of it hops, rocks or hovers, and it leans into a blow. */
export function rigid(manner: NonNullable<Looks["gait"]>, heightVoxels: number): Gait {
  const unit = heightVoxels / 12;
  return (pose, anim) => {
    const { stance, seconds, pace } = anim;
    if (stance === "dead") return fallOnSide(pose, anim);
    const stride = Math.sin(cycleOf(anim, manner === "hop" ? 2.6 : 1.5)) * Math.min(1, pace * 2);
    pose.stretch(Root, Math.sin(seconds * 2.6) * 0.03);
    if (manner === "hop") {
      pose.shift(Root, 0, Math.abs(stride) * 5 * unit, 0).stretch(Root, Math.abs(stride) * 0.15);
    } else if (manner === "walk") {
      pose.turn(Root, 0, stride * 0.08, stride * 0.1).shift(
        Root,
        0,
        Math.abs(stride) * 0.7 * unit,
        0,
      );
    } else {pose.shift(Root, 0, (6 + Math.sin(seconds * 2.4) * 1.5) * unit, 0).turn(
        Root,
        pace * 0.25,
      );}
    if (isWindingUp(anim)) pose.stretch(Root, -0.2).turn(Root, -0.25);
    else if (stance === "blow") {
      pose.stretch(Root, 0.12).turn(Root, 0.35).shift(Root, 0, unit, 4 * unit);
    }
  };
}

/** A chest stands still. Its head is its lid. */
export const hinged: Gait = (pose, { opened }) => pose.turn(Head, opened ? -1.85 : 0);

/** A drop leaps out, then hangs and turns. */
export const bobbing: Gait = (pose, { seconds, stanceSeconds }) => {
  const leap = Math.sin(Math.min(1, stanceSeconds / 0.5) * Math.PI) * 12;
  pose.shift(Root, 0, 4 + Math.sin(seconds * 2.6) * 1.3 + leap, 0).turn(Root, 0, seconds * 1.4);
};
