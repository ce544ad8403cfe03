import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  type Matrix4,
  RGBAFormat,
} from "three";
import { Instances } from "../../instances.ts";
import { disposeMeshes } from "../../meshes.ts";
import type { Shading } from "../../shading/mod.ts";
import { RUN_QUADS, RUN_VERTICES, VertexAtlas } from "./atlas.ts";
import type { Figure } from "./figure.ts";
import { FIGURE_FRAGMENT_GLSL, FIGURE_VERTEX_GLSL } from "./figure_glsl.ts";
import { BONE_COUNT } from "./skeleton.ts";

/** How one figure is coloured in one frame. Colours are 0xRRGGBB. */
export interface Finish {
  skin: number;
  hair: number;
  /** How much all of it shines by itself, 0 to 1. */
  shine: number;
  /** A colour laid over the whole figure, and how much of it. */
  flash: number;
  flashShare: number;
  opacity: number;
}

/** A full view, those fading out of it, what they hold and their halos. Any more are not drawn. */
const MAX_FIGURES = 256;
const MAX_RUNS = 3072;
/** A figure's row of the pose texture: dyes, finish, then three rows of each bone's matrix. */
const ROW_TEXELS = 2 + 3 * BONE_COUNT;

/** Draws any mix of figures in one call. It is filled anew for every frame. */
export class FigureBatch {
  readonly runs: Instances;
  readonly #atlas = new VertexAtlas();
  readonly #rows = new Float32Array(MAX_FIGURES * ROW_TEXELS * 4);
  readonly #poses = new DataTexture(this.#rows, ROW_TEXELS, MAX_FIGURES, RGBAFormat, FloatType);
  #figureCount = 0;

  constructor(shading: Shading) {
    const counting = new Float32Array(RUN_VERTICES * 3).map((_, at) => Math.floor(at / 3));
    const geometry = new BufferGeometry().setAttribute(
      "position",
      new BufferAttribute(counting, 3),
    );
    geometry.setIndex(
      Array.from({ length: RUN_QUADS }, (_, quad) => [0, 1, 2, 0, 2, 3].map((at) => quad * 4 + at))
        .flat(),
    );
    const material = shading.material({
      vertexShader: FIGURE_VERTEX_GLSL,
      fragmentShader: FIGURE_FRAGMENT_GLSL,
      uniforms: { uAtlas: { value: this.#atlas.texture }, uPoses: { value: this.#poses } },
    });
    this.runs = new Instances(geometry, material, { runAndRow: 2, gearAndGlow: 2 });
    this.runs.mesh.castShadow = true;
  }

  /** Call before a frame's first `pose`. */
  begin(): void {
    this.#atlas.makeRoom(performance.now());
  }

  /** Shows what was added since the last flush, and nothing else. */
  flush(): void {
    this.runs.flush();
    this.#figureCount = 0;
    this.#poses.needsUpdate = true;
  }

  /** Poses the pieces that are added next. `bones` go from voxels to the world; one does if rigid. */
  pose(bones: readonly Matrix4[], finish: Finish): void {
    const row = this.#figureCount++;
    if (row >= MAX_FIGURES) return;
    const rows = this.#rows;
    let at = row * ROW_TEXELS * 4;
    rows[at++] = finish.skin;
    rows[at++] = finish.hair;
    rows[at++] = finish.shine;
    at++;
    rows[at++] = finish.flash;
    rows[at++] = finish.flashShare;
    rows[at++] = finish.opacity;
    at++;
    for (const { elements } of bones) {
      for (let line = 0; line < 3; line++) {
        for (let column = 0; column < 4; column++) rows[at++] = elements[column * 4 + line];
      }
    }
  }

  add(figure: Figure, colour: number, glow: number): void {
    const { first, count } = this.#atlas.runsOf(figure);
    if (this.#figureCount > MAX_FIGURES || this.runs.count + count > MAX_RUNS) return;
    for (let run = 0; run < count; run++) {
      const at = this.runs.push();
      this.runs.floats[at] = first + run;
      this.runs.floats[at + 1] = this.#figureCount - 1;
      this.runs.floats[at + 2] = colour;
      this.runs.floats[at + 3] = glow;
    }
  }

  dispose(): void {
    disposeMeshes(this.runs.mesh);
    this.#atlas.texture.dispose();
    this.#poses.dispose();
  }
}
