/**
 * The heading byte: 0 is "none", and 1..255 is a full turn in 255 steps. Heading 1 faces +z and
 * the turn runs towards +x, like a rotation about three.js's y axis.
 *
 * Engines disagree on the last bits of `Math.sin` and `Math.atan2`, so this file has its own.
 */

export const NO_HEADING = 0;

const STEPS = 255;
const TURN = 2 * Math.PI;

/** The Taylor series of the sine, good to 1e-15 within a turn and a quarter of zero. */
function sine(radians: number): number {
  let term = radians;
  let sum = radians;
  for (let n = 3; n < 60; n += 2) {
    term *= -radians * radians / (n * (n - 1));
    sum += term;
  }
  return sum;
}

/** The angle of a heading from +z towards +x. */
export function headingRadians(heading: number): number {
  return (heading - 1) * TURN / STEPS;
}

function tabulate(phaseRadians: number): Float64Array {
  return Float64Array.from(
    { length: STEPS + 1 },
    (_, heading) => heading === NO_HEADING ? 0 : sine(headingRadians(heading) + phaseRadians),
  );
}

/** The unit vector of each heading; zero for `NO_HEADING`. */
export const HEADING_X: Float64Array = tabulate(0);
export const HEADING_Z: Float64Array = tabulate(TURN / 4);

/** The heading nearest to a vector; `NO_HEADING` for the zero vector. */
export function headingOf(x: number, z: number): number {
  const across = Math.abs(x);
  const along = Math.abs(z);
  if (!(across + along > 0)) return NO_HEADING;
  // A cubic for the arctangent on 0..1, within a sixteenth of a step, unfolded by octant.
  const slope = across < along ? across / along : along / across;
  let radians = slope * (Math.PI / 4 + (1 - slope) * (0.2447 + 0.0663 * slope));
  if (across >= along) radians = TURN / 4 - radians;
  if (z < 0) radians = TURN / 2 - radians;
  if (x < 0) radians = TURN - radians;
  return Math.floor(radians * STEPS / TURN + 0.5) % STEPS + 1;
}
