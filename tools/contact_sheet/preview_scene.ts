/** The real bodies and effects on flat ground, with a scripted game and a manual clock. */

import {
  Frustum,
  LinearSRGBColorSpace,
  Matrix4,
  Mesh,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Entity } from "../../client/net/mod.ts";
import { createBodies } from "../../client/render/bodies/mod.ts";
import { QUALITIES } from "../../client/render/quality.ts";
import { LOOKS, Shading, Shadows } from "../../client/render/shading/mod.ts";
import type { BodiesLayer, Frame } from "../../client/render/stage.ts";
import { meshParts, VoxelModel } from "../../client/render/voxels/mod.ts";
import { createTerrain, DEFAULT_SEEDS, SURFACES } from "../../shared/terrain/mod.ts";
import { ScriptedGame } from "./scripted_game.ts";

const FRAME_SECONDS = 1 / 60;
const GROUND_TILES = 120;
/** Far enough above the sea to be lit as land is. */
const GROUND_HEIGHT_TILES = 16;
const QUALITY = { ...QUALITIES.high, shadowTiles: 12, shadowPixels: 512 };

/** Where the camera stands, and what it looks at. */
export interface Angle {
  readonly yaw: number;
  readonly pitch: number;
  /** How much of the world the picture's height spans. */
  readonly spanTiles: number;
  readonly x?: number;
  readonly aboveTiles: number;
  readonly z?: number;
}

export class PreviewScene {
  readonly game: ScriptedGame = new ScriptedGame(() => this.#nowMs);
  readonly bodies: BodiesLayer;
  readonly #renderer: WebGLRenderer;
  readonly #shading = new Shading();
  readonly #shadows = new Shadows(this.#shading);
  readonly #scene = new Scene();
  readonly #frame: { -readonly [Key in keyof Frame]: Frame[Key] };
  #nowMs = 0;

  constructor(readonly canvas: HTMLCanvasElement, overlay: HTMLElement) {
    const shading = this.#shading;
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.setClearColor(LOOKS.forest.horizon);
    shading.setLook(LOOKS.forest);
    shading.setQuality(QUALITY);
    const terrain = createTerrain("forest", DEFAULT_SEEDS.forest);
    const stage = { terrain, shading, groundAt: () => GROUND_HEIGHT_TILES };
    this.bodies = createBodies(stage, { game: this.game, overlay });
    this.#scene.add(flatGround(shading), this.bodies.object);
    this.#frame = {
      ...{ seconds: FRAME_SECONDS, clockSeconds: 0, quality: QUALITY, reducedMotion: false },
      ...{ widthPixels: canvas.width, heightPixels: canvas.height, shadowFrustum: undefined },
      camera: new PerspectiveCamera(24, canvas.width / canvas.height, 0.3, 300),
      frustum: new Frustum(),
      focus: shading.uniforms.uFocus.value,
    };
  }

  /** Starts a scene, with nothing left of the last. */
  setEntities(...entities: Partial<Entity>[]): Entity[] {
    this.#nowMs += 60_000;
    const created = this.game.setEntities(...entities);
    this.bodies.advance(0);
    return created;
  }

  aim({ yaw, pitch, spanTiles, x = 0, aboveTiles, z = 0 }: Angle): void {
    const { camera, focus, frustum } = this.#frame;
    const awayTiles = spanTiles / 2 / Math.tan(camera.fov / 360 * Math.PI);
    focus.set(x, GROUND_HEIGHT_TILES + aboveTiles, z);
    camera.position.setFromSphericalCoords(awayTiles, Math.PI / 2 - pitch, yaw).add(focus);
    camera.lookAt(focus);
    camera.updateMatrixWorld();
    frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    this.#shading.setLens(camera, this.canvas.height);
    this.#frame.shadowFrustum = this.#shadows.aim(new Vector3().copy(focus), yaw, QUALITY);
  }

  /** Lets time pass. `each` is called before every frame, with the frame's length. */
  run(seconds: number, each?: (seconds: number) => void): void {
    for (let left = Math.round(seconds / FRAME_SECONDS); left > 0; left--) {
      each?.(FRAME_SECONDS);
      this.#nowMs += FRAME_SECONDS * 1000;
      this.#frame.clockSeconds += FRAME_SECONDS;
      this.bodies.advance(FRAME_SECONDS);
      this.bodies.update(this.#frame);
    }
  }

  /** The picture lasts until the page next paints. */
  draw(): HTMLCanvasElement {
    this.#shadows.draw(this.#renderer, this.#scene);
    this.#renderer.render(this.#scene, this.#frame.camera);
    return this.canvas;
  }
}

function flatGround(shading: Shading): Mesh {
  const model = new VoxelModel(GROUND_TILES, 1, GROUND_TILES);
  const grass = SURFACES.find(({ key }) => key.includes("grass"))!.top;
  model.box(0, 0, 0, GROUND_TILES, 1, GROUND_TILES, grass);
  const pivot = [GROUND_TILES / 2, 1, GROUND_TILES / 2] as const;
  const geometry = meshParts([{ model, part: 0, voxelTiles: 1, pivot }]);
  const mesh = new Mesh(geometry, shading.voxelMaterial());
  mesh.position.y = GROUND_HEIGHT_TILES;
  mesh.frustumCulled = false;
  return mesh;
}
