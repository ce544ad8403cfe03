import { BufferAttribute, BufferGeometry } from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { Area } from "../../../shared/terrain/types.ts";
import { Instances } from "../instances.ts";
import type { Stage } from "../stage.ts";
import { DECAL_SHADERS, type Pattern } from "./decal_glsl.ts";

const MAX_STRIPS = 8192;
const COLUMN_TILES = 1 / BLOCKS_PER_TILE;

/**
 * Round pictures on the ground, in one draw call, laid anew for every frame. Each is cut into
 * strips of columns of one height, so that it climbs terraces as paint would.
 */
export class Decals extends Instances {
  constructor(readonly stage: Pick<Stage, "shading" | "groundAt">) {
    const corners = new BufferAttribute(new Float32Array([0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0]), 3);
    const square = new BufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
    const material = stage.shading.material({
      ...DECAL_SHADERS,
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    });
    super(square.setAttribute("position", corners), material, { strip: 4, circle: 4, look: 3 });
    this.mesh.renderOrder = 1;
  }

  /** What `phase` and `detail` mean depends on the pattern. Strips beyond the limit are left out. */
  lay(pattern: Pattern, area: Area, colour: number, phase: number, detail = 0): void {
    const { x, z, radiusTiles } = area;
    const circle = [x, z, radiusTiles, pattern, colour, phase, detail];
    for (let top = columnEdge(z - radiusTiles); top < z + radiusTiles; top += COLUMN_TILES) {
      const middle = top + COLUMN_TILES / 2;
      const nearest = Math.max(0, Math.abs(middle - z) - COLUMN_TILES / 2);
      const halfChord = Math.sqrt(radiusTiles ** 2 - nearest ** 2);
      let left = columnEdge(x - halfChord);
      while (left < x + halfChord && this.count < MAX_STRIPS) {
        const y = this.stage.groundAt(left + COLUMN_TILES / 2, middle);
        let right = left + COLUMN_TILES;
        while (
          right < x + halfChord && this.stage.groundAt(right + COLUMN_TILES / 2, middle) === y
        ) {
          right += COLUMN_TILES;
        }
        const at = this.push();
        this.floats.set([left, y, top, right - left], at);
        this.floats.set(circle, at + 4);
        left = right;
      }
    }
  }
}

function columnEdge(tiles: number): number {
  return Math.floor(tiles * BLOCKS_PER_TILE) / BLOCKS_PER_TILE;
}

interface TimedDecal extends Area {
  readonly pattern: Pattern;
  readonly colour: number;
  readonly startMs: number;
  readonly endMs: number;
}

/** Decals that play once, by the game's clock. */
export class TimedDecals {
  #marks: TimedDecal[] = [];

  constructor(readonly limit: number) {}

  /** At the limit, the oldest makes way. */
  add(mark: TimedDecal): void {
    if (this.#marks.push(mark) > this.limit) this.#marks.shift();
  }

  lay(decals: Pick<Decals, "lay">, nowMs: number): void {
    if (this.#marks.length === 0) return;
    this.#marks = this.#marks.filter(({ endMs }) => endMs > nowMs);
    for (const mark of this.#marks) {
      const { pattern, colour, startMs, endMs } = mark;
      decals.lay(pattern, mark, colour, (nowMs - startMs) / (endMs - startMs));
    }
  }
}
