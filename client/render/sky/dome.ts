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
varying vec3 vSight;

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
#ifdef FAR_LAND
  if (sight.y > 0.0 && sight.y < 0.085) {
    colour = mix(colour, vec3(1.0), 0.4 * cloudBank(sight, 0.21, 0.085));
    colour = mix(colour, vec3(1.0), 0.7 * cloudBank(sight, 0.63, 0.055));
  }
#endif
#ifdef RICH
  vec2 overhead = sight.xz / (abs(sight.y) + 0.12);
  float wisps = texture(uNoise, overhead * vec2(0.035, 0.09) + uSeconds * 0.0004).g;
  colour = mix(colour, vec3(1.0), smoothstep(0.5, 0.85, wisps) * smoothstep(0.13, 0.4, sight.y) * 0.4);
  float sunward = max(dot(sight, uSunDirection), 0.0);
  colour += uSunGlow * (pow(sunward, 90.0) * 0.35 + smoothstep(0.9984, 0.9988, sunward));
  colour += (dither() - 0.5) / 255.0;
#endif
  if (sight.y < 0.0) {
    float range = (cameraPosition.y - SEA_TILES) / max(-sight.y, 0.0001);
    vec3 sea = mix(uDeepWater, colour, fogShare(cameraPosition + sight * range));
    colour = mix(colour, sea, smoothstep(0.0, 0.003, -sight.y));
  }
  gl_FragColor = vec4(colour, 1.0);
}
`;

/** Whatever nothing else covers: sky and sun above the horizon, and the open sea below it. */
export function createDome(shading: Shading): Mesh {
  const overScreen = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  const dome = new Mesh(
    new BufferGeometry().setAttribute("position", new BufferAttribute(overScreen, 3)),
    shading.material({
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      depthWrite: false,
    }),
  );
  dome.frustumCulled = false;
  // Last of the opaque things, so that only uncovered pixels are shaded.
  dome.renderOrder = 3;
  return dome;
}
