/** The light that ground, props and bodies share. */

export { fadedTiles } from "./fade.ts";
export { LIGHT_GLSL, SEAM_GLSL, WIND_GLSL } from "./light_glsl.ts";
export type { Pool } from "./lamp_map.ts";
export { FACTION_LIGHTS, type Look, lookOf, LOOKS } from "./look.ts";
export { darknessAt } from "./night.ts";
export { SEA_TILES } from "./sea_level.ts";
export { Shading, type VoxelMaterialOptions } from "./shading.ts";
export { SHADOW_LAYER, Shadows } from "./shadows.ts";
