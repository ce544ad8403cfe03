export const QUALITY_NAMES = ["lowest", "low", "medium", "high"] as const;
export type QualityName = typeof QUALITY_NAMES[number];

export interface Quality {
  readonly name: QualityName;
  readonly viewTiles: number;
  /** Beyond the view distance, shows the rest of the island coarsely in place of fog. */
  readonly farLand: boolean;
  /** How far from the player shadows fall; 0 for no shadows. */
  readonly shadowTiles: number;
  readonly shadowPixels: number;
  /** The most drawn pixels for each CSS pixel, along a side. */
  readonly maxPixelRatio: number;
  /** The share of grass and flowers that is drawn. What blocks the way is always drawn. */
  readonly plantDensity: number;
  /** Within this distance models have all their voxels, and small plants are drawn. */
  readonly detailTiles: number;
  /** Clouds, sparkle and the finer touches of shading. */
  readonly rich: boolean;
}

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  lowest: {
    name: "lowest",
    viewTiles: 48,
    farLand: false,
    shadowTiles: 0,
    shadowPixels: 0,
    maxPixelRatio: 0.5,
    plantDensity: 0,
    detailTiles: 12,
    rich: false,
  },
  low: {
    name: "low",
    viewTiles: 96,
    farLand: false,
    shadowTiles: 0,
    shadowPixels: 0,
    maxPixelRatio: 1,
    plantDensity: 0.4,
    detailTiles: 28,
    rich: true,
  },
  medium: {
    name: "medium",
    viewTiles: 160,
    farLand: true,
    shadowTiles: 40,
    shadowPixels: 1024,
    maxPixelRatio: 1.5,
    plantDensity: 0.7,
    detailTiles: 44,
    rich: true,
  },
  high: {
    name: "high",
    viewTiles: 256,
    farLand: true,
    shadowTiles: 64,
    shadowPixels: 2048,
    maxPixelRatio: 2,
    plantDensity: 1,
    detailTiles: 64,
    rich: true,
  },
};
