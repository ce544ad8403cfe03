import { VILLAGER_ROLES, VILLAGERS } from "../../../shared/content/mod.ts";
import { CHEST } from "../../../shared/content/villagers.ts";
import type { Place } from "../../../shared/content/zones.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { areaOf, chestPlaces, distanceBetween, placeRecord } from "../../../shared/rules/mod.ts";
import type { Terrain } from "../../../shared/terrain/types.ts";
import type { Entity, Game } from "../../net/mod.ts";

export function isChest({ kind, species }: Entity): boolean {
  return kind === EntityKind.Villager && VILLAGERS[VILLAGER_ROLES[species]]?.body === CHEST;
}

/** Whether the player has opened it today. A pack's villager that only looks like one stays shut. */
export function isOpened(game: Game, terrain: Terrain, chest: Entity): boolean {
  if (VILLAGER_ROLES[chest.species] !== CHEST) return false;
  const awayTiles = (place: Place): number => distanceBetween(chest, areaOf(terrain, place));
  const [place] = chestPlaces(terrain).sort((a, b) => awayTiles(a) - awayTiles(b));
  return game.records.get(placeRecord("chest", terrain.zone, place))?.day === game.today;
}
