/** A box on the screen, standing on the middle of its lower edge. */
export interface PlateBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Lower goes first. */
  readonly rank: number;
}

/** At most `limit` boxes, best first, leaving out any that would cover a better one. */
export function declutter<Each extends PlateBox>(boxes: Each[], limit: number): Each[] {
  const kept: Each[] = [];
  for (const box of boxes.sort((a, b) => a.rank - b.rank)) {
    if (kept.length === limit) break;
    if (!kept.some((other) => overlap(box, other))) kept.push(box);
  }
  return kept;
}

function overlap(a: PlateBox, b: PlateBox): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && a.y > b.y - b.height &&
    b.y > a.y - a.height;
}
