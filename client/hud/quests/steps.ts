/** The next click towards a villager, an enemy, a node, a drop or another island. */

import { CHUNK_TILES } from "../../../shared/constants.ts";
import {
  campLevel,
  ITEMS,
  type MobKind,
  MOBS,
  VILLAGER_ROLES,
  VILLAGERS,
  ZONES,
} from "../../../shared/content/mod.ts";
import { CHEST } from "../../../shared/content/villagers.ts";
import { BUILT_IN_ZONES, HOME_ZONE } from "../../../shared/content/zones.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import {
  areaOf,
  chestPlaces,
  distanceBetween,
  fitsInBag,
  isInside,
  isNight,
  kindsIn,
  nearest,
  nodesIn,
  type Piece,
  placeRecord,
  type Stack,
  stacksOf,
  villagersOf,
  visitorOf,
} from "../../../shared/rules/mod.ts";
import type {
  Camp,
  Resource,
  Spot,
  Terrain,
  VillagerRole,
  ZoneKey,
} from "../../../shared/terrain/mod.ts";
import type { Entity, Game } from "../../net/mod.ts";
import type { Picked } from "../../render/types.ts";

/** Why the step differs from what the goal asks for. */
export type Note =
  | { readonly kind: "bagFull" | "bossAway" | "lost" | "night" | "expedition" | "chestsOpened" }
  /** `ferryLevel`: the ferry to that island needs a higher level. */
  | { readonly kind: "sail" | "ferryLevel"; readonly zone: ZoneKey }
  | { readonly kind: "canForge" | "buy"; readonly piece: Piece }
  | { readonly kind: "lacks"; readonly piece: Piece; readonly missing: Stack };

/** The click that a player would make next. */
export type Step =
  & { readonly note?: Note; readonly forShop?: true }
  & (
    | { readonly verb: "go" | "talk" | "attack" | "chop" | "mine" | "loot"; readonly click: Picked }
    | { readonly verb: "bag"; readonly click?: undefined }
    | { readonly verb: "use"; readonly item: string; readonly click?: undefined }
  );

/** What a step is worked out from. */
export interface Situation {
  readonly game: Game;
  readonly self: Entity;
  readonly terrain: Terrain;
  /** The nodes and drops that the server found no way to. */
  readonly unreachable: readonly Spot[];
}

const NODE_SEARCH_CHUNKS = 8;
/** Mobs to hunt are of the player's level or up to this far below. */
const PREY_LEVELS = 2;
/** Beyond the reach of any weapon. */
const LOOT_TILES = 20;

export const MAKE_ROOM: Step = { verb: "bag", note: { kind: "bagFull" } };

function isReachable({ unreachable }: Situation, spot: Spot): boolean {
  return !unreachable.some(({ x, z }) => x === spot.x && z === spot.z);
}

export function walkTo({ x, z }: Spot): Step {
  return { verb: "go", click: { kind: "ground", x, z } };
}

/** Picks the nearest such entity in view. */
function pickNearest(
  { game, self }: Situation,
  verb: "talk" | "attack" | "loot",
  wanted: (entity: Entity) => boolean,
): Step | undefined {
  const inView = [...game.entities.values()].filter((it) => !(it.flags & Flag.Dead) && wanted(it));
  const entity = nearest(self, inView);
  return entity && { verb, click: { kind: "entity", id: entity.id, x: entity.x, z: entity.z } };
}

/** Undefined unless a drop lies near that the bag has room for. */
export function loot(situation: Situation): Step | undefined {
  const { game, self } = situation;
  return pickNearest(
    situation,
    "loot",
    (drop) =>
      drop.kind === EntityKind.Drop && distanceBetween(self, drop) <= LOOT_TILES &&
      isReachable(situation, drop) &&
      fitsInBag(game.bag.values(), stacksOf({ [ITEMS[drop.species]?.key]: drop.hp })),
  );
}

