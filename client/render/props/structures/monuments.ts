/** Old stone out in the wilds. */

import { glowing } from "../../voxels/mod.ts";
import { HALF_BLOCK, type PropPart, scatter, Sketch } from "../sketch.ts";
import { flame, smoke } from "./motion.ts";
import { darker, GOLD, IRON, lighter, masonry, type Spec } from "./styles.ts";

export function beacon({ width, depth, style }: Spec): PropPart[] {
  const stone = masonry(style.stone);
  const tower = new Sketch(HALF_BLOCK, width, 26, depth).box(0, 0, 0, width, 5, depth, stone)
    .pillar(1, 5, 1, width - 2, 2, depth - 2, stone).pillar(
      3,
      7,
      3,
      width - 6,
      11,
      depth - 6,
      stone,
    )
    .box(3, 14, 3, width - 6, 1, depth - 6, GOLD).cone(
      [width / 2, 18, depth / 2],
      3.6,
      5.4,
      3,
      IRON,
    );
  return [tower, flame([0, 21 * HALF_BLOCK, 0], 1.2), ...smoke([0, 32 * HALF_BLOCK, 0])];
}

/** A standing stone with a rune that faces the lair. */
export function menhir({ width, depth, style, serial }: Spec): PropPart[] {
  const height = 17 + Math.round(scatter(serial) * 9);
  const rock = masonry(darker(style.stone, 0.42));
  const stone = new Sketch(HALF_BLOCK, width, 30, depth).box(0, 0, 0, width, 4, depth, rock)
    .pillar(0, 4, 1, width, height - 8, depth - 1, rock).box(
      1,
      0,
      2,
      width - 2,
      height - 1,
      depth - 2,
      rock,
    )
    .box(1 + serial % 2, 0, 2, width - 3, height + 1, depth - 3, rock).cap(3, style.drift);
  stone.box(1, 6, depth - 1, width - 2, 8, 1, (x, y) => {
    const isCut = x === 2 + serial % 2 || (y % 3 === 1 && scatter(serial, x >> 1, y) < 0.7);
    return isCut ? glowing(style.rune) : undefined;
  });
  return [stone];
}

/** A broken column if its footprint is square, and otherwise what is left of a wall. */
export function ruin({ width, depth, style, serial }: Spec): PropPart[] {
  const pale = lighter(style.stone, 0.3);
  const sketch = new Sketch(HALF_BLOCK, width, 26, depth, 1).box(
    0,
    0,
    0,
    width,
    3,
    depth,
    masonry(style.stone),
  );
  if (width === depth) {
    const height = [19, 8, 19, 12, 6][serial % 5];
    sketch.pillar(0, 3, 0, width, height, depth, (_x, y) => y % 6 === 2 ? style.stone : pale);
    if (height > 15) sketch.box(-1, height + 2, -1, width + 2, 2, depth + 2, pale);
    else sketch.box(1, height + 3, 0, 2, 2, 2, pale);
  } else {
    for (let x = 0; x < width; x += 2) {
      const height = 6 + Math.sin(x / width * Math.PI) * 12 + scatter(x, serial) * 4;
      sketch.box(x, 3, 0, 2, Math.round(height / 2) * 2, depth, masonry(pale));
    }
    sketch.box(width / 2 - 2, 8, 0, 4, 5, depth, null).box(width / 2 - 1, 13, 0, 2, 1, depth, null);
  }
  return [
    sketch.cap(2, (x, _y, z) => scatter(x >> 1, serial, z >> 1) < 0.7 ? style.drift : undefined),
  ];
}

export function campfire({ width, depth, style }: Spec): PropPart[] {
  const hearth = new Sketch(HALF_BLOCK / 2, width * 2, 6, depth * 2)
    .pillar(0, 0, 0, width * 2, 3, depth * 2, masonry(darker(style.stone)))
    .box(2, 2, 2, width * 2 - 4, 1, depth * 2 - 4, glowing(0xc8401c))
    .box(1, 3, depth - 1, width * 2 - 2, 1, 2, style.beam).box(
      width - 1,
      3,
      1,
      2,
      2,
      depth * 2 - 2,
      style.beam,
    );
  return [hearth, flame([0, 0.4, 0], 0.45), ...smoke([0, 1.6, 0])];
}

export function tent({ width, depth, style, serial }: Spec): PropPart[] {
  const cloth = style.accents[serial % style.accents.length];
  const sketch = new Sketch(HALF_BLOCK, width, 16, depth);
  for (let y = 0; y < width / 2 + 4; y++) {
    const inset = Math.max(0, y - 4);
    sketch.box(
      inset,
      y,
      0,
      width - 2 * inset,
      1,
      depth,
      (_x, _y, z) => z & 2 ? lighter(cloth, 0.75) : cloth,
    );
    const gap = y < 4 ? 2 : y < 7 ? 1 : 0;
    sketch.box(
      width / 2 - gap,
      y,
      depth - 2,
      gap * 2,
      1,
      2,
      (_x, _y, z) => z === depth - 1 ? null : 0x34282a,
    );
  }
  return [sketch.box(width / 2 - 1, width / 2 + 4, 0, 2, 1, depth, style.beam)];
}
