import { Vector3 } from "three";
import { WALK_TILES_PER_SECOND } from "../../../shared/constants.ts";
import { Action, EntityKind, Flag } from "../../../shared/entity.ts";
import type { Entity } from "../../net/mod.ts";
import { type Appearance, appearanceOf, type Held, tool } from "./appearance.ts";
import { Pose } from "./figures/skeleton.ts";
import { animate, type AnimState, type Stance } from "./gaits/animate.ts";
import { TOOL_DESIGNS } from "./models/held.ts";
import { modelArrivals } from "./models/looks.ts";
import { easedShare, shortestArc } from "./motion/smoothing.ts";
import { type GroundAt, Track } from "./motion/track.ts";

/** The stances that an event starts, and for how many seconds each is held. */
export const GESTURES = { blow: 0.24, whirl: 0.45, cheer: 1.3, wave: 1.6 } as const;
export type Gesture = keyof typeof GESTURES;

const ACTION_STANCES: Readonly<Record<Action, Stance>> = {
  [Action.Idle]: "idle",
  [Action.Strike]: "windUp",
  [Action.Cast]: "cast",
  [Action.Chop]: "gather",
  [Action.Mine]: "gather",
  [Action.Recall]: "recall",
};

/** How quickly a pose turns into the next. A blow snaps; a wind-up and a fall take their time. */
const POSE_PER_SECOND: Partial<Record<Stance, number>> = { blow: 42, windUp: 11, dead: 9 };
const USUAL_POSE_PER_SECOND = 24;
const FADE_SECONDS = 0.3;
const FLINCH_SECONDS = 0.22;
const MAX_GLANCE_RADIANS = 1.1;

const AXE = tool(TOOL_DESIGNS.axe);
const PICK = tool(TOOL_DESIGNS.pick);
const wanted = new Pose();

/** One entity as it is drawn: where, in what pose and looking like what. */
export class Actor {
  readonly track: Track;
  readonly pose: Pose = new Pose();
  readonly anim: AnimState;
  /** Where the end of what it holds was last drawn. */
  readonly tip: Vector3 = new Vector3();
  appearance: Appearance;
  /** Rises to 1 as it comes into view, and falls to 0 once it has left. */
  presence = 0;
  leaving = false;
  /** 1 as it is struck, and soon 0 again. */
  flinch = 0;
  /** Whom it turns its head to. */
  watching: Actor | undefined;

  #dressedAs: number;
  #attiredAs: number;
  #gesture: Gesture = "blow";
  #gestureSecondsLeft = 0;

  constructor(readonly entity: Entity, groundAt: GroundAt) {
    this.track = new Track(entity, groundAt);
    this.appearance = appearanceOf(entity);
    this.#dressedAs = outfitOf(entity);
    this.#attiredAs = attireOf(entity);
    this.anim = {
      stance: this.#stance(),
      stanceSeconds: 0,
      seconds: entity.id * 1.618 % 20,
      walkedTiles: 0,
      pace: 0,
      airborne: false,
      fighting: false,
      hold: this.held?.hold,
      glanceRadians: 0,
      flankVoxels: this.appearance.figure.flankVoxels,
    };
    this.#approachPose(1);
  }

  get held(): Held | undefined {
    const { action } = this.entity;
    return action === Action.Chop ? AXE : action === Action.Mine ? PICK : this.appearance.held;
  }

  /** How high it stands just now. */
  get heightTiles(): number {
    return this.appearance.heightTiles * (this.has(Flag.Dead) ? 0.5 : 1);
  }

  get radiusTiles(): number {
    return this.appearance.radiusTiles;
  }

  has(flag: Flag): boolean {
    return (this.entity.flags & flag) !== 0;
  }

  /** Writes the point at a share of its height. */
  pointAt(share: number, out: Vector3): Vector3 {
    return out.set(this.track.x, this.track.y + this.heightTiles * share, this.track.z);
  }

