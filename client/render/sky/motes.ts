import { BufferAttribute, BufferGeometry, Color, Points, Vector3 } from "three";
import type { Look, Shading } from "../shading/mod.ts";

/** The first of the points. */
const FIREFLIES = 220;

const VERTEX_GLSL = /* glsl */ `
uniform float uSeconds, uPixelRadians, uSizeTiles, uStars;
uniform vec3 uFocus, uDrift, uColour, uFirefly, uWhite;
varying vec4 vColour;
varying float vSoftness;

// The motes fill a box that repeats round the player.
const vec3 BOX_TILES = vec3(44.0, 18.0, 44.0);

void main() {
  bool isFirefly = gl_VertexID < ${FIREFLIES};
  vec3 box = isFirefly ? vec3(56.0, 8.0, 56.0) : BOX_TILES;
  vec3 drifted = position * box + sin(uSeconds * 0.8 + position.zxy * 90.0) * 0.4;
  drifted += isFirefly ? sin(uSeconds * 0.23 + position.yzx * 70.0) * vec3(2.0, 0.4, 2.0) : uDrift * uSeconds;
  vec3 inBox = fract((drifted - uFocus) / box + 0.5) - 0.5;
  vec4 seen = viewMatrix * vec4(uFocus + inBox * box, 1.0);
  float pixels = (isFirefly ? 0.45 : uSizeTiles) / (uPixelRadians * max(-seen.z, 0.1));
  float blink = smoothstep(-0.5, 0.5, sin(uSeconds * (0.8 + position.y) + position.x * 200.0));
  vSoftness = float(isFirefly);
  vColour = isFirefly ? vec4(uFirefly, uStars * blink) : vec4(uColour * mix(uWhite, vec3(0.8), 0.4 * uStars), 0.85);
  vColour.a *= (1.0 - smoothstep(0.35, 0.5, length(inBox))) * smoothstep(2.0, 6.0, -seen.z);
  gl_PointSize = clamp(pixels, 1.0, 32.0);
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT_GLSL = /* glsl */ `
varying vec4 vColour;
varying float vSoftness;

void main() {
  float near = max(1.0 - 2.0 * length(gl_PointCoord - 0.5), 0.0);
  float core = smoothstep(0.6, 0.8, near) * vSoftness;
  gl_FragColor = vec4(vColour.rgb + core * 0.3, vColour.a * mix(1.0, near * near * 0.7 + core, vSoftness));
}
`;

/** Specks in the air near the player, and fireflies at night, moved by the vertex shader alone. */
export function createMotes(shading: Shading, { motes, fireflies }: Look): Points {
  const places = new Float32Array((FIREFLIES + motes.count) * 3).map(Math.random);
  const points = new Points(
    new BufferGeometry().setAttribute("position", new BufferAttribute(places, 3)),
    shading.material({
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: {
        uColour: { value: new Color(motes.colour) },
        uFirefly: { value: new Color(fireflies) },
        uSizeTiles: { value: motes.sizeTiles },
        uDrift: { value: new Vector3(...motes.tilesPerSecond) },
      },
      transparent: true,
      depthWrite: false,
    }),
  );
  points.frustumCulled = false;
  return points;
}
