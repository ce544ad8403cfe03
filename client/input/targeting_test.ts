import assert from "node:assert/strict";
import { EntityKind, Faction, Flag } from "../../shared/entity.ts";
import { type Entity, Game } from "../net/mod.ts";
import { nextEnemy } from "./targeting.ts";

function gameWith(ownFlags: number, others: Partial<Entity>[]) {
  const game = new Game();
  game.selfId = 1;
  const self = { kind: EntityKind.Player, faction: Faction.Tide, flags: ownFlags };
  [self, ...others].forEach((given, index) => {
    const entity = { id: index + 1, kind: EntityKind.Mob, x: 0, z: 0, flags: 0, ...given };
    game.entities.set(entity.id, entity as Entity);
  });
  return game;
}

const cycle = (game: Game, presses: number) =>
  Array.from({ length: presses }, () => game.targetId = nextEnemy(game)?.id ?? 0);

Deno.test("enemies are cycled nearest first, past the dead, the far and the friendly", () => {
  const game = gameWith(0, [
    { x: 9 },
    { x: 3 },
    { x: 1, flags: Flag.Dead },
    { x: 39 },
    { x: 2, kind: EntityKind.Villager },
  ]);
  assert.deepEqual(cycle(game, 3), [3, 2, 3]);
});

Deno.test("a player is an enemy only across factions, when both have asked for it", () => {
  const players = [
    { kind: EntityKind.Player, faction: Faction.Tide, flags: Flag.Pvp },
    { kind: EntityKind.Player, faction: Faction.Ember },
    { kind: EntityKind.Player, faction: Faction.Ember, flags: Flag.Pvp },
  ];
  assert.deepEqual(cycle(gameWith(0, players), 1), [0]);
  assert.deepEqual(cycle(gameWith(Flag.Pvp, players), 2), [4, 4]);
});
