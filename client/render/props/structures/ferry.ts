import { type Brush, swaying } from "../../voxels/mod.ts";
import { HALF_BLOCK, type PropPart, Sketch } from "../sketch.ts";
import { Motion } from "./motion.ts";
import { darker, GOLD, LAMPLIGHT, lighter, LINEN, type Spec } from "./styles.ts";

const DRAUGHT = 3;
const DECK = 7;

/** A single-masted boat, with its bow to the front. */
export function ferry({ width, depth, style }: Spec): PropPart[] {
  const boat = new Sketch(HALF_BLOCK, width, 58, depth, 6);
  const middle = width / 2;
  const { beam, plank, accents } = style;
  const strakes: Brush = (_x, y) =>
    y === DECK ? accents[0] : y > DECK ? beam : y & 1 ? plank : darker(plank);
  for (let z = 0; z < depth; z++) {
    const bow = Math.max(0, (z - depth * 0.6) / (depth * 0.4));
    const beamShare = (1 - bow * bow * 0.9) * Math.min(1, 0.75 + z * 0.04);
    const rail = DECK + 2 + Math.round(bow * bow * 3);
    for (let y = 0; y < rail; y++) {
      const half = Math.max(1, Math.round(middle * beamShare * Math.min(1, 0.5 + y * 0.09)));
      boat.box(middle - half, y, z, half * 2, 1, 1, strakes);
      if (y < DECK - 1 || z === 0 || half < 3) continue;
      const deck: Brush = (x) => x & 1 ? lighter(plank, 0.25) : lighter(plank, 0.12);
      boat.box(middle - half + 1, y, z, half * 2 - 2, 1, 1, y < DECK ? deck : null);
    }
  }
  boat.box(3, DECK, 2, width - 6, 8, 9, style.plaster).box(
    2,
    DECK + 8,
    1,
    width - 4,
    1,
    11,
    style.roofs[0],
  )
    .box(4, DECK + 9, 1, width - 8, 1, 11, style.roofs[0]).box(
      3,
      DECK + 4,
      5,
      width - 6,
      2,
      3,
      LAMPLIGHT,
    )
    .box(middle - 2, DECK, 10, 4, 7, 1, beam)
    .line([middle - 0.5, DECK + 4, depth - 2], [middle - 0.5, DECK + 7, depth + 4], beam, 2);
  rig(boat, Math.round(depth * 0.52), style.accents[1], beam);
  return [{ ...boat, offset: [0, -DRAUGHT * HALF_BLOCK, 0], part: Motion.Afloat }];
}

function rig(boat: Sketch, mastZ: number, stripe: number, wood: number): void {
  const middle = boat.width / 2;
  const [foot, head] = [20, 44];
  boat.box(middle - 1, DECK, mastZ, 2, 46, 2, wood).box(middle - 1, DECK + 46, mastZ, 2, 1, 2, GOLD)
    .box(middle, DECK + 42, mastZ + 2, 1, 3, 5, swaying(stripe)).box(
      middle,
      DECK + 43,
      mastZ + 7,
      1,
      1,
      3,
      swaying(stripe),
    )
    .box(middle - 12, head, mastZ + 2, 24, 1, 1, wood).box(
      middle - 13,
      foot - 1,
      mastZ + 2,
      26,
      1,
      1,
      wood,
    );
  for (let y = foot; y < head; y++) {
    const belly = Math.round(Math.sin((y - foot + 0.5) / (head - foot) * Math.PI) * 3);
    boat.box(
      middle - 11,
      y,
      mastZ + 2 + belly,
      22,
      1,
      2,
      (x) => (x - middle + 14) & 4 ? stripe : LINEN,
    );
  }
}
