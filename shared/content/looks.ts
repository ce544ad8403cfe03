export const GAITS = ["hop", "walk", "float"] as const;

/** How a mob or a villager is drawn. */
export interface Looks {
  /** The built-in mob or villager whose shape and voice it has. */
  readonly body: string;
  /** New colours for the body's, from its most used. As 0xrrggbb. */
  readonly colors?: readonly number[];
  /** The hash of a `Model`, which takes the place of the body's shape. */
  readonly model?: string;
  /** How a model moves. */
  readonly gait?: typeof GAITS[number];
}

/** A pack's voxel model, as a page fetches it. y is up and +z is its front. */
export interface Model {
  readonly size: readonly [width: number, height: number, depth: number];
  /** As 0xrrggbb. */
  readonly palette: readonly number[];
  /**
   * Each has pairs of a length and a value, for runs of voxels along x, then z, then y. A value is
   * a place in the palette, from 1, or 0 for no voxel.
   */
  readonly frames: readonly (readonly number[])[];
}
