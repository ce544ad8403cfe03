// @ts-types="@types/d3-selection"
import { select, type Selection } from "d3-selection";
// @ts-types="@types/d3-zoom"
import { zoom, zoomTransform } from "d3-zoom";
import { ISLAND_TILES } from "../../shared/constants.ts";
import type { Spot } from "../../shared/terrain/types.ts";

const PIXELS_PER_TILE: [number, number] = [0.25, 32];
/** The land never reaches the edge of its square. */
const FIT_TILES = ISLAND_TILES * 0.94;
const FIT_MARGIN_TILES = 40;

/** Where the island lies on the canvas, in CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelsPerTile: number;
  left(x: number): number;
  top(z: number): number;
}

/** Pans and zooms by mouse, wheel and touch, and on request. */
export class Camera {
  readonly #canvas: HTMLCanvasElement;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent(PIXELS_PER_TILE);

  /** `onDrag` is called when the viewer drags the map. */
  constructor(canvas: HTMLCanvasElement, onDrag: () => void) {
    this.#canvas = canvas;
    this.#zoom.on("zoom", ({ sourceEvent }) => sourceEvent?.type.endsWith("move") && onDrag());
    this.#selection = select(canvas).call(this.#zoom);
  }

  get viewport(): Viewport {
    const { x, y, k } = zoomTransform(this.#canvas);
    return {
      width: this.#canvas.clientWidth,
      height: this.#canvas.clientHeight,
      pixelsPerTile: k,
      left: (tiles) => x + tiles * k,
      top: (tiles) => y + tiles * k,
    };
  }

  centreOn({ x, z }: Spot): void {
    this.#zoom.translateTo(this.#selection, x, z);
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(this.#selection, factor);
  }

  zoomTo(pixelsPerTile: number): void {
    this.#zoom.scaleTo(this.#selection, pixelsPerTile);
  }

  panBy(rightPixels: number, downPixels: number): void {
    const { pixelsPerTile } = this.viewport;
    this.#zoom.translateBy(
      this.#selection,
      -rightPixels / pixelsPerTile,
      -downPixels / pixelsPerTile,
    );
  }

  fit(spots: readonly Spot[]): void {
    const { width, height } = this.viewport;
    const [across, down] = (["x", "z"] as const).map((axis) => {
      const values = spots.map((spot) => spot[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, tiles: most - least + 2 * FIT_MARGIN_TILES };
    });
    this.zoomTo(Math.min(width / across.tiles, height / down.tiles));
    this.centreOn({ x: across.middle, z: down.middle });
  }

  fitIsland(): void {
    const { width, height } = this.viewport;
    this.zoomTo(Math.min(width, height) / FIT_TILES);
    this.centreOn({ x: ISLAND_TILES / 2, z: ISLAND_TILES / 2 });
  }
}
