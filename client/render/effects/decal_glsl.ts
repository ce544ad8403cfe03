import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { RGB_GLSL } from "./particle_glsl.ts";

export enum Pattern {
  /** A soft spot, as strong as its phase. */
  Blot,
  /** A ring with four notches, turned by its phase in radians. */
  Selection,
  /** A circle that fills as its phase goes from 0 to 1. */
  Warning,
  /** A wave that spreads and fades as its phase goes from 0 to 1. */
  Ripple,
  /** A ring that closes on a dot as its phase goes from 0 to 1. */
  Pinpoint,
  /** A magic circle, turned by its phase in radians. */
  Sigil,
}

export const DECAL_SHADERS = {
  vertexShader: /* glsl */ `
// (lowest corner, length along x), (middle, radius, pattern) and (colour, phase).
attribute vec4 strip, circle;
attribute vec2 look;
varying vec2 vAt;
flat varying vec4 vColourAndPhase;
flat varying vec2 vRadiusAndPattern;
${RGB_GLSL}

void main() {
  vec3 world = strip.xyz + position * vec3(strip.w, 0.0, 1.0 / ${BLOCKS_PER_TILE}.0);
  vAt = (world.xz - circle.xy) / circle.z;
  vColourAndPhase = vec4(rgbOf(look.x), look.y);
  vRadiusAndPattern = circle.zw;
  gl_Position = projectionMatrix * viewMatrix * vec4(world + vec3(0.0, 0.015, 0.0), 1.0);
}
`,
  fragmentShader: /* glsl */ `
varying vec2 vAt;
flat varying vec4 vColourAndPhase;
flat varying vec2 vRadiusAndPattern;

void main() {
  float reach = length(vAt);
  float angle = reach > 0.0 ? atan(vAt.y, vAt.x) : 0.0;
  float phase = vColourAndPhase.w;
  float blur = max(fwidth(reach), 1e-4);
  float line = 0.1 / vRadiusAndPattern.x;
  int pattern = int(vRadiusAndPattern.y);
  #define WITHIN(edge) smoothstep(-blur, blur, (edge) - reach)
  #define RING(edge, width) (WITHIN(edge) - WITHIN((edge) - (width)))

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
  } else if (pattern == ${Pattern.Warning}) {
    float stripes = step(0.5, fract((vAt.x + vAt.y) * vRadiusAndPattern.x * 0.7));
    rim = RING(1.0, line * 0.8);
    shine = RING(1.0 - line * 0.8, line) * 0.8 + RING(phase, line * 1.4) * 0.55;
    cover = WITHIN(1.0) * (0.5 + 0.22 * stripes) + WITHIN(phase) * 0.3 + RING(1.0, line * 3.6);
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
  gl_FragColor = vec4(mix(colour, vec3(0.04, 0.13, 0.15), rim), min(cover, 1.0));
}
`,
};
