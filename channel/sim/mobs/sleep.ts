/** Mobs far from every player sleep: no system visits them. */

import { AOI_RADIUS, ISLAND_TILES, ticksOf } from "../../../shared/constants.ts";
import type { World } from "../world.ts";
import { AiState } from "./state.ts";

const PERIOD_TICKS = ticksOf(0.5);
const CELL_TILES = 16;
const SIDE = ISLAND_TILES / CELL_TILES;
/** Reaches past the area of interest by more than a player walks in a period. */
const REACH_CELLS = Math.ceil((AOI_RADIUS + 8) / CELL_TILES);

enum Cell {
  Far,
  Near,
  Occupied,
}

const cells = new Uint8Array(SIDE * SIDE);

export function listAwake(world: World): void {
  const { bodies, ai, players } = world;
  const idle = players.length === 0 && bodies.awakeCount === 0;
  if (!world.awakeIsStale && (idle || world.tick % PERIOD_TICKS !== 0)) return;
  world.awakeIsStale = false;
  bodies.awakeCount = 0;
  cells.fill(Cell.Far);
  for (const { id } of players) {
    bodies.awake[bodies.awakeCount++] = id;
    markAround(cellOf(world, id));
  }
  for (const id of world.mobs) {
    if (ai.state[id] !== AiState.Calm || cells[cellOf(world, id)] !== Cell.Far) {
      bodies.awake[bodies.awakeCount++] = id;
    } else if (world.routes.isActive(id)) {
      world.routes.cancel(id);
    }
  }
}

function cellOf({ bodies }: World, id: number): number {
  return Math.floor(bodies.z[id] / CELL_TILES) * SIDE + Math.floor(bodies.x[id] / CELL_TILES);
}

function markAround(cell: number): void {
  if (cells[cell] === Cell.Occupied) return;
  const column = cell % SIDE;
  const row = (cell - column) / SIDE;
  for (let r = Math.max(0, row - REACH_CELLS); r <= Math.min(SIDE - 1, row + REACH_CELLS); r++) {
    for (
      let c = Math.max(0, column - REACH_CELLS);
      c <= Math.min(SIDE - 1, column + REACH_CELLS);
      c++
    ) {
      cells[r * SIDE + c] ||= Cell.Near;
    }
  }
  cells[cell] = Cell.Occupied;
}
