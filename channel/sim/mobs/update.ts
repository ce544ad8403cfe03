import { AOI_RADIUS, ISLAND_TILES, ticksOf } from "../../../shared/constants.ts";
import { MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import { PARTY_SIZE } from "../../../shared/rules/mod.ts";
import { setFlag } from "../entities/entities.ts";
import { openSpotNear, pointNear } from "../land/places.ts";
import { placeBody } from "../motion/mod.ts";
import type { World } from "../world.ts";
import { findPrey, isPrey } from "./aggression.ts";
import { removeCorpse } from "./camps.ts";
import { pursue } from "./chase.ts";
import { AiState } from "./state.ts";

const LOOK_PERIOD_TICKS = ticksOf(0.5);
const WANDER_PACE = 0.35;
/** From the start of one wander to the next. */
const WANDER_TICKS = [ticksOf(4), ticksOf(12)] as const;

export function updateMobs(world: World): void {
  const { bodies, ai, tick } = world;
  if (tick % LOOK_PERIOD_TICKS === 0 && !world.expedition) countBossCrowd(world);
  for (let place = 0; place < bodies.awakeCount; place++) {
    const id = bodies.awake[place];
    if (bodies.kind[id] !== EntityKind.Mob) continue;
    const due = ai.deadline[id] <= tick;
    switch (ai.state[id]) {
      case AiState.Calm:
        if (due) wander(world, id);
        if (world.isTurnOf(id, LOOK_PERIOD_TICKS)) findPrey(world, id);
        break;
      case AiState.Chasing:
        pursue(world, id);
        break;
      case AiState.Returning:
        if (due || !world.routes.isActive(id)) arriveHome(world, id);
        break;
      case AiState.Dead:
        if (due) removeCorpse(world, id);
    }
  }
}

/** A boss is made for one party. Those who have hurt it count for as long as they stay, and live. */
function countBossCrowd(world: World): void {
  let count = 0;
  for (const characterId of world.ai.damageTo.get(world.boss)?.keys() ?? []) {
    const player = world.playerByCharacter.get(characterId);
    if (player && isPrey(world, world.boss, player.id)) count++;
  }
  world.bossCrowd = Math.max(1, count / PARTY_SIZE);
}

function wander(world: World, id: number): void {
  const { fighters, ai } = world;
  const home = ai.home[id];
  // A mob that has just woken waits first, or a whole camp would start walking at once.
  const woken = ai.deadline[id] < world.tick;
  ai.deadline[id] = world.tick +
    world.random.between(woken ? 1 : WANDER_TICKS[0], WANDER_TICKS[1]);
  const { x, z } = pointNear(world, home, home.radiusTiles);
  if (woken || !world.land.isOpen(x, z)) return;
  fighters.pace[id] = MOBS[fighters.species[id]].tilesPerSecond * WANDER_PACE;
  world.routes.request(id, x, z, 0.3);
}

function arriveHome(world: World, id: number): void {
  const { fighters, ai } = world;
  const home = ai.home[id];
  world.routes.cancel(id);
  if (world.bodies.distanceTo(id, home.x, home.z) > home.radiusTiles) {
    const { x, z } = openSpotNear(world, home, home.radiusTiles);
    placeBody(world, id, x, z);
  }
  ai.state[id] = AiState.Calm;
  ai.deadline[id] = 0;
  fighters.hp[id] = fighters.maxHp[id];
  fighters.fightingUntil[id] = 0;
  setFlag(world, id, Flag.Enraged, false);
}

const WAKE_PERIOD_TICKS = ticksOf(0.5);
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

/** Lists the bodies that systems visit. Mobs far from every player sleep, and are left out. */
export function listAwake(world: World): void {
  const { bodies, ai, players } = world;
  const idle = players.length === 0 && bodies.awakeCount === 0;
  if (!world.awakeIsStale && (idle || world.tick % WAKE_PERIOD_TICKS !== 0)) return;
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
  const lastColumn = Math.min(SIDE - 1, column + REACH_CELLS);
  for (let r = Math.max(0, row - REACH_CELLS); r <= Math.min(SIDE - 1, row + REACH_CELLS); r++) {
    for (let c = Math.max(0, column - REACH_CELLS); c <= lastColumn; c++) {
      cells[r * SIDE + c] ||= Cell.Near;
    }
  }
  cells[cell] = Cell.Occupied;
}
