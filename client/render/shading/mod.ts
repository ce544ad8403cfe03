/** The light that ground, props and bodies share. */

export { LIGHT_GLSL, WIND_GLSL } from "./light_glsl.ts";
export { type Look, LOOKS } from "./look.ts";
export { Shading, type VoxelMaterialOptions } from "./shading.ts";
export { SHADOW_LAYER, Shadows } from "./shadows.ts";
