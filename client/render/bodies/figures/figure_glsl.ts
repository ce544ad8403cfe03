import { LIGHT_GLSL } from "../../shading/mod.ts";
import { ATLAS_WIDTH, RUN_VERTICES } from "./atlas.ts";
import { Dye } from "./sculpt.ts";

/** An instance is one run of the atlas, posed by one row of `uPoses`. `position.x` counts up. */
export const FIGURE_VERTEX_GLSL = /* glsl */ `
uniform highp usampler2D uAtlas;
uniform highp sampler2D uPoses;
attribute vec2 runAndRow, gearAndGlow;
varying vec3 vWorld;
varying vec4 vCellAndLight;
flat varying vec3 vNormal;
flat varying vec4 vPaint, vFlash;
flat varying float vOpacity;

vec3 rgbOf(uint colour) {
  return vec3(uvec3(colour >> 16, colour >> 8, colour) & 255u) / 255.0;
}

vec4 posed(int texel) {
  return texelFetch(uPoses, ivec2(texel, int(runAndRow.y)), 0);
}

void main() {
  int at = int(runAndRow.x) * ${RUN_VERTICES} + int(position.x);
  uvec2 words = texelFetch(uAtlas, ivec2(at % ${ATLAS_WIDTH}, at / ${ATLAS_WIDTH}), 0).xy;
  vec3 cell = vec3(uvec3(words.x, words.x >> 8, words.x >> 16) & 255u);
  uint face = words.y >> 24 & 7u;
  vec3 facing = vec3(equal(uvec3(face >> 1), uvec3(0, 1, 2))) * (1.0 - 2.0 * float(face & 1u));
  int bone = 2 + 3 * int(words.x >> 24);
  mat3x4 placement = mat3x4(posed(bone), posed(bone + 1), posed(bone + 2));

  vec4 dyes = posed(0), finish = posed(1);
  vPaint = vec4(rgbOf(words.y), max(float(words.y >> 29 & 1u), dyes.z));
  if ((words.y >> 30 & 1u) == 1u) {
    bool isGear = (words.y & 3u) == ${Dye.Gear}u;
    vPaint.rgb *= rgbOf(uint(isGear ? gearAndGlow.x : dyes[words.y & 3u]));
    if (isGear) vPaint.a = max(vPaint.a, gearAndGlow.y);
  }
  vFlash = vec4(rgbOf(uint(finish.x)), finish.y);
  vOpacity = finish.z;
  vCellAndLight = vec4(cell - facing * 0.5, float(words.y >> 27 & 3u) / 3.0);
  vWorld = vec4(cell - 128.0, 1.0) * placement;
  vNormal = normalize(vec4(facing, 0.0) * placement);
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
`;

export const FIGURE_FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
varying vec3 vWorld;
varying vec4 vCellAndLight;
flat varying vec3 vNormal;
flat varying vec4 vPaint, vFlash;
flat varying float vOpacity;

void main() {
  vec3 albedo = vPaint.rgb;
#ifdef RICH
  float sharpness = clamp(1.5 - length(fwidth(vCellAndLight.xyz)), 0.0, 1.0);
  albedo *= 1.0 + (hashCell(floor(vCellAndLight.xyz)) - 0.5) * 0.05 * sharpness;
#endif
  float openness = 0.3 + 0.7 * clamp(vCellAndLight.w, 0.0, 1.0);
  // Shadows are looked up a little way out: the map is too coarse for a figure to shade itself.
  vec3 colour = lit(albedo, vWorld + uSunDirection * 0.35, vNormal, openness, 0.0);
  // A warm fill from the camera keeps a face readable in any shade.
  float faced = max(dot(vNormal, normalize(cameraPosition - vWorld)), 0.0);
  colour += albedo * max(1.0 - colour.g / max(albedo.g, 0.01), 0.0) * faced * vec3(0.55, 0.42, 0.25);
  colour = mix(colour, albedo * (1.06 + 0.12 * vNormal.y + 0.07 * vNormal.x), vPaint.a);
  gl_FragColor = vec4(fogged(mix(colour, vFlash.rgb, vFlash.a), vWorld), 1.0);
  if (vOpacity < dither()) discard;
}
`;
