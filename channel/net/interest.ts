/** Chooses the entities that a player is told of. */

import { AOI_MAX_ENTITIES, AOI_RADIUS } from "../../shared/constants.ts";
import { EntityKind } from "../../shared/entity.ts";
import {
  isHiddenFrom,
  MAX_ENTITIES,
  type Player,
  SELECT_RANGE_TILES,
  type World,
} from "../sim/mod.ts";
import { Shortlist } from "./shortlist.ts";

/** Views are chosen again five times a second, a sixth of them on each tick. */
export const CHOICE_PERIOD_TICKS = 6;

/** What is in view stays until it is this far away, */
const LEAVE_RADIUS_TILES = SELECT_RANGE_TILES;
/** or, in a full view, until something else is this much nearer. Both stop flicker. */
const INCUMBENT_SHARE = 0.5;
const MAX_DROPS_IN_VIEW = 8;
const SCORE_PER_TILE = 256;
const LEAST_SEARCH_TILES = 1;

/** What one player has been told of. */
export class View {
  readonly ids: Uint16Array = new Uint16Array(AOI_MAX_ENTITIES);
  count = 0;
  /** How far to look for newcomers. In a crowd, nobody beyond a few tiles could get in. */
  searchTiles: number = AOI_RADIUS;
}

export class Interest {
  /** The result of `choose`. */
  readonly chosen: Shortlist = new Shortlist();

  readonly #world: World;
  readonly #drops = new Shortlist();
  readonly #found = new Uint16Array(MAX_ENTITIES);
  /** An entity has been considered in this choice if its mark is the current one. */
  readonly #marks = new Float64Array(MAX_ENTITIES);
  #mark = 0;

  constructor(world: World) {
    this.#world = world;
  }

  choose(player: Player, view: View): void {
    const { bodies, grid } = this.#world;
    const { chosen } = this;
    this.#mark++;
    chosen.count = this.#drops.count = 0;
    this.#addForemost(player);
    this.#considerAll(player, view.ids, view.count, LEAVE_RADIUS_TILES, INCUMBENT_SHARE);
    const found = this.#found;
    const count = grid.near(bodies.x[player.id], bodies.z[player.id], view.searchTiles, found);
    this.#considerAll(player, found, count, AOI_RADIUS, 1);

    const drops = this.#drops;
    drops.keepLowest(MAX_DROPS_IN_VIEW);
    for (let place = 0; place < drops.count; place++) {
      chosen.add(drops.idAt(place), drops.scoreAt(place));
    }
    chosen.keepLowest(AOI_MAX_ENTITIES);
    view.searchTiles = this.#nextSearchTiles();
  }

  /** Oneself, one's target, attackers and party, and a boss. */
  #addForemost(player: Player): void {
    const { fighters, boss } = this.#world;
    this.#consider(player, player.id, 0);
    this.#consider(player, fighters.target[player.id], LEAVE_RADIUS_TILES);
    this.#consider(player, boss, AOI_RADIUS);
    for (const id of player.attackers) {
      if (fighters.target[id] === player.id) this.#consider(player, id, AOI_RADIUS);
    }
    if (!player.party) return;
    for (const { id } of player.party.members) this.#consider(player, id, AOI_RADIUS);
  }

  #consider(player: Player, id: number, radiusTiles: number): void {
    this.#found[0] = id;
    this.#considerAll(player, this.#found, 1, radiusTiles, 0);
  }

  /** Lists each entity once, if it is within the radius, as if it were at a share of its distance. */
  #considerAll(
    player: Player,
    ids: Uint16Array,
    count: number,
    radiusTiles: number,
    share: number,
  ): void {
    const world = this.#world;
    const { kind, x, z } = world.bodies;
    const { chosen } = this;
    const marks = this.#marks;
    const mark = this.#mark;
    const fromX = x[player.id];
    const fromZ = z[player.id];
    for (let place = 0; place < count; place++) {
      const id = ids[place];
      if (marks[id] === mark || kind[id] === EntityKind.None) continue;
      if (isHiddenFrom(world, id, player)) continue;
      const dx = x[id] - fromX;
      const dz = z[id] - fromZ;
      const tiles = Math.sqrt(dx * dx + dz * dz);
      if (tiles > radiusTiles) continue;
      marks[id] = mark;
      const score = share === 0 ? 0 : 1 + tiles * share * SCORE_PER_TILE | 0;
      (kind[id] === EntityKind.Drop ? this.#drops : chosen).add(id, score);
    }
  }

  /** A newcomer must beat the worst score kept. A little more leaves room for the view to thin out. */
  #nextSearchTiles(): number {
    const { chosen } = this;
    if (chosen.count < AOI_MAX_ENTITIES) return AOI_RADIUS;
    let worst = 0;
    for (let place = 0; place < chosen.count; place++) {
      worst = Math.max(worst, chosen.scoreAt(place));
    }
    return Math.min(AOI_RADIUS, LEAST_SEARCH_TILES + 1.25 * worst / SCORE_PER_TILE);
  }
}
