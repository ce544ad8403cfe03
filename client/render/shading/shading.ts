import {
  Color,
  ColorManagement,
  type IUniform,
  Matrix4,
  type PerspectiveCamera,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector2,
  Vector3,
} from "three";
import type { Quality } from "../quality.ts";
import { LampMap } from "./lamp_map.ts";
import type { Look } from "./look.ts";
import { lightOf } from "./night.ts";
import { createNoiseTexture } from "./noise_texture.ts";
import { VOXEL_FRAGMENT_GLSL, voxelVertexGlsl } from "./voxel_glsl.ts";

// Every colour in the client is a display colour, from hex code to pixel.
ColorManagement.enabled = false;

export interface VoxelMaterialOptions {
  /** Dithers away where it hides the player. */
  readonly fade?: boolean;
  /** Dithers away as `pose` lowers `opacity`. `fade` includes this. */
  readonly dissolve?: boolean;
  /** Moves the voxels painted `swaying`. */
  readonly wind?: boolean;
  /** How much each voxel's brightness varies; 0.04 by default. */
  readonly grain?: number;
  readonly uniforms?: Record<string, IUniform>;
  /** GLSL before the vertex shader's `main`: attributes, uniforms and functions. */
  readonly declarations?: string;
  /**
   * GLSL statements that may change `mat4 placement` (model to world), `vec3 local`, `vec3 colour`,
   * `vec4 flash` (a colour laid over the lit one, and how much), `float glow` and `float opacity`.
   */
  readonly pose?: string;
}

/** One sun, sky and fog for everything in the world. */
export class Shading {
  readonly lampMap: LampMap = new LampMap();
  /** Declared by `LIGHT_GLSL` and `WIND_GLSL`, and shared by every material made here. */
  readonly uniforms = {
    uSeconds: { value: 0 },
    uWind: { value: 1 },
    uFocus: { value: new Vector3() },
    /** The angle that a drawn pixel spans. */
    uPixelRadians: { value: 0 },
    uViewTiles: { value: 1 },
    uSunDirection: { value: new Vector3(0, 1, 0) },
    /** Towards the sun or the moon as it is drawn. */
    uDisc: { value: new Vector3(0, 1, 0) },
    uSunLight: { value: new Color() },
    uSkyLight: { value: new Color() },
    uBounceLight: { value: new Color() },
    uZenith: { value: new Color() },
    uHorizon: { value: new Color() },
    uSunGlow: { value: new Color() },
    /** The colour of cloud and foam. */
    uWhite: { value: new Color() },
    uShallowWater: { value: new Color() },
    uDeepWater: { value: new Color() },
    uLamps: { value: 0 },
    uStars: { value: 0 },
    uLampMap: { value: this.lampMap.texture },
    uLampCorner: { value: this.lampMap.corner },
    /** The x, z and radius of the circle that is contested. The radius is 0 while none is. */
    uContest: { value: new Vector3() },
    uNoise: { value: createNoiseTexture() },
    uShadowMap: { value: null as Texture | null },
    uShadowMatrix: { value: new Matrix4() },
    uShadowTexel: { value: new Vector2() },
  };
  readonly #materials = new Set<ShaderMaterial>();
  #defines = { SHADOWS: false, RICH: true, FAR_LAND: false };
  #shown: { look: Look; darkness: number; isSoft: boolean } | undefined;

  /** For `meshModel`'s geometry, in a `Mesh` or an `InstancedMesh`. Set `castShadow` to cast. */
  voxelMaterial(options: VoxelMaterialOptions = {}): ShaderMaterial {
    return this.material({
      vertexShader: voxelVertexGlsl(options.declarations ?? "", options.pose ?? ""),
      fragmentShader: VOXEL_FRAGMENT_GLSL,
      uniforms: { uGrain: { value: options.grain ?? 0.04 }, ...options.uniforms },
      defines: { FADE: !!options.fade, DISSOLVE: !!options.dissolve, WIND: !!options.wind },
    });
  }

  /** A material with shaders of its own, which may include `LIGHT_GLSL` and `WIND_GLSL`. */
  material(parameters: ShaderMaterialParameters): ShaderMaterial {
    const material = new ShaderMaterial({
      ...parameters,
      uniforms: { ...this.uniforms, ...parameters.uniforms },
      defines: { ...this.#defines, ...parameters.defines },
    });
    this.#materials.add(material);
    material.addEventListener("dispose", () => this.#materials.delete(material));
    return material;
  }

  /** `darkness` is as `darknessAt` gives it. Nothing is done unless something has changed. */
  setLook(look: Look, darkness = 0, isSoft = false): void {
    const shown = this.#shown;
    if (look === shown?.look && darkness === shown.darkness && isSoft === shown.isSoft) return;
    this.#shown = { look, darkness, isSoft };
    const { uniforms } = this;
    const light = lightOf(look, darkness, isSoft);
    uniforms.uSunDirection.value = light.direction;
    uniforms.uDisc.value = light.disc;
    uniforms.uSunLight.value = light.sunLight;
    uniforms.uSkyLight.value = light.skyLight;
    uniforms.uBounceLight.value = light.bounceLight;
    uniforms.uZenith.value = light.zenith;
    uniforms.uHorizon.value = light.horizon;
    uniforms.uSunGlow.value = light.sunGlow;
    uniforms.uWhite.value = light.white;
    uniforms.uShallowWater.value = light.shallowWater;
    uniforms.uDeepWater.value = light.deepWater;
    uniforms.uLamps.value = light.lamps;
    uniforms.uStars.value = light.stars;
  }

  setLens(camera: PerspectiveCamera, heightPixels: number): void {
    this.uniforms.uPixelRadians.value = camera.fov * Math.PI / 180 / heightPixels;
  }

  setQuality(quality: Quality): void {
    this.uniforms.uViewTiles.value = quality.viewTiles;
    this.#defines = {
      SHADOWS: quality.shadowTiles > 0,
      RICH: quality.rich,
      FAR_LAND: quality.farLand,
    };
    for (const material of this.#materials) {
      Object.assign(material.defines, this.#defines);
      material.needsUpdate = true;
    }
  }

  dispose(): void {
    for (const material of this.#materials) material.dispose();
    this.uniforms.uNoise.value.dispose();
    this.lampMap.texture.dispose();
  }
}
