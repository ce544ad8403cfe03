import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { RGB_GLSL } from "./particle_glsl.ts";
import { WARNING_GLSL } from "./warning_glsl.ts";

export enum Pattern {
  /** A soft spot, as strong as its phase. */
  Blot,
  /** A ring with four notches, turned by its phase in radians. */
  Selection,
  /** A wave that spreads and fades as its phase goes from 0 to 1. */
  Ripple,
  /** A ring that closes on a dot as its phase goes from 0 to 1. */
  Pinpoint,
  /** A magic circle, turned by its phase in radians. */
  Sigil,
  /** Bubbling ground, as strong as its phase. Its detail, in radians, moves the bubbles. */
  Pool,
  /** This and those after it are the `WARNINGS`, which fill as their phase goes from 0 to 1. */
  Warning,
}

export const DECAL_SHADERS = {
  vertexShader: /* glsl */ `
// (lowest corner, length along x), (middle, radius, pattern) and (colour, phase, detail).
attribute vec4 strip, circle;
attribute vec3 look;
varying vec2 vAt, vGround;
flat varying vec4 vColourAndPhase;
flat varying vec3 vRadiusPatternAndDetail;
${RGB_GLSL}

void main() {
  vec3 world = strip.xyz + position * vec3(strip.w, 0.0, 1.0 / ${BLOCKS_PER_TILE}.0);
  vAt = (world.xz - circle.xy) / circle.z;
  vColourAndPhase = vec4(rgbOf(look.x), look.y);
  vGround = world.xz;
  vRadiusPatternAndDetail = vec3(circle.zw, look.z);
  gl_Position = projectionMatrix * viewMatrix * vec4(world + vec3(0.0, 0.015, 0.0), 1.0);
}
`,
  fragmentShader: /* glsl */ `
varying vec2 vAt, vGround;
flat varying vec4 vColourAndPhase;
flat varying vec3 vRadiusPatternAndDetail;

#define WITHIN(edge) smoothstep(-blur, blur, (edge) - reach)
#define RING(edge, width) (WITHIN(edge) - WITHIN((edge) - (width)))
const vec3 INK = vec3(0.04, 0.13, 0.15);
${WARNING_GLSL}

void main() {
  float reach = length(vAt);
  float angle = reach > 0.0 ? atan(vAt.y, vAt.x) : 0.0;
  float phase = vColourAndPhase.w;
  float blur = max(fwidth(reach), 1e-4);
  float radius = vRadiusPatternAndDetail.x, detail = vRadiusPatternAndDetail.z, line = 0.1 / radius;
  int pattern = int(vRadiusPatternAndDetail.y);
  if (pattern >= ${Pattern.Warning}) {
    gl_FragColor = warning(pattern - ${Pattern.Warning}, vColourAndPhase.rgb, phase, detail, radius, angle, blur);
    return;
  }

  // A dark rim keeps a mark readable on snow and sand.
  float cover = 0.0, shine = 0.0, rim = 0.0;
  if (pattern == ${Pattern.Blot}) {
    cover = phase * (1.0 - smoothstep(0.35, 1.0, reach));
  } else if (pattern == ${Pattern.Selection}) {
    float notch = abs(fract((angle + phase) * 0.6366) - 0.5);
    float arcs = step(0.1, notch);
    float band = RING(1.0 - line * 0.45, line * 1.7) * arcs;
    rim = RING(1.0, line * 2.6) * step(0.08, notch) - band;
    shine = band * 0.12;
    cover = band + rim * 0.6 + RING(1.0 - line * 3.4, line * 0.5) * 0.8;
  } else if (pattern == ${Pattern.Pool}) {
    // The bubbles keep to the ground, so that pools which overlap look like one.
    vec2 cell = floor(vGround);
    float size = 0.4 * fract(detail * 0.4775 + sin(cell.x * 7.1 + cell.y * 3.7) * 9.0);
    float bubble = 1.0 - smoothstep(0.04, 0.08, abs(length(vGround - cell - 0.5) - size));
    shine = max(bubble * 0.8, RING(1.0 - line * 0.8, line * 1.4) * 0.6);
    rim = max(RING(1.0, line * 0.8), 0.3 * (1.0 - shine * 1.25));
    cover = WITHIN(1.0) * 0.92 * phase;
  } else if (pattern == ${Pattern.Ripple}) {
    float front = 1.0 - pow(1.0 - phase, 3.0);
    shine = RING(front, line * 1.5) * 0.7;
    cover = (WITHIN(front) * smoothstep(front - min(0.55, line * 16.0), front, reach) * 0.8 + shine) * (1.0 - phase * phase);
  } else if (pattern == ${Pattern.Pinpoint}) {
    float edge = 1.0 - 0.5 * sqrt(phase);
    float band = RING(edge - line * 0.4, line * 1.5) + WITHIN(0.17);
    rim = max(RING(edge, line * 2.3) + WITHIN(0.22) - band, 0.0);
    shine = band * 0.3;
    cover = (band + rim * 0.55) * min(3.0 - 3.0 * phase, 1.0);
  } else {
    float petals = 0.36 + 0.34 * abs(sin((angle + phase) * 4.0));
    float runes = step(0.45, fract((angle - phase) * 2.865)) * RING(0.9, 0.1);
    shine = (RING(1.0, line * 0.6) + RING(petals, line * 0.8) + runes) * 0.4;
    cover = shine * 2.2 + WITHIN(1.0) * 0.22;
  }
  vec3 colour = mix(vColourAndPhase.rgb, vec3(1.0, 0.97, 0.85), shine);
  gl_FragColor = vec4(mix(colour, INK, rim), min(cover, 1.0));
}
`,
};