export function visit(situation: Situation, role: VillagerRole): Step {
  const isWanted = ({ kind, species }: Entity): boolean =>
    kind === EntityKind.Villager && VILLAGER_ROLES[species] === role;
  const { self, terrain } = situation;
  const posts = villagersOf(terrain).filter((post) => post.role === role);
  if (posts.length === 0) return sail(situation, VILLAGERS[role].zone!);
  return pickNearest(situation, "talk", isWanted) ?? walkTo(nearest(self, posts)!);
}

/** For the villager's own window, and not for what they have to say. */
export function visitShop(situation: Situation, role: VillagerRole): Step {
  return { ...visit(situation, role), forShop: true };
}

/** To the ferry, or to hunt if the ferry needs a higher level. */
export function sail(situation: Situation, zone: ZoneKey): Step {
  const { self, terrain } = situation;
  if (zone === terrain.zone) return hunt(situation);
  if (self.level >= ZONES[zone].ferryLevel) {
    return { ...visitShop(situation, "ferryman"), note: { kind: "sail", zone } };
  }
  const best = hardestIslandFor(self.level);
  if (best !== terrain.zone) return sail(situation, best);
  return { ...hunt(situation), note: { kind: "ferryLevel", zone } };
}

function hardestIslandFor(level: number): ZoneKey {
  return BUILT_IN_ZONES.findLast(({ key }) => ZONES[key].ferryLevel <= level)?.key ?? HOME_ZONE;
}

/** To one of these kinds, on this island if any lives here. A summoned one comes with its summoner. */
export function fight(situation: Situation, kinds: readonly MobKind[]): Step {
  const { game, self, terrain } = situation;
  const isWanted = ({ kind, species }: Entity): boolean =>
    kind === EntityKind.Mob && kinds.includes(MOBS[species]);
  const inView = pickNearest(situation, "attack", isWanted);
  if (inView) return inView;
  const wild = kinds.filter(isOnIslands);
  if (kinds.some(({ appears }) => appears === "islets")) return setOut(situation);
  if (wild.length === 0) {
    const summoners = MOBS.filter((mob) => mob.appears !== "summoned" && summons(mob, kinds));
    return summoners.length > 0 ? fight(situation, summoners) : setOut(situation);
  }
  const here = wild.filter(({ zone }) => zone === terrain.zone);
  if (here.length === 0) return sail(situation, wild[0].zone);
  if (here.every(({ appears }) => appears === "night") && !isNight(game.tick)) {
    return { ...hunt(situation), note: { kind: "night" } };
  }
  const { camps, lair } = terrain.layout;
  // Of their camps, only the weakest, and any that the player has outgrown.
  const homes = camps.filter((_, camp) =>
    [
      ...kindsIn(terrain, camp),
      visitorOf(terrain, camp, "elite"),
      visitorOf(terrain, camp, "night"),
    ]
      .some((it) => here.includes(it!))
  );
  const levelOf = ({ remoteness }: Camp): number => campLevel(terrain.zone, remoteness);
  const safe = homes.filter((camp) => levelOf(camp) <= Math.max(self.level, levelOf(homes[0])));
  if (safe.length > 0) return walkTo(nearest(self, safe)!);
  return {
    ...walkTo(lair),
    note: isInside(lair, self.x, self.z) ? { kind: "bossAway" } : undefined,
  };
}

export function isOnIslands({ appears }: MobKind): boolean {
  return appears !== "summoned" && appears !== "islets";
}

/** The elites that are no stronger than the player, or else the weakest. */
export function fightElite(situation: Situation): Step {
  const { self, terrain } = situation;
  const elites = MOBS.filter(({ appears, zone }) => appears === "elite" && zone === terrain.zone);
  if (elites.length === 0) return sail(situation, hardestIslandFor(self.level));
  const beatable = elites.filter(({ levels }) => levels[1] <= self.level);
  return fight(situation, beatable.length > 0 ? beatable : elites.slice(0, 1));
}

