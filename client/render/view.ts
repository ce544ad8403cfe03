import {
  Frustum,
  LinearSRGBColorSpace,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Ray,
  Vector3,
  WebGLRenderer,
} from "three";
import { ZONES } from "../../shared/content/mod.ts";
import { growLand } from "../../shared/rules/mod.ts";
import type { Game } from "../net/mod.ts";
import { AutoQuality } from "./auto_quality.ts";
import { fieldOfViewDegrees, followPlayer, Orbit, placeCamera } from "./camera.ts";
import { HORIZON_TILES } from "./ground/mod.ts";
import { Island } from "./island.ts";
import { meshBytes } from "./meshes.ts";
import { QUALITIES, type QualityName } from "./quality.ts";
import { darknessAt, Shading, Shadows } from "./shading/mod.ts";
import type { Frame } from "./stage.ts";
import type { Picked, View, ViewSettings, ViewStats } from "./types.ts";

const NEAR_TILES = 0.3;
const MAX_FRAME_SECONDS = 0.25;
/** The player stands this share of the view below its middle, which shows more of the way ahead. */
const LOOK_AHEAD_SHARE = 0.06;
/** Whatever the screen, about as many pixels as 2560 x 1600 has. */
const MAX_PIXELS = 4_100_000;
/** The shaders' clock starts again before a 32-bit float gets too coarse for smooth waves. */
const SHADER_CLOCK_SECONDS = 4 * 3600;

export interface ViewOptions {
  /** Sized by CSS; the view follows. */
  readonly canvas: HTMLCanvasElement;
  /** Lies over the canvas, and takes name plates and damage numbers. */
  readonly overlay: HTMLElement;
  readonly game: Game;
  readonly settings: ViewSettings;
}

/** Draws whichever island the game is on. Throws where there is no WebGL2. */
export function createView(options: ViewOptions): View {
  return new IslandView(options);
}

class IslandView implements View {
  readonly #renderer: WebGLRenderer;
  readonly #autoQuality = new AutoQuality(guessQuality());
  readonly #shading = new Shading();
  readonly #shadows = new Shadows(this.#shading);
  readonly #orbit = new Orbit();
  readonly #feet = new Vector3();
  readonly #viewProjection = new Matrix4();
  readonly #frame: { -readonly [Key in keyof Frame]: Frame[Key] };
  #island: Island | undefined;
  #progress = 0;

