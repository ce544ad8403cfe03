/** Where the players are: in groups round mob camps, or all in the boss's lair or the village. */

import { campLevel } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import { EXPEDITION_LEVEL, PARTY_SIZE } from "../../../shared/rules/mod.ts";
import { type Area, createTerrain, DEFAULT_SEEDS } from "../../../shared/terrain/mod.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { seededRandom } from "../random.ts";

/** One player's place in the workload. */
export interface Seat {
  readonly number: number;
  /** Whether it reads each message as it arrives. The rest read five times a second. */
  readonly isSampled: boolean;
  readonly level: number;
  readonly faction: Faction;
  /** The seat of the other faction that it spars with while its camp has no mob standing. */
  readonly partner?: number;
  /** For one who goes on expeditions, its place in its party. 0 leads. */
  readonly crewPlace?: number;
  readonly start: Spot;
  /** Where it spends its time. */
  readonly home: Area;
}

const SAMPLE_PLAYERS = 24;

export const ZONE = "forest";

/** At least this many are in a group, which fills everybody's view. More players make more groups. */
export const GROUP_PLAYERS = 60;
const GROUP_RADIUS_TILES = 14;

/** Enough that a group seldom loses anybody to its camp. */
const LEVELS_ABOVE_CAMP = 2;

/** Sparring stops at this share of a partner's health, as the dead would leave their group. */
export const SPARE_HP_SHARE = 0.5;

export function nameOf(seatNumber: number): string {
  return `Bench${seatNumber + 1}`;
}

/** Evenly spread over the order of joining, which may be the order that a server sends in. */
export function isSampled(seatNumber: number, players: number): boolean {
  return seatNumber * SAMPLE_PLAYERS % players < SAMPLE_PLAYERS;
}

export function spotIn({ x, z, radiusTiles }: Area, random: () => number): Spot {
  const distance = radiusTiles * Math.sqrt(random());
  const angle = 2 * Math.PI * random();
  return { x: x + distance * Math.sin(angle), z: z + distance * Math.cos(angle) };
}

export function planSeats(
  { players, crowd, village: inVillage, expeditions = 0 }: {
    players: number;
    crowd?: boolean;
    village?: boolean;
    expeditions?: number;
  },
): Seat[] {
  const { camps, lair, village, dock } = createTerrain(ZONE, DEFAULT_SEEDS[ZONE]).layout;
  const groups = Math.max(1, Math.floor(players / GROUP_PLAYERS));
  const random = seededRandom(players);
  const seats = Array.from({ length: players }, (_, number): Seat => {
    const camp = camps[Math.floor((number % groups + 0.5) * camps.length / groups)];
    const { x, z } = crowd ? lair : camp;
    const home = inVillage ? village : { x, z, radiusTiles: GROUP_RADIUS_TILES };
    // The weakest players keep a boss alive the longest.
    const level = crowd ? 1 : campLevel(ZONE, camp.remoteness) + LEVELS_ABOVE_CAMP;
    const faction = Math.floor(number / groups) % 2 === 0 ? Faction.Tide : Faction.Ember;
    const partner = crowd || inVillage
      ? undefined
      : number + (faction === Faction.Tide ? groups : -groups);
    const start = spotIn(home, random);
    return { number, isSampled: isSampled(number, players), level, faction, partner, home, start };
  });
  const crews = Array.from({ length: expeditions * PARTY_SIZE }, (_, place): Seat => ({
    ...{ number: players + place, crewPlace: place % PARTY_SIZE, isSampled: false },
    ...{ level: EXPEDITION_LEVEL, faction: Faction.Tide, start: dock, home: village },
  }));
  return [...seats, ...crews];
}
