/** Between places on the island, in tiles, and points on a map, in CSS pixels from its corner. */

import type { Spot } from "../../shared/terrain/types.ts";
import type { Bounds } from "./atlas.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Projection {
  /** The place in the middle of the map. */
  readonly centre: Spot;
  readonly pixelsPerTile: number;
  /** How far the land is turned clockwise. At 0 north, which is -z, is up. */
  readonly turnRadians: number;
  readonly widthPixels: number;
  readonly heightPixels: number;
}

export function toPoint(map: Projection, spot: Spot): Point {
  const [east, south] = [spot.x - map.centre.x, spot.z - map.centre.z];
  const [cos, sin] = [Math.cos(map.turnRadians), Math.sin(map.turnRadians)];
  return {
    x: map.widthPixels / 2 + (east * cos - south * sin) * map.pixelsPerTile,
    y: map.heightPixels / 2 + (east * sin + south * cos) * map.pixelsPerTile,
  };
}

export function toSpot(map: Projection, point: Point): Spot {
  const [right, down] = [point.x - map.widthPixels / 2, point.y - map.heightPixels / 2];
  const [cos, sin] = [Math.cos(map.turnRadians), Math.sin(map.turnRadians)];
  return {
    x: map.centre.x + (right * cos + down * sin) / map.pixelsPerTile,
    z: map.centre.z + (down * cos - right * sin) / map.pixelsPerTile,
  };
}

/** The turn that puts the way a camera looks at the top of the map. */
export function turnFor(yaw: number): number {
  return yaw - Math.PI;
}

/** The tiles that a map shows. Only a round map is turned, so turning makes no difference. */
export function boundsOf({ centre, pixelsPerTile, widthPixels, heightPixels }: Projection): Bounds {
  const across = widthPixels / 2 / pixelsPerTile;
  const along = heightPixels / 2 / pixelsPerTile;
  return {
    west: centre.x - across,
    east: centre.x + across,
    north: centre.z - along,
    south: centre.z + along,
  };
}

/** A point, or where the way to it from the middle meets a circle that it lies beyond. */
export function withinCircle(map: Projection, point: Point, radiusPixels: number): Point {
  const [right, down] = [point.x - map.widthPixels / 2, point.y - map.heightPixels / 2];
  const share = Math.min(1, radiusPixels / Math.hypot(right, down));
  return { x: map.widthPixels / 2 + right * share, y: map.heightPixels / 2 + down * share };
}
