/** Easing that comes out the same at any frame rate, and never passes what it chases. */

const TURN = 2 * Math.PI;

/** The share of the way left that is covered in this time. */
export function easedShare(perSecond: number, seconds: number): number {
  return 1 - Math.exp(-perSecond * seconds);
}

/** The signed angle from one direction to another, the short way round. */
export function shortestArc(fromRadians: number, toRadians: number): number {
  const arc = toRadians - fromRadians;
  return arc - TURN * Math.round(arc / TURN);
}

/**
 * A value that chases a target through two exponential stages in a row. One stage would change
 * speed abruptly with every snapshot, which shows as jitter on a fast screen.
 */
export class SmoothedValue {
  value = 0;
  #midway = 0;

  constructor(readonly perSecond: number) {}

  snap(target: number): void {
    this.value = this.#midway = target;
  }

  /** Solves both stages exactly, so two short steps equal one long one. */
  chase(target: number, seconds: number): void {
    const elapsed = this.perSecond * seconds;
    const kept = Math.exp(-elapsed);
    const midwayGap = this.#midway - target;
    this.value = target + (this.value - target + midwayGap * elapsed) * kept;
    this.#midway = target + midwayGap * kept;
  }
}
