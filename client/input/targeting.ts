import { EntityKind, Flag } from "../../shared/entity.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import type { Entity, Game } from "../net/mod.ts";

const TARGET_RANGE_TILES = 24;
/** Only the nearest few are cycled through, so that no enemy across the camp is selected. */
const CYCLE_LENGTH = 5;
const INTERACT_RANGE_TILES = 7;

/** A living mob, or a player of the other faction when both have turned fights on. */
export function isEnemy(self: Entity | undefined, other: Entity | undefined): boolean {
  if (!self || !other || other.flags & Flag.Dead) return false;
  if (other.kind === EntityKind.Mob) return true;
  return other.kind === EntityKind.Player && other.faction !== self.faction &&
    (self.flags & other.flags & Flag.Pvp) !== 0;
}

function nearestFirst(game: Game, self: Entity, rangeTiles: number): Entity[] {
  return [...game.entities.values()]
    .filter((other) => distanceBetween(self, other) <= rangeTiles)
    .sort((a, b) => distanceBetween(self, a) - distanceBetween(self, b));
}

/** The nearest enemy, or the next nearest after the one selected. */
export function nextEnemy(game: Game): Entity | undefined {
  const { self } = game;
  if (!self) return undefined;
  const enemies = nearestFirst(game, self, TARGET_RANGE_TILES)
    .filter((other) => isEnemy(self, other)).slice(0, CYCLE_LENGTH);
  const selected = enemies.findIndex((enemy) => enemy.id === game.targetId);
  return enemies[(selected + 1) % enemies.length];
}

/** The nearest villager or drop within a few steps. */
export function nearestInteractive(game: Game): Entity | undefined {
  return game.self && nearestFirst(game, game.self, INTERACT_RANGE_TILES)
    .find(({ kind }) => kind === EntityKind.Villager || kind === EntityKind.Drop);
}
