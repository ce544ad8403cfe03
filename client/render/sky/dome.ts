import { BufferAttribute, BufferGeometry, Mesh } from "three";
import { LIGHT_GLSL, type Shading } from "../shading/mod.ts";

const VERTEX_GLSL = /* glsl */ `
varying vec3 vSight;

void main() {
  vec3 sight = vec3(position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.0);
  vSight = sight * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
`;

const FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
uniform float uAurora;
varying vec3 vSight;

vec3 stars(vec3 sight) {
  vec3 cell = floor(sight * 120.0);
  float luck = hashCell(cell);
  float twinkle = 0.8 + 0.2 * sin(uSeconds * 2.0 + luck * 900.0);
  float star = 1.0 - smoothstep(0.1, 0.34, distance(sight * 120.0, cell + 0.5));
  vec3 tint = mix(vec3(0.7, 0.82, 1.0), vec3(1.0, 0.92, 0.75), fract(luck * 77.0));
  return tint * star * twinkle * smoothstep(0.88, 1.0, luck) * smoothstep(0.01, 0.12, sight.y) * 1.3;
}

// Curtains that hang from a wavering hem.
vec3 aurora(vec3 sight) {
  float hem = textureLod(uNoise, sight.xz * 0.09 + uSeconds * 0.0006, 0.0).g;
  float folds = textureLod(uNoise, sight.xz * 0.8 - uSeconds * 0.002, 0.0).b;
  float above = (sight.y + 0.08 - hem * 0.42) * 4.5;
  float curtain = smoothstep(0.0, 0.1, above) * (1.0 - smoothstep(0.05, 0.5 + folds, above));
  vec3 tint = mix(vec3(0.05, 0.75, 0.4), vec3(0.4, 0.15, 0.7), clamp(above * 1.2, 0.0, 1.0));
  return tint * curtain * (0.25 + 0.45 * folds) * smoothstep(0.0, 0.1, sight.y);
}

// It is made of squares, like everything else.
vec4 moon(vec3 sight) {
  vec3 aside = normalize(vec3(-uDisc.z, 0.0, uDisc.x));
  vec2 at = floor(vec2(dot(sight, aside), dot(sight, cross(aside, uDisc))) * 190.0) + 0.5;
  float seas = step(0.56, textureLod(uNoise, at / 70.0 + 0.3, 0.0).b);
  return vec4(vec3(0.98, 0.96, 0.86) - seas * vec3(0.17, 0.15, 0.05), step(length(at), 8.2));
}

// How much a bank of far clouds covers, in steps like the near ones. Each seed is another bank.
float cloudBank(vec3 sight, float seed, float tallest) {
  float turn = floor(atan(sight.x, sight.z) * 600.0 / 6.2832) / 600.0;
  vec2 puffs = fract(turn * vec2(31.0, 53.0) + seed) * 2.0 - 1.0;
  float billow = dot(sqrt(1.0 - puffs * puffs), vec2(0.6, 0.4));
  float mass = smoothstep(0.38, 0.62, textureLod(uNoise, vec2(turn * 2.0, seed), 0.0).g);
  float top = floor(mass * billow * tallest / 0.005) * 0.005;
  return step(sight.y, top) * smoothstep(0.0, 0.04, sight.y);
}

void main() {
  vec3 sight = normalize(vSight);
  vec3 colour = skyColour(sight);
  float sunward = max(dot(sight, uDisc), 0.0);
  // The sun keeps to the east of the sky, and the moon to the west.
  bool isMoon = uDisc.x < 0.0;
  if (uStars > 0.0) colour += (stars(sight) + aurora(sight) * uAurora) * uStars;
#ifdef FAR_LAND
  if (sight.y > 0.0 && sight.y < 0.085) {
    colour = mix(colour, uWhite, 0.4 * cloudBank(sight, 0.21, 0.085));
    colour = mix(colour, uWhite, 0.7 * cloudBank(sight, 0.63, 0.055));
  }
#endif
#ifdef RICH
  vec2 overhead = sight.xz / (abs(sight.y) + 0.12);
  float wisps = texture(uNoise, overhead * vec2(0.035, 0.09) + uSeconds * 0.0004).g;
  colour = mix(colour, uWhite, smoothstep(0.5, 0.85, wisps) * smoothstep(0.13, 0.4, sight.y) * (0.4 - 0.25 * uStars));
  float sun = isMoon ? 0.0 : smoothstep(0.9984, 0.9988, sunward);
  colour += uSunGlow * (pow(sunward, 90.0) * 0.35 * smoothstep(-0.07, 0.05, uDisc.y) + sun * step(0.0, sight.y));
  colour += (dither() - 0.5) / 255.0;
#endif
  if (isMoon && sunward > 0.99 && sight.y > 0.0) {
    vec4 disc = moon(sight);
    colour = mix(colour, disc.rgb, disc.a * smoothstep(0.0, 0.09, sight.y));
  }
  if (sight.y < 0.0) {
    float range = (cameraPosition.y - SEA_TILES) / max(-sight.y, 0.0001);
    vec3 sea = mix(uDeepWater, colour, fogShare(cameraPosition + sight * range));
    colour = mix(colour, sea, smoothstep(0.0, 0.003, -sight.y));
  }
  gl_FragColor = vec4(colour, 1.0);
}
`;

/** Whatever nothing else covers: sky, sun, moon and stars above the horizon, and the open sea below it. */
export function createDome(shading: Shading, aurora: number): Mesh {
  const overScreen = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  const dome = new Mesh(
    new BufferGeometry().setAttribute("position", new BufferAttribute(overScreen, 3)),
    shading.material({
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: { uAurora: { value: aurora } },
      depthWrite: false,
    }),
  );
  dome.frustumCulled = false;
  // Last of the opaque things, so that only uncovered pixels are shaded.
  dome.renderOrder = 3;
  return dome;
}
