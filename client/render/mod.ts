/** Draws the game with three.js. */

export { QUALITY_NAMES, type QualityName } from "./quality.ts";
export type { Picked, View, ViewSettings, ViewStats } from "./types.ts";
export { createView, type ViewOptions } from "./view.ts";