  constructor(private readonly options: ViewOptions) {
    const quality = this.#wantedQuality();
    this.#renderer = new WebGLRenderer({
      canvas: options.canvas,
      antialias: quality.rich,
      powerPreference: "high-performance",
    });
    preferFirstVertex(this.#renderer.getContext());
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.info.autoReset = false;
    this.#shading.setQuality(quality);
    this.#frame = {
      seconds: 0,
      clockSeconds: 0,
      camera: new PerspectiveCamera(50, 1, NEAR_TILES, HORIZON_TILES),
      frustum: new Frustum(),
      shadowFrustum: undefined,
      focus: this.#shading.uniforms.uFocus.value,
      widthPixels: 0,
      heightPixels: 0,
      quality,
      reducedMotion: false,
    };
    options.canvas.addEventListener("webglcontextrestored", this.#restore);
  }

  get terrain(): View["terrain"] {
    return this.#currentIsland()?.terrain;
  }

  get yaw(): number {
    return this.#orbit.yaw;
  }

  get progress(): number {
    return this.#currentIsland() ? this.#progress : 0;
  }

  get stats(): ViewStats {
    const island = this.#island;
    return {
      quality: this.#frame.quality.name,
      chunksDrawn: island?.ground.chunksDrawn ?? 0,
      chunksLoaded: island?.ground.chunksLoaded ?? 0,
      chunksPending: island?.stream.pending ?? 0,
      drawCalls: this.#renderer.info.render.calls,
      triangles: this.#renderer.info.render.triangles,
      meshBytes: island ? island.ground.bytes + meshBytes(island.scene) : 0,
    };
  }

  frame(seconds: number): void {
    const island = this.#currentIsland() ?? this.#arrive();
    if (!island) return;
    this.#beginFrame(seconds > 0 ? seconds : 0);
    island.bodies.advance(this.#frame.seconds);
    // Between a welcome and the first snapshot there is no body; the last picture stays.
    if (!island.bodies.ownPosition(this.#feet)) return;
    const { game, settings: { night } } = this.options;
    this.#shading.setLook(
      island.look,
      night === "off" ? 0 : darknessAt(game.tick),
      night === "soft",
    );
    this.#fitCanvas();
    this.#aim(island);
    island.update(this.#frame);
    if (this.#progress < 1) this.#progress = island.stream.progress;
    this.#renderer.info.reset();
    this.#shadows.draw(this.#renderer, island.scene);
    this.#renderer.render(island.scene, this.#frame.camera);
  }

  orbit(radians: number): void {
    this.#orbit.turn(radians);
  }

  tilt(radians: number): void {
    this.#orbit.tilt(radians);
  }

  zoom(factor: number): void {
    this.#orbit.zoom(factor);
  }

  pick(clientX: number, clientY: number): Picked | undefined {
    const { left, top, width, height } = this.options.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return undefined;
    const { camera } = this.#frame;
    const direction = new Vector3(
      (clientX - left) / width * 2 - 1,
      1 - (clientY - top) / height * 2,
      0,
    ).unproject(camera).sub(camera.position).normalize();
    return this.#currentIsland()?.pick(new Ray(camera.position.clone(), direction));
  }

  project(x: number, z: number, aboveTiles = 0): ReturnType<View["project"]> {
    if (!this.#island) return undefined;
    const point = new Vector3(x, this.#island.surfaceAt(x, z) + aboveTiles, z)
      .project(this.#frame.camera);
    if (!(Math.abs(point.z) <= 1)) return undefined;
    const { left, top, width, height } = this.options.canvas.getBoundingClientRect();
    return { clientX: left + (point.x + 1) / 2 * width, clientY: top + (1 - point.y) / 2 * height };
  }

  markClick(x: number, z: number): void {
    this.#island?.bodies.markClick(x, z);
  }

  face(radians: number | undefined): void {
    this.#island?.bodies.faceOwn(radians);
  }

  dispose(): void {
    this.options.canvas.removeEventListener("webglcontextrestored", this.#restore);
    this.#island?.dispose();
    this.#island = undefined;
    this.#shadows.dispose();
    this.#shading.dispose();
    this.#renderer.dispose();
  }

  readonly #restore = (): void => {
    preferFirstVertex(this.#renderer.getContext());
    this.#island?.ground.restore();
  };

  #wantedQuality(): Frame["quality"] {
    const { quality } = this.options.settings;
    return QUALITIES[quality === "auto" ? this.#autoQuality.quality : quality];
  }

  /** The island that is built, unless the game has left it. */
  #currentIsland(): Island | undefined {
    const { place } = this.options.game;
    const island = this.#island;
    if (!place || island?.terrain.seed !== place.seed) return undefined;
    if (island.terrain.islet !== place.islet) return undefined;
    const content = ZONES[place.zone];
    // A change of packs leaves most islands as they were.
    const isSame = island.content === content ||
      JSON.stringify(island.content) === JSON.stringify(content);
    return isSame ? island : undefined;
  }

  #arrive(): Island | undefined {
    const { game, overlay } = this.options;
    if (!game.place) return undefined;
    this.#island?.dispose();
    this.#progress = 0;
    return this.#island = new Island(growLand(game.place), this.#shading, game, overlay);
  }

  #beginFrame(seconds: number): void {
    const frame = this.#frame;
    const { settings } = this.options;
    if (settings.quality === "auto" && this.#progress === 1) this.#autoQuality.observe(seconds);
    const quality = this.#wantedQuality();
    if (quality !== frame.quality) this.#shading.setQuality(frame.quality = quality);
    frame.seconds = Math.min(seconds, MAX_FRAME_SECONDS);
    frame.clockSeconds += frame.seconds;
    frame.reducedMotion = settings.reducedMotion;
    const { uSeconds, uWind } = this.#shading.uniforms;
    uWind.value = frame.reducedMotion ? 0 : 1;
    uSeconds.value = (uSeconds.value + frame.seconds * uWind.value) % SHADER_CLOCK_SECONDS;
  }

  #fitCanvas(): void {
    const { canvas } = this.options;
    const frame = this.#frame;
    const width = Math.max(1, canvas.clientWidth), height = Math.max(1, canvas.clientHeight);
    const ratio = Math.min(
      devicePixelRatio,
      frame.quality.maxPixelRatio,
      Math.sqrt(MAX_PIXELS / (width * height)),
    );
    const fits = width === frame.widthPixels && height === frame.heightPixels;
    if (fits && ratio === this.#renderer.getPixelRatio()) return;
    frame.widthPixels = width;
    frame.heightPixels = height;
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    frame.camera.aspect = width / height;
    frame.camera.fov = fieldOfViewDegrees(width / height);
    frame.camera.updateProjectionMatrix();
    this.#shading.setLens(frame.camera, canvas.height);
  }

  #aim(island: Island): void {
    const frame = this.#frame;
    const { camera, focus, seconds } = frame;
    followPlayer(focus, this.#feet, seconds);
    placeCamera(this.#orbit, focus, island.surfaceAt, seconds, camera.position);
    camera.lookAt(focus);
    camera.rotateX(MathUtils.degToRad(camera.fov) * LOOK_AHEAD_SHARE);
    camera.updateMatrixWorld();
    this.#viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    frame.frustum.setFromProjectionMatrix(this.#viewProjection);
    frame.shadowFrustum = this.#shadows.aim(focus, this.#orbit.yaw, frame.quality);
  }
}

/** The quality to start from, before any frame has been timed. */
function guessQuality(): QualityName {
  const gl = document.createElement("canvas").getContext("webgl2");
  const details = gl?.getExtension("WEBGL_debug_renderer_info");
  const card = String(details && gl?.getParameter(details.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  if (/swiftshader|llvmpipe|software|basic render/i.test(card)) return "lowest";
  return matchMedia("(pointer: coarse)").matches ? "medium" : "high";
}

/**
 * WebGL takes a `flat` value from a triangle's last vertex, which Apple's and Microsoft's drivers can
 * do only slowly. Ours are the same at every vertex, so the first will do.
 */
function preferFirstVertex(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  const extension = gl.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
