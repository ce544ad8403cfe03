import { BufferAttribute, BufferGeometry, Color, Points, Vector3 } from "three";
import type { Look, Shading } from "../shading/mod.ts";

const VERTEX_GLSL = /* glsl */ `
uniform float uSeconds, uPixelRadians, uSizeTiles;
uniform vec3 uFocus, uDrift;
varying float vCover;

// The motes fill a box that repeats round the player.
const vec3 BOX_TILES = vec3(44.0, 18.0, 44.0);

void main() {
  vec3 drifted = position * BOX_TILES + uDrift * uSeconds + sin(uSeconds * 0.8 + position.zxy * 90.0) * 0.4;
  vec3 inBox = fract((drifted - uFocus) / BOX_TILES + 0.5) - 0.5;
  vec4 seen = viewMatrix * vec4(uFocus + inBox * BOX_TILES, 1.0);
  float pixels = uSizeTiles / (uPixelRadians * max(-seen.z, 0.1));
  vCover = (1.0 - smoothstep(0.35, 0.5, length(inBox))) * smoothstep(2.0, 6.0, -seen.z);
  gl_PointSize = clamp(pixels, 1.0, 32.0);
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT_GLSL = /* glsl */ `
uniform vec3 uColour;
varying float vCover;

void main() {
  gl_FragColor = vec4(uColour, vCover * 0.85);
}
`;

/** Specks in the air near the player, moved by the vertex shader alone. */
export function createMotes(shading: Shading, motes: Look["motes"]): Points {
  const places = new Float32Array(motes.count * 3).map(Math.random);
  const points = new Points(
    new BufferGeometry().setAttribute("position", new BufferAttribute(places, 3)),
    shading.material({
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: {
        uColour: { value: new Color(motes.colour) },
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
