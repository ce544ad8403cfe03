import type { Spot } from "../../shared/terrain/types.ts";
import type { Recipe } from "./synth.ts";

/** A sound that the game calls for. */
export interface Cue {
  readonly recipe: Recipe;
  /** Without a place it is for the player alone, and is played exactly as it was made. */
  readonly at?: Spot;
  /** It concerns the player, so no crowd may keep it from being heard. */
  readonly vital?: boolean;
  readonly reachTiles?: number;
  /** Multiplies its speed and pitch. */
  readonly rate?: number;
  readonly afterSeconds?: number;
}

export type Play = (cue: Cue) => void;

/** How far a sound carries. */
export const REACH_TILES = { step: 14, usual: 28, boss: 60 } as const;
