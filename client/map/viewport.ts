import { ISLAND_TILES } from "../../shared/constants.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import { type Point, type Projection, toSpot } from "./projection.ts";

const MAX_PIXELS_PER_TILE = 6;
/** The land never reaches the rim of its square, so the widest view leaves that out. */
const WHOLE_ISLAND_SHARE = 15 / 16;

/** The part of the island that the big map shows, as the player drags and zooms it. */
export class Viewport implements Projection {
  readonly turnRadians = 0;
  centre: Spot;
  widthPixels = 1;
  heightPixels = 1;
  /** 1 shows the whole island. */
  #zoom = 1;

  constructor(readonly landTiles: number = ISLAND_TILES) {
    this.centre = { x: landTiles / 2, z: landTiles / 2 };
  }

  get pixelsPerTile(): number {
    const wholeTiles = this.landTiles * WHOLE_ISLAND_SHARE;
    return this.#zoom * Math.min(this.widthPixels, this.heightPixels) / wholeTiles;
  }

  /** Drags the land, as far as keeps the island in view. */
  pan(rightPixels: number, downPixels: number): void {
    const { centre, pixelsPerTile } = this;
    this.lookAt({
      x: centre.x - rightPixels / pixelsPerTile,
      z: centre.z - downPixels / pixelsPerTile,
    });
  }

  /** Keeps the place under a point where it is. */
  zoom(factor: number, point: Point = { x: this.widthPixels / 2, y: this.heightPixels / 2 }): void {
    const before = toSpot(this, point);
    this.#zoom = Math.max(
      1,
      this.#zoom * Math.min(factor, MAX_PIXELS_PER_TILE / this.pixelsPerTile),
    );
    const after = toSpot(this, point);
    this.lookAt({ x: this.centre.x + before.x - after.x, z: this.centre.z + before.z - after.z });
  }

  lookAt({ x, z }: Spot): void {
    const middle = this.landTiles / 2;
    const reach = middle * (1 - 1 / this.#zoom);
    const within = (tiles: number): number =>
      Math.min(middle + reach, Math.max(middle - reach, tiles));
    this.centre = { x: within(x), z: within(z) };
  }
}
