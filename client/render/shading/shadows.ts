import {
  DepthTexture,
  Frustum,
  LessEqualCompare,
  LinearFilter,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  OrthographicCamera,
  RedFormat,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Quality } from "../quality.ts";
import type { Shading } from "./shading.ts";

/** A mesh on this layer alone throws a shadow and is not otherwise drawn. */
export const SHADOW_LAYER = 1;

/** How far towards the sun, and away from it, things throw and take shadows. */
const DEPTH_TILES = 110;
/** The map is centred ahead of the player by this share of its reach: the camera looks there. */
const LEAD_SHARE = 0.45;

const CLIP_TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);
const ORIGIN = new Vector3();

/** The sun's depth map around the player. Casters are drawn with their own vertex shaders. */
export class Shadows {
  readonly #camera = new OrthographicCamera();
  readonly #frustum = new Frustum();
  readonly #twins = new WeakMap<Material, ShaderMaterial>();
  readonly #casters: Mesh[] = [];
  readonly #ownMaterials: Material[] = [];
  #target: WebGLRenderTarget | undefined;

  constructor(private readonly shading: Shading) {
    this.#camera.layers.set(SHADOW_LAYER);
  }

  /** Follows the player. Returns what the sun sees, unless shadows are off. */
  aim(focus: Vector3, yaw: number, { shadowTiles, shadowPixels }: Quality): Frustum | undefined {
    if ((this.#target?.width ?? 0) !== shadowPixels) this.#resize(shadowPixels);
    if (!this.#target) return undefined;
    const { uSunDirection, uShadowMatrix, uShadowTexel } = this.shading.uniforms;
    const camera = this.#camera;
    camera.position.copy(uSunDirection.value);
    camera.lookAt(ORIGIN);
    // Moving by whole texels keeps the shadows' edges from crawling.
    const texelTiles = 2 * shadowTiles / shadowPixels;
    camera.position.set(Math.sin(yaw), 0, Math.cos(yaw)).multiplyScalar(shadowTiles * LEAD_SHARE)
      .add(focus).applyQuaternion(camera.quaternion.invert())
      .divideScalar(texelTiles).round().multiplyScalar(texelTiles)
      .applyQuaternion(camera.quaternion.invert());
    camera.right = camera.top = shadowTiles;
    camera.left = camera.bottom = -shadowTiles;
    camera.near = -DEPTH_TILES;
    camera.far = DEPTH_TILES;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    uShadowMatrix.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.#frustum.setFromProjectionMatrix(uShadowMatrix.value);
    uShadowMatrix.value.premultiply(CLIP_TO_TEXTURE);
    uShadowTexel.value.set(1 / shadowPixels, texelTiles);
    return this.#frustum;
  }

  draw(renderer: WebGLRenderer, scene: Object3D): void {
    if (!this.#target) return;
    scene.traverseVisible(this.#enlist);
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, this.#camera);
    renderer.setRenderTarget(null);
    while (this.#casters.length > 0) this.#casters.pop()!.material = this.#ownMaterials.pop()!;
  }

  dispose(): void {
    this.#resize(0);
  }

  readonly #enlist = (object: Object3D): void => {
    if (!(object instanceof Mesh)) return;
    if (!object.castShadow || !(object.material instanceof ShaderMaterial)) {
      return object.layers.disable(SHADOW_LAYER);
    }
    object.layers.enable(SHADOW_LAYER);
    this.#casters.push(object);
    this.#ownMaterials.push(object.material);
    object.material = this.#twinOf(object.material);
  };

  /** The same shape with no shading. */
  #twinOf(material: ShaderMaterial): ShaderMaterial {
    const known = this.#twins.get(material);
    if (known) return known;
    const twin = new ShaderMaterial({
      vertexShader: material.vertexShader,
      fragmentShader: "void main() { gl_FragColor = vec4(1.0); }",
      uniforms: material.uniforms,
      defines: material.defines,
      side: material.side,
      colorWrite: false,
    });
    this.#twins.set(material, twin);
    material.addEventListener("dispose", () => twin.dispose());
    return twin;
  }

  #resize(pixels: number): void {
    this.#target?.dispose();
    this.#target = undefined;
    this.shading.uniforms.uShadowMap.value = null;
    if (pixels === 0) return;
    const depthTexture = new DepthTexture(pixels, pixels);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
    this.#target = new WebGLRenderTarget(pixels, pixels, { depthTexture, format: RedFormat });
    this.shading.uniforms.uShadowMap.value = depthTexture;
  }
}
