/** The players and mobs on the map, interpolated from one portrait to the next. */

import {
  type MobState,
  type Portrait,
  PORTRAIT_UNITS_PER_TILE,
} from "../../platform/portrait_format.ts";
import type { Faction } from "../../shared/entity.ts";
import type { Spot } from "../../shared/terrain/types.ts";

const SMOOTHING_PER_SECOND = 9;
/** Farther than anybody walks between two portraits: a recall, or a newcomer under an old id. */
const TELEPORT_TILES = 12;
const ARRIVED_TILES = 0.02;

interface Marker {
  x: number;
  z: number;
  readonly goal: Spot;
}

export interface PlayerMarker extends Marker {
  readonly name: string;
  readonly level: number;
  readonly faction: Faction;
  readonly hpPercent: number;
}

export interface MobMarker extends Marker {
  readonly state: MobState;
}

export function spotOf(x: number, z: number): Spot {
  return { x: x / PORTRAIT_UNITS_PER_TILE, z: z / PORTRAIT_UNITS_PER_TILE };
}

export class Markers {
  players: PlayerMarker[] = [];
  mobs: MobMarker[] = [];
  /** Lines through markers and spots. */
  chases: Spot[][] = [];
  routes: Spot[][] = [];
  /** By channel and entity id. */
  #markers = new Map<string, Marker>();

  /** Replaces all markers with those of these portraits. */
  show(channels: readonly { id: number; portrait: Portrait | null }[]): void {
    const before = this.#markers;
    this.#markers = new Map();
    [this.players, this.mobs, this.chases, this.routes] = [[], [], [], []];
    for (const { id, portrait } of channels) if (portrait) this.#add(id, portrait, before);
  }

  /** False if no marker moved. */
  interpolate(seconds: number): boolean {
    const share = 1 - Math.exp(-SMOOTHING_PER_SECOND * seconds);
    let hasMoved = false;
    for (const marker of this.#markers.values()) {
      const [dx, dz] = [marker.goal.x - marker.x, marker.goal.z - marker.z];
      if (Math.abs(dx) + Math.abs(dz) < ARRIVED_TILES) continue;
      marker.x += dx * share;
      marker.z += dz * share;
      hasMoved = true;
    }
    return hasMoved;
  }

  #add(channelId: number, portrait: Portrait, before: ReadonlyMap<string, Marker>): void {
    const find = (id: number): Marker | undefined => this.#markers.get(`${channelId} ${id}`);
    const place = <Traits>(id: number, goal: Spot, traits: Traits): Marker & Traits => {
      const last = before.get(`${channelId} ${id}`) ?? goal;
      const { x, z } = Math.hypot(last.x - goal.x, last.z - goal.z) < TELEPORT_TILES ? last : goal;
      const marker = { x, z, goal, ...traits };
      this.#markers.set(`${channelId} ${id}`, marker);
      return marker;
    };
    for (const [id, x, z, hpPercent, level, faction, name] of portrait.players) {
      this.players.push(place(id, spotOf(x, z), { hpPercent, level, faction, name }));
    }
    for (const [id, x, z, state] of portrait.mobs) {
      this.mobs.push(place(id, spotOf(x, z), { state }));
    }
    for (const ends of portrait.chases) this.chases.push(ends.flatMap((id) => find(id) ?? []));
    for (const [id, ...corners] of portrait.routes) {
      const route: Spot[] = [find(id) ?? []].flat();
      for (let at = 0; at < corners.length; at += 2) {
        route.push(spotOf(corners[at], corners[at + 1]));
      }
      this.routes.push(route);
    }
  }
}
