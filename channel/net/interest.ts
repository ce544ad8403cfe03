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

/**
 * What each player has been told of, by the player's entity id. They are columns because a tick
 * reads them all: an object for each would be a cache miss for each.
 */
export class Views {
  /** A view's entities start at `viewer * AOI_MAX_ENTITIES`. */
  readonly ids: Uint16Array;
  readonly counts: Uint8Array;
  /** How far to look for newcomers. In a crowd, nobody beyond a few tiles could get in. */
  readonly searchTiles: Float32Array;

  constructor(capacity: number = MAX_ENTITIES) {
    this.ids = new Uint16Array(capacity * AOI_MAX_ENTITIES);
    this.counts = new Uint8Array(capacity);
    this.searchTiles = new Float32Array(capacity).fill(AOI_RADIUS);
  }

  of(viewer: number): Uint16Array {
    const start = viewer * AOI_MAX_ENTITIES;
    return this.ids.subarray(start, start + this.counts[viewer]);
  }

  clear(viewer: number): void {
    this.counts[viewer] = 0;
    this.searchTiles[viewer] = AOI_RADIUS;
  }
}

export class Interest {
  readonly views: Views;
  /** The result of `choose`. */
  readonly chosen: Shortlist;

  readonly #drops: Shortlist;
  readonly #found: Uint16Array;
  /** 1 for those on either shortlist. All zero between calls. */
  readonly #isListed: Uint8Array;

  constructor(private readonly world: World) {
    const { capacity } = world.bodies;
    this.views = new Views(capacity);
    this.chosen = new Shortlist(capacity);
    this.#drops = new Shortlist(capacity);
    this.#found = new Uint16Array(capacity);
    this.#isListed = new Uint8Array(capacity);
  }

  choose(player: Player): void {
    const { bodies, grid } = this.world;
    const { chosen, views } = this;
    const { id } = player;
    chosen.count = this.#drops.count = 0;
    this.#addPriorityEntities(player);
    this.#considerAll(player, views.of(id), views.counts[id], LEAVE_RADIUS_TILES, INCUMBENT_SHARE);
    const found = this.#found;
    const count = grid.near(bodies.x[id], bodies.z[id], views.searchTiles[id], found);
    this.#considerAll(player, found, count, AOI_RADIUS, 1);

    const drops = this.#drops;
    this.#unlist(chosen);
    this.#unlist(drops);
    drops.keepLowest(MAX_DROPS_IN_VIEW);
    for (let place = 0; place < drops.count; place++) {
      chosen.add(drops.idAt(place), drops.scoreAt(place));
    }
    chosen.keepLowest(AOI_MAX_ENTITIES);
    views.searchTiles[id] = this.#nextSearchTiles();
  }

  /** Oneself, one's target, attackers and party, and a boss. */
  #addPriorityEntities(player: Player): void {
    const { fighters, boss } = this.world;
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
    const world = this.world;
    const { kind, x, z } = world.bodies;
    const { chosen } = this;
    const isListed = this.#isListed;
    const fromX = x[player.id];
    const fromZ = z[player.id];
    for (let place = 0; place < count; place++) {
      const id = ids[place];
      if (kind[id] === EntityKind.None || isHiddenFrom(world, id, player)) continue;
      const dx = x[id] - fromX;
      const dz = z[id] - fromZ;
      const tiles = Math.sqrt(dx * dx + dz * dz);
      if (tiles > radiusTiles) continue;
      const score = share === 0 ? 0 : 1 + tiles * share * SCORE_PER_TILE | 0;
      (kind[id] === EntityKind.Drop ? this.#drops : chosen).add(id, score, 1 - isListed[id]);
      isListed[id] = 1;
    }
  }

  #unlist(list: Shortlist): void {
    for (let place = 0; place < list.count; place++) this.#isListed[list.idAt(place)] = 0;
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
