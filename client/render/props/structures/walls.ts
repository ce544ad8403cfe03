/** Walls, windows, doors and roofs, in half blocks, from which the buildings are put together. */

import type { Brush, Paint } from "../../voxels/mod.ts";
import { scatter, type Sketch } from "../sketch.ts";
import { darker, GOLD, LAMPLIGHT, lighter, masonry, type Style } from "./styles.ts";

/** The space that a storey takes up, with whatever stands out from its walls. */
export interface Storey {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/** One side of a storey. `u` runs along it. Layer 0 is the outermost, and layer 1 the wall itself. */
export interface Wall {
  readonly length: number;
  put(u: number, y: number, width: number, height: number, layer: number, brush: Brush): void;
}

/** Front, back, left and right. */
function wallsOf(sketch: Sketch, { x, y, z, width, depth }: Storey): Wall[] {
  const alongX = (at: (layer: number) => number): Wall => ({
    length: width,
    put: (u, up, w, h, layer, brush) => sketch.box(x + u, y + up, at(layer), w, h, 1, brush),
  });
  const alongZ = (at: (layer: number) => number): Wall => ({
    length: depth,
    put: (u, up, w, h, layer, brush) => sketch.box(at(layer), y + up, z + u, 1, h, w, brush),
  });
  return [
    alongX((layer) => z + depth - 1 - layer),
    alongX((layer) => z + layer),
    alongZ((layer) => x + layer),
    alongZ((layer) => x + width - 1 - layer),
  ];
}

export function wallPaint({ walls, plaster }: Style): Brush {
  return walls === "logs" ? (_x, y) => y & 2 ? darker(plaster) : plaster : plaster;
}

/** Raises a storey with windows all round, but for a door in the front of one on the ground. */
export function raiseStorey(sketch: Sketch, storey: Storey, style: Style, accent: Paint): void {
  const { x, y, z, width, height, depth } = storey;
  sketch.box(x + 1, y, z + 1, width - 2, height, depth - 2, wallPaint(style));
  if (y === 0) sketch.box(x, 0, z, width, 3, depth, masonry(style.stone));
  wallsOf(sketch, storey).forEach((wall, side) => {
    frame(wall, height, y === 0 ? 3 : 0, style, accent);
    const hasDoor = side === 0 && y === 0;
    const bays = hasDoor ? 3 : Math.max(1, Math.floor(wall.length / 11));
    for (let bay = 0; bay < bays; bay++) {
      const middle = Math.round(1 + (wall.length - 2) * (bay + 0.5) / bays);
      if (hasDoor && bay === 1) door(wall, middle, style, accent);
      else {window(
          wall,
          middle,
          height - 8,
          style,
          !hasDoor || wall.length > 30 ? accent : undefined,
        );}
    }
  });
}

function frame(wall: Wall, height: number, base: number, style: Style, accent: Paint): void {
  const { length } = wall;
  if (style.walls === "adobe") {
    wall.put(1, base, length - 2, 1, 1, accent);
    for (let u = 3; u < length - 2; u += 4) wall.put(u, height - 2, 1, 1, 0, style.beam);
    return;
  }
  const post: Brush = style.walls === "logs"
    ? (_x, y) => y & 2 ? style.beam : 0xc8a070
    : style.beam;
  for (const u of [0, length - 2]) wall.put(u, base, 2, height - base, 0, post);
  wall.put(0, height - 1, length, 1, 0, style.beam);
  if (style.walls === "logs") return;
  wall.put(0, base, length, 1, 0, style.beam);
  for (let step = 0; step < 2; step++) {
    for (const u of [2 + step, length - 3 - step]) {
      wall.put(u, height - 3 + step, 1, 1, 0, style.beam);
    }
  }
}

function window(
  wall: Wall,
  middle: number,
  y: number,
  style: Style,
  shutters: Paint | undefined,
): void {
  wall.put(middle - 2, y, 5, 5, 1, style.beam);
  wall.put(middle - 1, y + 1, 3, 3, 1, LAMPLIGHT);
  wall.put(middle - 2, y - 1, 5, 1, 0, style.plank);
  if (shutters !== undefined) {
    for (const u of [middle - 3, middle + 3]) wall.put(u, y, 1, 5, 0, shutters);
  }
  const blooms = [0xf2607a, 0x58a840, 0xffd04a, 0x58a840];
  const sill: Brush = (x, _y, z) => style.walls === "timber" ? blooms[x + z & 3] : undefined;
  wall.put(middle - 2, y, 5, 1, 0, style.walls === "logs" ? style.drift : sill);
}

function door(wall: Wall, middle: number, style: Style, accent: Paint): void {
  wall.put(middle - 3, 0, 6, 10, 0, style.walls === "adobe" ? style.stone : style.beam);
  wall.put(middle - 2, 0, 4, 9, 0, null);
  wall.put(middle - 2, 0, 4, 9, 1, (x, _y, z) => x + z & 1 ? accent : darker(accent));
  wall.put(middle + 1, 4, 1, 1, 1, GOLD);
}

/** A pitched roof on top of a storey, with its gables. Returns the height of its ridge. */
export function pitchRoof(
  sketch: Sketch,
  storey: Storey,
  style: Style,
  tile: Paint,
  ridgeAlongX: boolean,
): number {
  const base = storey.y + storey.height;
  const [length, span] = ridgeAlongX ? [storey.width, storey.depth] : [storey.depth, storey.width];
  const put = (
    along: number,
    y: number,
    across: number,
    l: number,
    s: number,
    brush: Brush,
  ): void => {
    if (ridgeAlongX) sketch.box(storey.x + along, y, storey.z + across, l, 1, s, brush);
    else sketch.box(storey.x + across, y, storey.z + along, s, 1, l, brush);
  };
  const levels = Math.ceil(span / 2) + 2;
  for (let level = 0; level < levels; level++) {
    const y = base + level - 1;
    const inset = level - 2;
    const isRidge = level === levels - 1;
    if (level > 0 && !isRidge) {
      put(1, y, inset + 1, length - 2, span - 2 * inset - 2, wallPaint(style));
      put(0, y, span / 2 - 1, length, 2, level > 2 && level < 6 ? LAMPLIGHT : style.beam);
      if (level === 6) put(0, y, inset + 1, length, span - 2 * inset - 2, style.beam);
    }
    const shingles: Brush = (x, _y, z) => {
      const run = ((ridgeAlongX ? x : z) + level * 3) >> 2;
      if (style.walls === "logs" && level > scatter(run, 5) * 2.4) return style.drift;
      return scatter(run, level) < 0.2 ? lighter(tile) : level & 1 ? darker(tile, 0.08) : tile;
    };
    for (const across of [inset, span - inset - 2]) {
      put(-2, y, across, length + 4, 2, style.walls === "logs" ? tile : style.beam);
      put(
        -1,
        y,
        across,
        length + 2,
        2,
        isRidge && style.walls !== "logs" ? darker(tile, 0.25) : shingles,
      );
    }
  }
  return base + levels - 1;
}

/** A flat roof with a parapet, as they build where it never rains. Returns its height. */
export function flatRoof(
  sketch: Sketch,
  { x, y, z, width, height, depth }: Storey,
  style: Style,
): number {
  const top = y + height;
  sketch.box(x, top, z, width, 1, depth, darker(style.plaster, 0.08))
    .box(x, top + 1, z, width, 2, depth, (atX, atY, atZ) => {
      const isGap = atY === top + 2 && ((atX - x + 2) % 6 > 3 || (atZ - z + 2) % 6 > 3);
      return isGap ? undefined : style.plaster;
    })
    .box(x + 1, top + 1, z + 1, width - 2, 2, depth - 2, null);
  return top + 1;
}

export function dome(
  sketch: Sketch,
  x: number,
  y: number,
  z: number,
  radius: number,
  style: Style,
  tile: Paint,
): void {
  sketch.blob(
    [x, y + 3, z],
    radius,
    radius * 1.1,
    (_x, atY) => atY < y + 3 ? undefined : atY & 2 ? tile : lighter(tile),
  )
    .cone([x, y, z], radius, radius, 3, style.plaster)
    .box(x - 1, y + 2 + Math.round(radius), z - 1, 2, 3, 2, GOLD);
}

/** Striped cloth that slopes down towards the front, and ends in a scalloped edge. */
export function awning(
  sketch: Sketch,
  { x, y, z, width, height, depth }: Storey,
  stripes: readonly [Paint, Paint],
): void {
  const cloth: Brush = (atX) => stripes[(atX - x) >> 1 & 1];
  for (let out = 0; out < depth; out++) {
    sketch.box(x, y + Math.floor(height * (depth - 1 - out) / depth), z + out, width, 1, 1, cloth);
  }
  sketch.box(x, y - 1, z + depth - 1, width, 1, 1, (atX) => (atX - x) & 2 ? undefined : stripes[0]);
}
