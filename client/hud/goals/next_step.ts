/** Where a goal leads from here, as the click that a player would make. */

import { CHUNK_TILES, ISLAND_CHUNKS } from "../../../shared/constants.ts";
import { campLevel, type Goal, MOBS, VILLAGER_ROLES } from "../../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import { distanceBetween, gatherArea } from "../../../shared/rules/mod.ts";
import {
  type Resource,
  SPECIES,
  type Spot,
  type Terrain,
  type VillagerRole,
} from "../../../shared/terrain/mod.ts";
import type { Entity, Game } from "../../net/mod.ts";
import type { Picked } from "../../render/types.ts";

const NODE_SEARCH_CHUNKS = 8;
/** Prey is of the player's level or up to this far below. */
const PREY_LEVELS = 2;

export type Step =
  | { readonly verb: "go" | "talk" | "attack" | "chop" | "mine"; readonly click: Picked }
  | { readonly verb: "bag"; readonly click?: undefined };

export function nextStep({ deed }: Goal, game: Game, terrain: Terrain): Step | undefined {
  const { self } = game;
  if (!self) return undefined;
  switch (deed.kind) {
    case "talk":
      return visit(deed.role, game, terrain);
    case "forge":
    case "refine":
      return visit("smith", game, terrain);
    case "equip":
      return { verb: "bag" };
    case "gather":
      return gather(deed.resource, self, game.depleted, terrain);
    case "kill":
      return deed.mob ? challenge(deed.mob, game, terrain) : hunt(self, game, terrain);
    case "level":
      return hunt(self, game, terrain);
  }
}

function nearest<Place extends Spot>(from: Spot, places: readonly Place[]): Place | undefined {
  return places.toSorted((a, b) => distanceBetween(from, a) - distanceBetween(from, b))[0];
}

/** Picks the nearest such entity in view, and otherwise walks to where one is to be found. */
function approach(
  game: Game,
  verb: "talk" | "attack",
  wanted: (entity: Entity) => boolean,
  haunt: Spot | undefined,
): Step | undefined {
  const inView = [...game.entities.values()].filter((it) => !(it.flags & Flag.Dead) && wanted(it));
  const entity = nearest(game.self!, inView);
  if (entity) return { verb, click: { kind: "entity", id: entity.id, x: entity.x, z: entity.z } };
  return haunt && { verb: "go", click: { kind: "ground", x: haunt.x, z: haunt.z } };
}

function visit(role: VillagerRole, game: Game, terrain: Terrain): Step | undefined {
  return approach(
    game,
    "talk",
    ({ kind, species }) => kind === EntityKind.Villager && VILLAGER_ROLES[species] === role,
    terrain.layout.villagers.find((post) => post.role === role),
  );
}

function challenge(boss: string, game: Game, terrain: Terrain): Step | undefined {
  const index = MOBS.findIndex(({ key }) => key === boss);
  if (MOBS[index].zone !== terrain.zone) return visit("ferryman", game, terrain);
  const isBoss = ({ kind, species }: Entity): boolean =>
    kind === EntityKind.Mob && species === index;
  return approach(game, "attack", isBoss, terrain.layout.lair);
}

function hunt(self: Entity, game: Game, { zone, layout }: Terrain): Step | undefined {
  const levels = layout.camps.map((camp) => campLevel(zone, camp.remoteness));
  const highest = levels.findLast((level) => level <= self.level) ?? levels[0];
  const suits = (level: number): boolean => level <= highest && level >= highest - PREY_LEVELS;
  return approach(
    game,
    "attack",
    (it) => it.kind === EntityKind.Mob && MOBS[it.species]?.style !== "boss" && suits(it.level),
    nearest(self, layout.camps.filter((_, index) => suits(levels[index]))),
  );
}

/** Searches ring after ring of chunks, and stops one ring after the first find. */
function gather(
  resource: Resource,
  from: Spot,
  depleted: ReadonlySet<number>,
  terrain: Terrain,
): Step | undefined {
  const found: Picked[] = [];
  for (let ring = 0, last = NODE_SEARCH_CHUNKS; ring <= last; ring++) {
    for (const [chunkX, chunkZ] of chunksAround(from, ring)) {
      for (const node of nodesOf(terrain, chunkX, chunkZ)) {
        if (node.resource !== resource || depleted.has(node.id)) continue;
        found.push({ kind: "node", id: node.id, x: node.x, z: node.z });
        last = Math.min(last, ring + 1);
      }
    }
  }
  const click = nearest(from, found);
  return click && { verb: resource === "wood" ? "chop" : "mine", click };
}

function* chunksAround({ x, z }: Spot, ring: number): Generator<[number, number]> {
  for (let dz = -ring; dz <= ring; dz++) {
    for (let dx = -ring; dx <= ring; dx += Math.abs(dz) === ring ? 1 : 2 * ring) {
      const chunkX = Math.floor(x / CHUNK_TILES) + dx;
      const chunkZ = Math.floor(z / CHUNK_TILES) + dz;
      if (Math.min(chunkX, chunkZ) >= 0 && Math.max(chunkX, chunkZ) < ISLAND_CHUNKS) {
        yield [chunkX, chunkZ];
      }
    }
  }
}

type Node = Spot & { readonly id: number; readonly resource: Resource };

/** The search is repeated twice a second, and a chunk is too dear to compute that often. */
const NODES = new WeakMap<Terrain, Node[][]>();

function nodesOf(terrain: Terrain, chunkX: number, chunkZ: number): Node[] {
  const chunks = NODES.get(terrain) ?? [];
  NODES.set(terrain, chunks);
  return chunks[chunkZ * ISLAND_CHUNKS + chunkX] ??= terrain.chunk(chunkX, chunkZ).plants
    .flatMap((plant) => {
      const { resource } = SPECIES[plant.species];
      return resource ? { ...gatherArea(plant), id: plant.id, resource } : [];
    });
}
