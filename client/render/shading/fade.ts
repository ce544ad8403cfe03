/** What stands between the camera and the player fades away, and then can't be clicked either. */

import type { Ray, Vector3 } from "three";

/** Everything nearer than this share of the way to the player fades. */
const LENS_SHARE = 0.4;
/** So does a tunnel round the line of sight, down to the player's waist and ending short of them. */
const TUNNEL_RADIUS_TILES = 2.5;
const TUNNEL_FLOOR_TILES = 0.55;
const TUNNEL_SHORT_TILES = 1.1;

export const FADE_GLSL = /* glsl */ `
// An ordered threshold, 0 to 1, for fading without sorting.
float dither() {
  vec2 fine = mod(floor(gl_FragCoord.xy), 2.0);
  vec2 broad = mod(floor(gl_FragCoord.xy * 0.5), 2.0);
  return (4.0 * mod(2.0 * fine.x + 3.0 * fine.y, 4.0) +
    mod(2.0 * broad.x + 3.0 * broad.y, 4.0) + 0.5) / 16.0;
}

// How much of a place is left to see, 0 to 1.
float unhidden(vec3 world) {
  vec3 sight = uFocus - cameraPosition;
  float span = length(sight);
  vec3 offset = world - cameraPosition;
  float along = dot(offset, sight) / span;
  float aside = length(offset - sight * (along / span));
  float outsideTunnel = max(
    max(aside - ${TUNNEL_RADIUS_TILES}, uFocus.y - ${TUNNEL_FLOOR_TILES} - world.y),
    along - span + ${TUNNEL_SHORT_TILES});
  return smoothstep(-0.3, 0.3, min(outsideTunnel, length(offset) - span * ${LENS_SHARE}));
}
`;

/** How far a ray from the camera runs through what has faded. */
export function fadedTiles({ origin, direction }: Ray, focus: Vector3): number {
  const sight = focus.clone().sub(origin);
  const span = sight.length();
  const cosine = Math.min(1, direction.dot(sight) / span);
  const toWall = TUNNEL_RADIUS_TILES / Math.sqrt(1 - cosine * cosine);
  const toFloor = (origin.y - focus.y + TUNNEL_FLOOR_TILES) / Math.max(0, -direction.y);
  const toEnd = (span - TUNNEL_SHORT_TILES) / cosine;
  return Math.max(span * LENS_SHARE, Math.min(toWall, toFloor, toEnd));
}
