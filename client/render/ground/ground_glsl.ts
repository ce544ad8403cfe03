import { Color } from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { FACTION_LIGHTS, LIGHT_GLSL, SEAM_GLSL } from "../shading/mod.ts";
import { SurfacePattern } from "./palette.ts";
import { PAGE_QUADS, TEXTURE_WIDTH } from "./quad_store.ts";
import { Face, FACE_SHIFT, LIP, ROW_SHIFT } from "./quads.ts";

export const BLOCK_GLSL = /* glsl */ `
const float BLOCK_TILES = ${(1 / BLOCKS_PER_TILE).toFixed(4)};
`;

/** Reads the rectangle that a `PageBatch`'s vertex belongs to. */
export const QUAD_GLSL = /* glsl */ `
uniform highp usampler2D uQuads;
attribute vec3 page;

uvec4 readQuad() {
  int at = int(page.x) * ${PAGE_QUADS} + int(position.z);
  return texelFetch(uQuads, ivec2(at % ${TEXTURE_WIDTH}, at / ${TEXTURE_WIDTH}), 0);
}

vec2 columnOf(uvec4 quad) {
  return vec2(quad.x & 31u, quad.x >> ${ROW_SHIFT} & 31u);
}
`;

const FAR_LAND_START_GLSL = "uViewTiles - 8.0";

const [, TIDE_GLSL, EMBER_GLSL] = FACTION_LIGHTS
  .map((hex) => `vec3(${new Color(hex).toArray().join()})`);

const VARYINGS = /* glsl */ `
varying vec3 vWorld;
varying vec2 vAcross;
// Two opposite corners, just inside the rectangle.
flat varying vec3 vLowest, vHighest;
flat varying vec3 vNormal;
flat varying vec4 vCorners, vTop, vSide;
`;

export const GROUND_VERTEX_GLSL = /* glsl */ `
${BLOCK_GLSL}
${QUAD_GLSL}
${VARYINGS}
uniform sampler2D uPalette;
uniform float uColumnTiles, uViewTiles;
uniform vec3 uFocus;
${SEAM_GLSL}

void main() {
  uvec4 quad = readQuad();
  uint face = quad.x >> ${FACE_SHIFT} & 7u;
  vec2 size = vec2(quad.z & 255u, quad.z >> 8);
  bool top = face == ${Face.Top}u;
  vNormal = vec3(
    float(face == ${Face.PlusX}u) - float(face == ${Face.MinusX}u),
    float(top),
    float(face == ${Face.PlusZ}u) - float(face == ${Face.MinusZ}u));
  vec3 alongU = vNormal.x == 0.0 ? vec3(1, 0, 0) : vec3(0, 0, 1);
  vec3 alongV = top ? vec3(0, 0, 1) : vec3(0, 1, 0);
  vAcross = position.xy;
  if (dot(cross(alongU, alongV), vNormal) < 0.0) vAcross.x = 1.0 - vAcross.x;

  vec3 block = vec3(columnOf(quad), quad.y & 255u).xzy + max(vNormal, 0.0);
  vec3 blockTiles = vec3(uColumnTiles, BLOCK_TILES, uColumnTiles);
  vec3 origin = vec3(page.y, 0.0, page.z) + block * blockTiles;
  vec3 sideU = alongU * size.x * blockTiles, sideV = alongV * size.y * blockTiles;
  vWorld = origin + sideU * vAcross.x + sideV * vAcross.y;
  vec3 inset = (alongU + alongV) * 0.002;
  vLowest = origin + inset;
  vHighest = origin + sideU + sideV - inset;

  vec3 outward = alongU * (vAcross.x - 0.5) + alongV * (vAcross.y - 0.5);
  gl_Position = projectSeamless(vWorld, outward * min(size.x, 1.0));
#ifdef BEYOND_VIEW
  // A rectangle of which every pixel would be discarded is not drawn.
  vec2 farthest = max(abs(vLowest.xz - uFocus.xz), abs(vHighest.xz - uFocus.xz));
  if (length(farthest) < ${FAR_LAND_START_GLSL}) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
#endif

  vCorners = vec4(quad.w & 3u, quad.w >> 2 & 3u, quad.w >> 4 & 3u, quad.w >> 6) / 3.0;
  vTop = texelFetch(uPalette, ivec2(quad.y >> 8, 0), 0);
  vSide = vec4(texelFetch(uPalette, ivec2(quad.y >> 8, 1), 0).rgb, (quad.x & ${LIP}u) != 0u);
}
`;

export const GROUND_FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
${BLOCK_GLSL}
${VARYINGS}

// How much lighter or darker a place is: x for its whole block, stone or plank, and y for what is
// finer than that, such as the joints.
vec2 grainAt(vec3 blocks, int pattern) {
  vec3 crumb = floor(blocks * 2.0) + 11.0;
  if (pattern < ${SurfacePattern.Flagstones}) {
    vec2 grain = vec2(hashCell(floor(blocks)), hashCell(crumb)) - 0.5;
    if (pattern == ${SurfacePattern.Rough}) return grain * vec2(0.07, 0.05);
    // The wind leaves ripples in sand and snow.
    vec4 drift = textureLod(uNoise, crumb.xz / 700.0, 0.0);
    float ripple = step(0.7, fract((crumb.x + crumb.z * 2.0) / 17.0 + drift.r * 4.0));
    return grain * vec2(0.03, 0.02) - vec2(0.0, ripple * smoothstep(0.35, 0.6, drift.a) * 0.05);
  }
  vec2 laid = vNormal.y > 0.0 ? blocks.xz : vec2(blocks.x + blocks.z, blocks.y);
  if (pattern == ${SurfacePattern.Planks} && vNormal.y == 0.0) laid = laid.yx;
  float span = pattern == ${SurfacePattern.Planks} ? 6.0 : 1.5;
  laid.x = (laid.x + floor(hashCell(vec3(floor(laid.y), 1.0, 2.0)) * 12.0) * 0.5) / span;
  vec2 inside = fract(laid) * vec2(span, 1.0);
  float joint = step(min(inside.x, inside.y), 0.125);
  return vec2((hashCell(vec3(floor(laid), 3.0)) - 0.5) * 0.12, hashCell(crumb) * 0.04 - joint * 0.13);
}

