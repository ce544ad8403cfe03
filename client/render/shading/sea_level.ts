import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { SEA_LEVEL_BLOCKS } from "../../../shared/terrain/mod.ts";

/** The water is drawn part of the way up the lowest dry block. */
export const SEA_TILES = (SEA_LEVEL_BLOCKS + 0.4) / BLOCKS_PER_TILE;

/** Nothing shows through this much water. */
export const MURK_BLOCKS = 9;
