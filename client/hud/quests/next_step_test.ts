import assert from "node:assert/strict";
import { campLevel, GOALS, QUESTS, ZONE_KEYS } from "../../../shared/content/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { createTerrain, DEFAULT_SEEDS, SPECIES } from "../../../shared/terrain/mod.ts";
import { type Entity, Game } from "../../net/mod.ts";
import { nextStep } from "./next_step.ts";

const forest = createTerrain("forest", DEFAULT_SEEDS.forest);
const goalOf = (kind: string) => {
  const { key } = GOALS.find(({ deed }) => deed.kind === kind)!;
  return QUESTS.find((quest) => quest.key === key)!;
};

function stepOf(quest, game: Game, terrain, place = 0) {
  const taken = [{ quest, step: quest.steps[place], place, progress: 0 }];
  game.journal = { ...game.journal, taken };
  return nextStep(quest, game, terrain);
}

function gameAt(spot: { x: number; z: number }, level = 1) {
  const game = new Game();
  game.selfId = 1;
  game.entities.set(1, { id: 1, kind: EntityKind.Player, level, ...spot } as Entity);
  return game;
}

Deno.test("from every village, every step of every quest leads somewhere", () => {
  for (const zone of ZONE_KEYS) {
    const terrain = createTerrain(zone, DEFAULT_SEEDS[zone]);
    for (const quest of QUESTS) {
      for (const place of quest.steps.keys()) {
        const { verb } = stepOf(quest, gameAt(terrain.layout.spawn), terrain, place)!;
        assert.ok(verb, `${zone}: ${quest.key} ${place}`);
      }
    }
  }
});

Deno.test("a felled tree gives way to another", () => {
  const game = gameAt(forest.layout.spawn);
  const tree = () => (stepOf(goalOf("gather"), game, forest)!.click as { id: number }).id;
  const first = tree();
  game.depleted.add(first);
  assert.notEqual(tree(), first);
  assert.equal(SPECIES[forest.plant(tree())!.species].resource, "wood");
});

Deno.test("a hunt leads to a camp that suits the level, and past stronger mobs", () => {
  const { spawn, camps } = forest.layout;
  const game = gameAt(spawn, 6);
  const mob = { id: 2, kind: EntityKind.Mob, species: 0, flags: 0, level: 9, ...spawn } as Entity;
  game.entities.set(2, mob);
  const { click } = stepOf(goalOf("level"), game, forest)!;
  const camp = camps.find(({ x, z }) => x === click!.x && z === click!.z)!;
  assert.ok([4, 5, 6].includes(campLevel("forest", camp.remoteness)));
  mob.level = 5;
  assert.equal(stepOf(goalOf("level"), game, forest)!.verb, "attack");
});
