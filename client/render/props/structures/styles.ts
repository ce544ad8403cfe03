import type { Biome } from "../../../../shared/terrain/mod.ts";
import { blend, type Brush, glowing, type Paint } from "../../voxels/mod.ts";
import { scatter } from "../sketch.ts";

/** How a biome's people build. */
export interface Style {
  readonly walls: "timber" | "adobe" | "logs";
  readonly plaster: Paint;
  readonly beam: Paint;
  readonly plank: Paint;
  readonly stone: Paint;
  readonly roofs: readonly Paint[];
  /** Doors, shutters and cloth. */
  readonly accents: readonly Paint[];
  /** What settles on old stone: moss, sand or snow. */
  readonly drift: Paint;
  /** The light in the lair's runes. */
  readonly rune: Paint;
}

/** What a painter is asked for: a footprint in half blocks, seen with its front towards +z. */
export interface Spec {
  readonly width: number;
  readonly depth: number;
  readonly style: Style;
  /** Counts the structures of one kind, so that neighbours differ. */
  readonly serial: number;
}

export const STYLES: Readonly<Record<Biome, Style>> = {
  forest: {
    walls: "timber",
    plaster: 0xfff0d0,
    beam: 0x6b4428,
    plank: 0xb07c48,
    stone: 0x9c9a98,
    roofs: [0xcc553a, 0x3f86a8, 0xe08a3c, 0xb8443c, 0x4a9488],
    accents: [0x2f8f9c, 0xc8463a, 0x4a7cc4, 0x4c9450],
    drift: 0x74ac48,
    rune: 0xc878ff,
  },
  desert: {
    walls: "adobe",
    plaster: 0xf6e2bc,
    beam: 0x86562f,
    plank: 0xbc8c56,
    stone: 0xc8925c,
    roofs: [0x2fa8ac, 0xe8b03c, 0x3a7cc8, 0xd0603c],
    accents: [0x249aa4, 0xd44c38, 0x3a70c0, 0xe09428],
    drift: 0xf0cf8c,
    rune: 0xffb830,
  },
  ice: {
    walls: "logs",
    plaster: 0x9a6a44,
    beam: 0x573826,
    plank: 0x9c7450,
    stone: 0x7c869a,
    roofs: [0xa83c3c, 0x35608c, 0x3c6c60],
    accents: [0xcc4040, 0x3c84c4, 0xe0a034],
    drift: 0xf4f9ff,
    rune: 0x70e8ff,
  },
};

export const IRON = 0x3e424c;
export const GOLD = 0xf2c044;
export const LINEN = 0xfaf2e0;
export const LAMPLIGHT = glowing(0xffd678);

export function darker(paint: Paint, share = 0.14): Paint {
  return blend(paint, 0x201828, share);
}

export function lighter(paint: Paint, share = 0.14): Paint {
  return blend(paint, 0xfffaf0, share);
}

export function nth(paints: readonly Paint[], serial: number): Paint {
  return paints[serial % paints.length];
}

/** Courses of large stones, in three shades. */
export function masonry(stone: Paint): Brush {
  const shades = [stone, stone, darker(stone, 0.1), lighter(stone, 0.12)];
  return (x, y, z) => {
    const course = y >> 1;
    return shades[Math.floor(scatter((x + course * 2) >> 2, course, (z + course * 2) >> 2) * 4)];
  };
}
