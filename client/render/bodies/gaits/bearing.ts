import type { WeaponKind } from "../../../../shared/content/mod.ts";
import type { Pose } from "../figures/skeleton.ts";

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
export interface Bearing {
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
}

/** Adds a way of moving to a pose at rest. */
export type Gait = (pose: Pose, bearing: Readonly<Bearing>) => void;

/** One swing of an axe or a pick, which lands as it ends. */
export const GATHER_SWING_SECONDS = 0.7;
/** The ground that a person covers with one foot. */
export const FOOTSTEP_TILES = 1.3;
