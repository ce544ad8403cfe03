/**
 * GLSL that everything in the world shares. Light is worked out directly on display colours, so a
 * paint in full sun looks much like its hex code, and no pixel pays for a conversion.
 */

import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { FADE_GLSL } from "./fade.ts";
import { LAMP_MAP_TILES } from "./lamp_map.ts";
import { MURK_BLOCKS, SEA_TILES } from "./sea_level.ts";

/** For vertex shaders. */
export const WIND_GLSL = /* glsl */ `
uniform float uSeconds;
uniform float uWind, uStars;

// How far the wind pushes foliage at a place, about -1 to 1 on x and z.
vec3 windAt(vec3 world) {
  float gust = sin(uSeconds * 0.9 - world.x * 0.13 - world.z * 0.09);
  float flutter = sin(uSeconds * 2.3 + world.x * 0.7 + world.z * 0.9);
  return uWind * vec3(gust * 0.7 + flutter * 0.3, 0.0, gust * 0.4 - flutter * 0.25);
}
`;

/** For vertex shaders. */
export const SEAM_GLSL = /* glsl */ `
uniform float uPixelRadians;

// Where a long edge meets two short ones, rounding can leave a pixel to neither. Each rectangle
// therefore grows by a third of a pixel. outward: from its middle to this corner, were it 1 x 1.
vec4 projectSeamless(vec3 world, vec3 outward) {
  float overlap = 0.35 * uPixelRadians * distance(world, cameraPosition);
  return projectionMatrix * viewMatrix * vec4(world + outward * overlap, 1.0);
}
`;

/** For fragment shaders. */
export const LIGHT_GLSL = /* glsl */ `
uniform float uSeconds;
uniform vec3 uFocus;
uniform float uViewTiles, uLamps, uStars;
uniform vec3 uSunDirection, uDisc, uSunLight, uSkyLight, uBounceLight;
uniform vec3 uZenith, uHorizon, uSunGlow, uWhite, uShallowWater, uDeepWater;
uniform sampler2D uNoise, uLampMap;
uniform vec2 uLampCorner;
const float SEA_TILES = ${SEA_TILES.toFixed(4)};

float hashCell(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1173, 0.1379, 0.0991));
  mixed += dot(mixed, mixed.yzx + 27.17);
  return fract((mixed.x + mixed.y) * mixed.z);
}

// The sky in a direction, which is also the colour of the fog that way.
vec3 skyColour(vec3 direction) {
  float height = 1.0 - clamp(direction.y, 0.0, 1.0);
  height *= height;
  vec3 sky = mix(uZenith, uHorizon, height * height);
  float sunward = max(dot(direction, uDisc), 0.0);
  sunward *= sunward;
  // The moon's glow is narrower than the sun's, and neither shows while one gives way to the other.
  sunward *= mix(1.0, sunward * sunward * sunward, uStars) * smoothstep(-0.07, 0.05, uDisc.y);
  return mix(sky, max(sky, uSunGlow), sunward * sunward * 0.4);
}

// Haze grows with distance from the player. With no far land to show, it hides where the near ends.
float fogShare(vec3 world) {
  float reach = distance(world.xz, uFocus.xz) / uViewTiles;
#ifdef FAR_LAND
  reach = max(reach - 0.1, 0.0);
  return 0.8 * reach / (reach + 1.1);
#else
  return mix(0.3 * smoothstep(0.1, 0.9, reach), 1.0, smoothstep(0.55, 0.98, reach));
#endif
}

// A colour as it reaches the eye, through any water and through the air.
vec3 fogged(vec3 colour, vec3 world) {
  float murk = (SEA_TILES - world.y) / ${(MURK_BLOCKS / BLOCKS_PER_TILE).toFixed(4)};
  if (murk > 0.0) {
    vec3 water = mix(uShallowWater, uDeepWater, smoothstep(0.1, 1.0, murk));
    colour = mix(colour, water, mix(0.5, 1.0, smoothstep(0.0, 0.6, murk)));
  }
  return mix(colour, skyColour(normalize(world - cameraPosition)), fogShare(world));
}

#ifdef SHADOWS
uniform highp sampler2DShadow uShadowMap;
uniform mat4 uShadowMatrix;
// A shadow texel's side: in the map, and in tiles.
uniform vec2 uShadowTexel;
#endif

// The share of the sun that reaches a place.
float sunShare(vec3 world, vec3 normal) {
  float share = 1.0;
#ifdef SHADOWS
  vec3 at = (uShadowMatrix * vec4(world + normal * uShadowTexel.y * 1.6, 1.0)).xyz;
  at.z -= 0.0002;
  vec2 spread = uShadowTexel.x * vec2(0.8, 0.3);
  share = 0.25 * (
    texture(uShadowMap, at + vec3(spread.x, spread.y, 0.0)) +
    texture(uShadowMap, at + vec3(-spread.y, spread.x, 0.0)) +
    texture(uShadowMap, at + vec3(-spread.x, -spread.y, 0.0)) +
    texture(uShadowMap, at + vec3(spread.y, -spread.x, 0.0)));
  share = mix(share, 1.0, smoothstep(0.4, 0.5, distance(at.xy, vec2(0.5))));
#endif
#ifdef RICH
  float cloud = texture(uNoise, (world.xz - uSeconds * vec2(1.1, 0.5)) / 700.0).g;
  share *= 1.0 - 0.22 * smoothstep(0.66, 0.76, cloud);
#endif
  return share;
}

// What the lamps near a place add to its light.
vec3 lamplight(vec3 world) {
  vec4 pool = textureLod(uLampMap, (world.xz - uLampCorner) / ${LAMP_MAP_TILES}.0, 0.0);
  float apart = abs(world.y - 1.0 - pool.a * ${(255 / BLOCKS_PER_TILE).toFixed(4)});
  return pool.rgb * (1.0 - smoothstep(1.5, 6.0, apart)) * uLamps;
}

// openness: the corner light, 0 to 1. translucency: 1 for leaves, which glow from behind.
vec3 lit(vec3 albedo, vec3 world, vec3 normal, float openness, float translucency) {
  float facing = dot(normal, uSunDirection);
  float direct = sqrt(max(facing, 0.0)) * 0.88 * sunShare(world, normal);
  // Faces turned from the sun still differ from each other, or shapes would vanish in shadow.
  vec3 ambient = mix(uBounceLight, uSkyLight, normal.y * 0.4 + 0.6) * (0.98 + 0.1 * facing);
  ambient *= 1.0 - 0.06 * abs(normal.x);
  vec3 light = ambient + uSunLight * mix(direct, 1.0, 0.16 * translucency);
  vec3 colour = albedo * light;
  if (uLamps > 0.0) {
    // Moonlight drains colours. Lamps bring them back, as does a faint light round the player.
    vec3 lamps = lamplight(world);
    float near = 1.0 - smoothstep(1.0, 13.0, distance(world, uFocus));
    lamps += vec3(0.17, 0.15, 0.07) * near * uLamps * (1.0 - lamps.r);
    float tone = dot(albedo, vec3(0.3, 0.55, 0.15));
    // Dark things are lifted and snow is held back, or neither would keep its detail.
    vec3 pale = mix(albedo, vec3(tone), (0.1 + 0.45 * tone) * uStars) * (1.0 + (0.45 - 0.55 * tone) * uStars);
    colour = pale * light * (1.0 - 0.5 * lamps.r) + albedo * lamps * (1.3 - 0.65 * tone + 0.12 * normal.y + 0.08 * normal.z);
  }
  return colour * mix(vec3(0.52, 0.56, 0.66), vec3(1.0), openness);
}

${FADE_GLSL}
`;
