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
}

export type Play = (cue: Cue) => void;

/** How far a sound carries. */
export const REACH_TILES = { step: 14, usual: 28, boss: 60 } as const;

/** Within this a sound is at its loudest, and spreads over both ears. */
const NEAR_TILES = 4;
/** Nothing is in one ear alone, which is tiring on headphones. */
const WIDEST_PAN = 0.8;

/**
 * How a sound reaches a player whose camera looks along `yaw`: the ears are the character's, and
 * left and right are the screen's. Undefined beyond its reach.
 */
export function place(
  source: Spot,
  ears: Spot,
  yaw: number,
  reachTiles: number,
): { gain: number; pan: number } | undefined {
  const dx = source.x - ears.x, dz = source.z - ears.z;
  const awayTiles = Math.max(NEAR_TILES, Math.hypot(dx, dz));
  if (awayTiles >= reachTiles) return undefined;
  return {
    gain: ((reachTiles - awayTiles) / (reachTiles - NEAR_TILES)) ** 2,
    pan: (dz * Math.sin(yaw) - dx * Math.cos(yaw)) / awayTiles * WIDEST_PAN,
  };
}
