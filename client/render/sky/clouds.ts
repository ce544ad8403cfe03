import { Mesh } from "three";
import { LIGHT_GLSL, type Shading } from "../shading/mod.ts";
import { meshParts, type ModelPart, VoxelModel } from "../voxels/mod.ts";

/** The clouds fill a square of sky of this side, which repeats round the camera. */
const FIELD_TILES = 2400;
/** There is at most one cloud in each cell of a grid on it. */
const GRID_CELLS = 8;
const CELL_TILES = FIELD_TILES / GRID_CELLS;
const BASE_TILES = 120;

const VERTEX_GLSL = /* glsl */ `
uniform float uSeconds;
attribute vec4 cell;
varying vec3 vWorld;
varying float vLevel;
flat varying vec3 vNormal;

void main() {
  vec2 home = vec2(mod(cell.w, ${GRID_CELLS}.0), floor(cell.w / ${GRID_CELLS}.0)) * ${CELL_TILES}.0;
  vec2 drifted = home + uSeconds * vec2(2.2, 1.0) - cameraPosition.xz;
  vec2 place = mod(drifted, ${FIELD_TILES}.0) - ${FIELD_TILES / 2}.0 + cameraPosition.xz;
  // They rise with the camera, and so stay overhead on a summit.
  vWorld = position + vec3(place.x, cameraPosition.y * 0.8, place.y);
  vLevel = cell.y;
  vNormal = normal;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
`;

const FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
varying vec3 vWorld;
varying float vLevel;
flat varying vec3 vNormal;

void main() {
  float light = 0.45 + 0.4 * dot(vNormal, uSunDirection) + vLevel * 0.09;
  vec3 shade = mix(mix(uHorizon, uZenith, 0.22), vec3(0.92, 0.92, 1.0) * uWhite, 0.5);
  vec3 colour = mix(shade, mix(uWhite, uSunGlow, 0.15), clamp(light, 0.0, 1.0));
  vec3 sight = vWorld - cameraPosition;
  float haze = smoothstep(0.25, 0.48, length(sight.xz) / ${FIELD_TILES}.0);
  gl_FragColor = vec4(mix(colour, skyColour(normalize(sight)), haze * haze), 1.0);
}
`;

/** A fixed sequence in 0..1, so that everybody sees the same sky. */
function sequence(): () => number {
  let state = 20;
  return () => (state = state * 48271 % 2147483647) % 1000 / 1000;
}

/** A row of puffs on a flat base, biggest in the middle. */
function paintCloud(random: () => number): VoxelModel {
  const model = new VoxelModel(30, 8, 18);
  const puffs = 4 + Math.floor(random() * 3);
  for (let puff = 0; puff < puffs; puff++) {
    const along = puff / (puffs - 1) - 0.5;
    const radius = (5.6 - Math.abs(along) * 4.5) * (0.7 + random() * 0.4);
    const x = 15 + along * puffs * 3.6, z = 6 + random() * 6;
    model.ellipsoid(x, 1.2, z, radius * 1.1, radius * 0.75, radius, 0xffffff);
  }
  return model;
}

/** Voxel clouds that drift on the wind, in one mesh. */
export function createClouds(shading: Shading, cloudiness: number): Mesh {
  const random = sequence();
  const parts: ModelPart[] = [];
  for (let part = 0; part < GRID_CELLS * GRID_CELLS; part++) {
    if (random() > cloudiness) continue;
    const scatter = (): number => (random() - 0.5) * CELL_TILES * 0.7;
    parts.push({
      model: paintCloud(random),
      voxelTiles: 4.5 + random() * 3,
      offset: [scatter(), BASE_TILES + random() * 50, scatter()],
      occlusion: false,
      part,
    });
  }
  const material = shading.material({ vertexShader: VERTEX_GLSL, fragmentShader: FRAGMENT_GLSL });
  const clouds = new Mesh(meshParts(parts), material);
  clouds.frustumCulled = false;
  clouds.renderOrder = 2;
  return clouds;
}
