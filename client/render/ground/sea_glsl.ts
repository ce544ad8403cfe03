/** The sea's surface. Its colour and depth are the sea bed's, and past the bed, the sky dome's. */

import { LIGHT_GLSL, SEA_TILES } from "../shading/mod.ts";
import { BLOCK_GLSL, QUAD_GLSL } from "./ground_glsl.ts";

export const SEA_VERTEX_GLSL = /* glsl */ `
varying vec3 vWorld;

void main() {
  vWorld = vec3(position.x + cameraPosition.x, ${
  SEA_TILES.toFixed(4)
}, position.z + cameraPosition.z);
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
`;

export const SEA_FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
varying vec3 vWorld;

vec2 slopeAt(vec2 at) {
  vec4 swell = texture(uNoise, at / 150.0 + uSeconds * vec2(0.004, 0.002));
  vec4 chop = texture(uNoise, at.yx / 64.0 - uSeconds * vec2(0.005, 0.007));
  return vec2(swell.r + chop.b, swell.b + chop.r) - 1.0;
}

void main() {
  vec3 sight = vWorld - cameraPosition;
  float range = length(sight);
  sight /= range;
  // Near by, the waves are made of little squares like everything else.
  vec2 at = mix(floor(vWorld.xz * 4.0) / 4.0, vWorld.xz, smoothstep(14.0, 34.0, range));
  vec2 slope = slopeAt(at);
  vec3 mirrored = reflect(sight, normalize(vec3(slope.x * 0.3, 1.0, slope.y * 0.3)));
  mirrored.y = min(abs(mirrored.y), 1.0);
  float sun = sunShare(vWorld, vec3(0.0, 1.0, 0.0));
  float glint = smoothstep(0.986, 0.994, dot(mirrored, uDisc)) * sun * smoothstep(-0.05, 0.05, uDisc.y);
  float ripple = texture(uNoise, at / vec2(50.0, 18.0) + uSeconds * 0.003).b;
  float lift = ripple + slope.x * 0.45;
  float crest = smoothstep(0.72, 0.74, lift) * 0.08 + smoothstep(0.93, 0.95, lift) * 0.55;
  float sheen = 0.03 + 0.4 * pow(1.0 - mirrored.y, 6.0);

  // Each layer is laid over the last, with its colour already multiplied by its cover.
  vec4 water = vec4(uDeepWater * 0.4, 1.0) * (0.22 * (1.0 - sun) + max(-slope.x, 0.0) * 0.2);
  water = mix(water, vec4(skyColour(mirrored), 1.0), sheen);
  // A low sun or moon lays a path on the water, which the ripples break up.
  glint *= mix(smoothstep(0.45, 0.7, lift), 1.0, smoothstep(0.25, 0.45, uDisc.y));
  water = mix(water, vec4(mix(uWhite, vec3(1.0), glint * 0.7), 1.0), max(glint * 0.85, crest));
  if (uLamps > 0.0) water.rgb += lamplight(vWorld) * (0.15 + 0.4 * smoothstep(0.5, 0.7, lift));
  gl_FragColor = water * (1.0 - fogShare(vWorld));
}
`;

export const SURF_VERTEX_GLSL = /* glsl */ `
${BLOCK_GLSL}
${QUAD_GLSL}
varying vec3 vWorld;
varying vec2 vAcross;
flat varying vec4 vCorners;

void main() {
  uvec4 quad = readQuad();
  vAcross = position.yx;
  vec2 at = page.yz + (columnOf(quad) + vAcross * float(quad.z & 1u)) * BLOCK_TILES;
  vWorld = vec3(at.x, ${SEA_TILES.toFixed(4)}, at.y);
  vCorners = vec4(quad.w & 15u, quad.w >> 4 & 15u, quad.w >> 8 & 15u, quad.w >> 12) / 15.0;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
`;

export const SURF_FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
varying vec3 vWorld;
varying vec2 vAcross;
flat varying vec4 vCorners;

void main() {
  vec2 across = (floor(clamp(vAcross, 0.0, 0.99) * 4.0) + 0.5) / 4.0;
  vec2 edges = mix(vCorners.xy, vCorners.zw, across.y);
  float offshore = mix(edges.x, edges.y, across.x);
  vec4 noise = textureLod(uNoise, floor(vWorld.xz * 8.0) / 640.0, 0.0);
  // Waves roll in from the rim of the surf, and the foam at the shore swells as each arrives.
  float phase = uSeconds * 0.2 + noise.a * 1.2;
  float wave = fract(offshore * 1.1 + phase);
  float roller = step(wave, 0.34 * noise.b) * (1.0 - smoothstep(0.55, 0.95, offshore));
  float foam = step(offshore, 0.05 + 0.2 * noise.b + 0.12 * (1.0 - fract(phase)));
  float cover = max(max(foam * 0.92, roller * 0.75), 0.22 * (1.0 - offshore));
  vec3 colour = min(lit(vec3(1.0), vWorld, vec3(0.0, 1.0, 0.0), 1.0, 0.0) + 0.08, 1.0);
  gl_FragColor = vec4(colour, cover * (1.0 - fogShare(vWorld)));
}
`;
