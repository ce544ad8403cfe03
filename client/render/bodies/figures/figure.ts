import type { Gait } from "../gaits/animate.ts";
import { Sculpture } from "./sculpt.ts";

export interface Design {
  /** How many voxels make a tile. */
  readonly voxelsPerTile: number;
  readonly carve: (sculpture: Sculpture) => void;
  /** Things that are held have none. */
  readonly gait?: Gait;
  /** The colour of what flies off it when it is struck, and of what it shoots. */
  readonly colour?: number;
}

/** A jointed voxel model. Making one is cheap: it is meshed when it is first drawn. */
export class Figure {
  readonly sculpture: Sculpture = new Sculpture();
  readonly voxelTiles: number;
  readonly heightTiles: number;
  /** Half the mean of its width and its length. */
  readonly radiusTiles: number;
  /** How far its middle is off the ground when it lies on its side, in voxels. */
  readonly flankVoxels: number;

  constructor(readonly design: Design) {
    design.carve(this.sculpture);
    const [low, high] = this.sculpture.bounds();
    this.voxelTiles = 1 / design.voxelsPerTile;
    this.heightTiles = high[1] * this.voxelTiles;
    this.radiusTiles = (high[0] - low[0] + high[2] - low[2]) / 4 * this.voxelTiles;
    this.flankVoxels = high[0] * 0.7;
  }
}

const figures = new WeakMap<Design, Figure>();

/** The one figure of a design. */
export function figureOf(design: Design): Figure {
  if (!figures.has(design)) figures.set(design, new Figure(design));
  return figures.get(design)!;
}
