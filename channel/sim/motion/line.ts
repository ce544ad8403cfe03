import { BLOCKS_PER_TILE, ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { JUMP_BLOCKS } from "../../../shared/movement/mod.ts";
import { centreX, centreZ, columnOf, indexAt, type Land, rowOf } from "../land/mod.ts";

/** A walker strays this far to either side of its line. Under half a column, so any gap fits. */
export const LANE_TILES = 0.2;

/** A straight line over the ground. It is set and used again, to keep its numbers off the heap. */
export class Line {
  fromX = 0.5;
  fromZ = 0.5;
  toX = 0.5;
  toZ = 0.5;

  /** The highest ledge on the way, in blocks. It stops at the first that cannot be jumped. */
  highestRise(land: Land): number {
    const { fromX, fromZ, toX, toZ } = this;
    let index = indexAt(fromX, fromZ);
    const end = indexAt(toX, toZ);
    let columnsLeft = Math.abs(columnOf(end) - columnOf(index));
    let rowsLeft = Math.abs(rowOf(end) - rowOf(index));
    const across = Math.abs(toX - fromX);
    const along = Math.abs(toZ - fromZ);
    const stepX = toX > fromX ? 1 : -1;
    const stepZ = toZ > fromZ ? ISLAND_COLUMNS : -ISLAND_COLUMNS;
    const toEdgeX = Math.abs(columnOf(index) + (stepX > 0 ? 1 : 0) - fromX * BLOCKS_PER_TILE);
    const toEdgeZ = Math.abs(rowOf(index) + (stepZ > 0 ? 1 : 0) - fromZ * BLOCKS_PER_TILE);
    // Negative while the line meets the next column before the next row.
    let lead = toEdgeX * along - toEdgeZ * across;
    let highest = 0;
    while (columnsLeft + rowsLeft > 0 && highest <= JUMP_BLOCKS) {
      const from = index;
      if (rowsLeft === 0 || (columnsLeft > 0 && lead < 0)) {
        index += stepX;
        lead += along;
        columnsLeft--;
      } else {
        index += stepZ;
        lead -= across;
        rowsLeft--;
      }
      highest = Math.max(highest, land.rise(from, index));
    }
    return highest;
  }
}

const line = new Line();

/** Whether a lane between the middles of two columns can be walked and jumped, edges included. */
export function isLaneClear(land: Land, from: number, to: number): boolean {
  const across = columnOf(to) - columnOf(from);
  const along = rowOf(to) - rowOf(from);
  if (from === to) return true;
  const scale = LANE_TILES / Math.sqrt(across * across + along * along);
  for (let side = -1; side <= 1; side += 2) {
    line.fromX = centreX(from) + side * along * scale;
    line.fromZ = centreZ(from) - side * across * scale;
    line.toX = centreX(to) + side * along * scale;
    line.toZ = centreZ(to) - side * across * scale;
    if (line.highestRise(land) > JUMP_BLOCKS) return false;
  }
  return true;
}