vec3 albedoAt(vec3 blocks) {
  float capped = max(vNormal.y, vSide.a);
#ifdef RICH
  int pattern = int(vTop.a * 255.0 + 0.5);
  float blur = length(fwidth(vWorld)) / BLOCK_TILES;
  // The top's colour hangs raggedly over the highest block's side.
  float ragged = step(0.5, hashCell(floor(vec3(blocks.xz * 4.0, 7.0))));
  float hang = pattern < ${SurfacePattern.Flagstones} ? 0.5 + 0.25 * ragged : 0.375;
  capped *= max(vNormal.y, mix(step(1.0 - hang, fract(blocks.y)), 0.8, smoothstep(0.1, 0.5, blur)));
  vec3 albedo = mix(vSide.rgb, vTop.rgb, capped);
  // Under its deck, a pier is piles with darkness between.
  if (pattern == ${SurfacePattern.Planks} && vNormal.y + vSide.a == 0.0) {
    albedo *= mod(floor(blocks.x) + floor(blocks.z), 3.0) == 0.0 ? vec3(1.0) : vec3(0.3, 0.4, 0.6);
  }
  // Broad drifts of warmer and cooler tone, strongest in what is green.
  vec4 noise = textureLod(uNoise, floor(blocks.xz) / 640.0, 0.0);
  float green = clamp((albedo.g - max(albedo.r, albedo.b)) * 6.0, 0.0, 1.0);
  albedo *= 1.0 + (noise.r + noise.a - 1.0) * mix(vec3(0.05), vec3(0.3, 0.11, -0.05), green);
  float stratum = hashCell(vec3(floor((floor(blocks.y) + noise.a * 9.0) * 0.5), 3.0, 5.0)) - 0.5;
  albedo *= 1.0 + stratum * vec3(0.2, 0.17, 0.12) * (1.0 - capped);
  // Seen from above, a step down shows no side: only its tone tells one level from the next.
  albedo *= 1.0 + (mod(floor(blocks.y), 2.0) - 0.5) * 0.05 * clamp(1.2 - blur * 0.5, 0.0, 1.0);
  // Detail smaller than a pixel would only shimmer.
  vec2 sharpness = clamp(vec2(1.5, 1.3) - blur * vec2(1.0, 4.0), 0.0, 1.0);
  return albedo * (1.0 + dot(grainAt(blocks, pattern), sharpness));
#else
  return mix(vSide.rgb, vTop.rgb, capped) * (0.97 + 0.06 * hashCell(floor(blocks)));
#endif
}

// The net of light that waves throw on the sea bed.
float caustics(vec3 world) {
  vec2 at = floor(world.xz * 8.0) / 320.0;
  float ripple = textureLod(uNoise, at + uSeconds * 0.004, 0.0).b -
    textureLod(uNoise, at.yx - uSeconds * 0.003, 0.0).b;
  float near = clamp(1.2 - distance(world, cameraPosition) / 60.0, 0.0, 1.0);
  return (1.0 - smoothstep(0.0, 0.08, abs(ripple))) * 0.26 * near * vNormal.y;
}

// The circle of the beacon's contest: dashes of both factions' colours, on a dark band.
uniform vec3 uContest;
vec3 contested(vec3 colour, vec3 world) {
  vec2 away = world.xz - uContest.xy;
  float inside = uContest.z - length(away);
  if (inside < 0.0) return colour;
  if (inside > 0.7) return mix(colour, vec3(1.0, 0.85, 0.5), 0.3 / (0.6 + inside * 0.5));
  vec3 dash = sin(atan(away.y, away.x) * 12.0 + uSeconds) > 0.0 ? ${TIDE_GLSL} : ${EMBER_GLSL};
  return abs(inside - 0.35) < 0.24 ? dash : vec3(0.04, 0.13, 0.15);
}

void main() {
  // With antialiasing, the middle of a pixel on an edge may lie outside the rectangle.
  vec3 world = clamp(vWorld, vLowest, vHighest);
  vec2 across = clamp(vAcross, 0.0, 1.0);
  vec2 edges = mix(vCorners.xy, vCorners.zw, across.y);
  float openness = mix(edges.x, edges.y, across.x);
  vec3 albedo = albedoAt(world / BLOCK_TILES - vNormal * 0.1);
  // Far steps lean back and lose their corner shading, so that a slope reads as one and not as stripes.
  float remote = smoothstep(10.0, 70.0, distance(world, cameraPosition));
  vec3 normal = normalize(vNormal + vec3(0.0, vSide.a * (0.25 + 0.55 * remote), 0.0));
  vec3 colour = lit(albedo, world, normal, 1.0 - (1.0 - openness) * (0.7 - 0.4 * remote), 0.0);
#ifdef RICH
  if (world.y < SEA_TILES) colour += caustics(world) * uWhite;
#endif
  if (uContest.z > 0.0) colour = contested(colour, world);
  gl_FragColor = vec4(fogged(colour, world), 1.0);
#ifdef BEYOND_VIEW
  // Last, because derivatives are undefined after a discard.
  if (distance(world.xz, uFocus.xz) < ${FAR_LAND_START_GLSL}) discard;
#endif
}
`;
