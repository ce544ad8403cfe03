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
import type { Look } from "./look.ts";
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
  /** Declared by `LIGHT_GLSL` and `WIND_GLSL`, and shared by every material made here. */
  readonly uniforms = {
    uSeconds: { value: 0 },
    uWind: { value: 1 },
    uFocus: { value: new Vector3() },
    /** The angle that a drawn pixel spans. */
    uPixelRadians: { value: 0 },
    uViewTiles: { value: 1 },
    uSunDirection: { value: new Vector3(0, 1, 0) },
    uSunLight: { value: new Color() },
    uSkyLight: { value: new Color() },
    uBounceLight: { value: new Color() },
    uZenith: { value: new Color() },
    uHorizon: { value: new Color() },
    uSunGlow: { value: new Color() },
    uShallowWater: { value: new Color() },
    uDeepWater: { value: new Color() },
    uNoise: { value: createNoiseTexture() },
    uShadowMap: { value: null as Texture | null },
    uShadowMatrix: { value: new Matrix4() },
    uShadowTexel: { value: new Vector2() },
  };
  readonly #materials = new Set<ShaderMaterial>();
  #defines = { SHADOWS: false, RICH: true, FAR_LAND: false };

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

  setLook(look: Look): void {
    const { uniforms } = this;
    uniforms.uSunDirection.value.fromArray(look.sunDirection).normalize();
    uniforms.uSunLight.value.set(look.sunLight);
    uniforms.uSkyLight.value.set(look.skyLight);
    uniforms.uBounceLight.value.set(look.bounceLight);
    uniforms.uZenith.value.set(look.zenith);
    uniforms.uHorizon.value.set(look.horizon);
    uniforms.uSunGlow.value.set(look.sunGlow);
    uniforms.uShallowWater.value.set(look.shallowWater);
    uniforms.uDeepWater.value.set(look.deepWater);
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
  }
}