export function openChest(situation: Situation): Step {
  const { game, self, terrain } = situation;
  const full = chestPlaces(terrain)
    .filter((place) =>
      game.records.get(placeRecord("chest", terrain.zone, place))?.day !== game.today
    );
  const area = nearest(self, full.map((place) => areaOf(terrain, place)));
  if (!area) return { ...hunt(situation), note: { kind: "chestsOpened" } };
  const isChest = ({ kind, species, x, z }: Entity): boolean =>
    kind === EntityKind.Villager && VILLAGER_ROLES[species] === CHEST && isInside(area, x, z);
  return pickNearest(situation, "talk", isChest) ?? walkTo(area);
}

export function setOut(situation: Situation): Step {
  return { ...visitShop(situation, "ferryman"), note: { kind: "expedition" } };
}

/** On an islet: to the nearest enemy, the next encounter, or at the end the ferryman. */
export function explore(situation: Situation): Step {
  const { game, terrain: { layout: { camps, lair } } } = situation;
  const arena = [...camps, lair][game.expedition?.stage ?? 0];
  if (!arena || game.expedition?.state === "lost") return visit(situation, "ferryman");
  return pickNearest(situation, "attack", ({ kind }) => kind === EntityKind.Mob) ?? walkTo(arena);
}

function summons({ phases }: MobKind, kinds: readonly MobKind[]): boolean {
  return phases.flatMap(({ abilities }) => abilities)
    .some(({ summon }) => kinds.some(({ key }) => key === summon?.mob));
}

export function hunt(situation: Situation): Step {
  const { self, terrain: { zone, layout } } = situation;
  const best = hardestIslandFor(self.level);
  if (self.level < ZONES[zone].ferryLevel && best !== zone) return sail(situation, best);
  const levels = layout.camps.map((camp) => campLevel(zone, camp.remoteness));
  const highest = levels.findLast((level) => level <= self.level) ?? levels[0];
  const suits = (level: number): boolean => level <= highest && level >= highest - PREY_LEVELS;
  const isPrey = (it: Entity): boolean =>
    it.kind === EntityKind.Mob && MOBS[it.species]?.style !== "boss" &&
    MOBS[it.species]?.appears !== "elite" && suits(it.level);
  return pickNearest(situation, "attack", isPrey) ??
    walkTo(nearest(self, layout.camps.filter((_, index) => suits(levels[index])))!);
}

/** Searches ring after ring of chunks, and stops one ring after the first find. */
export function gather(situation: Situation, resource: Resource): Step {
  const { game, self, terrain } = situation;
  const gain = stacksOf({ [ZONES[terrain.zone].yields[resource]]: 1 });
  if (!fitsInBag(game.bag.values(), gain)) return MAKE_ROOM;
  const found: Picked[] = [];
  for (let ring = 0, last = NODE_SEARCH_CHUNKS; ring <= last; ring++) {
    for (const [chunkX, chunkZ] of chunksAround(self, ring)) {
      for (const node of nodesIn(terrain, chunkX, chunkZ)) {
        if (node.resource !== resource || game.depleted.has(node.id)) continue;
        if (!isReachable(situation, node)) continue;
        found.push({ kind: "node", id: node.id, x: node.x, z: node.z });
        last = Math.min(last, ring + 1);
      }
    }
  }
  const click = nearest(self, found);
  return click
    ? { verb: resource === "wood" ? "chop" : "mine", click }
    : walkTo(terrain.layout.spawn);
}

function* chunksAround({ x, z }: Spot, ring: number): Generator<[number, number]> {
  for (let dz = -ring; dz <= ring; dz++) {
    for (let dx = -ring; dx <= ring; dx += Math.abs(dz) === ring ? 1 : 2 * ring) {
      yield [Math.floor(x / CHUNK_TILES) + dx, Math.floor(z / CHUNK_TILES) + dz];
    }
  }
}