  perform(gesture: Gesture): void {
    this.#gesture = gesture;
    this.#gestureSecondsLeft = GESTURES[gesture];
  }

  /** Goes straight to where and how the server has it. */
  catchUp(): void {
    this.track.snap(this.entity);
    this.presence = 1;
    this.flinch = this.#gestureSecondsLeft = 0;
  }

  advance(seconds: number, ownYaw?: number): void {
    if (this.#dressedAs !== outfitOf(this.entity) || this.#attiredAs !== attireOf(this.entity)) {
      this.#attiredAs = attireOf(this.entity);
      this.#dressedAs = outfitOf(this.entity);
      this.appearance = appearanceOf(this.entity);
      this.anim.flankVoxels = this.appearance.figure.flankVoxels;
    }
    this.track.advance(this.entity, seconds, this.has(Flag.Dead) ? undefined : ownYaw);
    this.presence = Math.min(1, this.presence + (this.leaving ? -seconds : seconds) / FADE_SECONDS);
    this.#updateAnimation(seconds);
    const rate = POSE_PER_SECOND[this.anim.stance] ?? USUAL_POSE_PER_SECOND;
    this.#approachPose(easedShare(rate, seconds));
    this.flinch = Math.max(0, this.flinch - seconds / FLINCH_SECONDS);
    this.#gestureSecondsLeft -= seconds;
  }

  #stance(): Stance {
    if (this.has(Flag.Dead)) return "dead";
    if (this.has(Flag.Stunned)) return "stunned";
    const acted = ACTION_STANCES[this.entity.action] ?? "idle";
    const urgent = this.#gesture === "blow" || this.#gesture === "whirl";
    return this.#gestureSecondsLeft > 0 && (urgent || acted === "idle") ? this.#gesture : acted;
  }

  #updateAnimation(seconds: number): void {
    const { anim, track } = this;
    const stance = this.#stance();
    anim.stanceSeconds = stance === anim.stance ? anim.stanceSeconds + seconds : 0;
    anim.stance = stance;
    anim.seconds += seconds * (this.has(Flag.Enraged) ? 1.8 : this.has(Flag.Slowed) ? 0.5 : 1);
    // A stroll takes short steps, not slow ones.
    const speed = seconds > 0 ? track.movedTiles / seconds / WALK_TILES_PER_SECOND : 0;
    anim.pace += (Math.min(1, Math.sqrt(speed)) - anim.pace) * easedShare(14, seconds);
    anim.walkedTiles += track.movedTiles / Math.max(0.5, anim.pace);
    anim.airborne = track.airborne;
    anim.fighting = this.has(Flag.Fighting);
    anim.hold = this.held?.hold;
    anim.glanceRadians += (this.#glance() - anim.glanceRadians) * easedShare(6, seconds);
  }

  #glance(): number {
    const { track, anim, watching } = this;
    if (watching) {
      const towards = Math.atan2(watching.track.x - track.x, watching.track.z - track.z);
      const arc = shortestArc(track.yaw, towards);
      if (Math.abs(arc) < 2 * MAX_GLANCE_RADIANS) {
        return Math.max(-MAX_GLANCE_RADIANS, Math.min(MAX_GLANCE_RADIANS, arc));
      }
    }
    const idling = !anim.fighting && anim.pace < 0.1 &&
      this.entity.kind !== EntityKind.Drop;
    return idling ? Math.trunc(Math.sin(anim.seconds * 0.45) * 1.15) * 0.55 : 0;
  }

  #approachPose(share: number): void {
    animate(wanted, this.appearance.figure.design.gait!, this.anim, this.flinch);
    this.pose.approach(wanted, share);
  }
}

function attireOf({ look, helm, charm }: Entity): number {
  return (look * 65_536 + helm) * 65_536 + charm;
}

/** This or `attireOf` changes whenever the appearance does. One number can't hold both. */
function outfitOf({ species, weapon, refine, faction }: Entity): number {
  return (((modelArrivals * 4 + faction) * 256 + refine) * 4096 + weapon) * 4096 + species;
}
