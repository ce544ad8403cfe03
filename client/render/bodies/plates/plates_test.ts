import assert from "node:assert/strict";
import { Vector3 } from "three";
import { mobNumber } from "../../../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../../../shared/entity.ts";
import { Game } from "../../../net/mod.ts";
import { declutter } from "./declutter.ts";
import { labelOf, rankOf } from "./label.ts";
import { Sight } from "./sight.ts";

Deno.test("a hill or a house hides a plate, but not from above, and not from behind it", () => {
  const house = { kind: "house", column: 20, row: -4, widthBlocks: 8, depthBlocks: 8 };
  const structures = [house, { ...house, kind: "bench", row: 20 }]
    .map((each) => ({ ...each, heightBlocks: 0 }));
  const sight = new Sight(structures, (x) => x < -8 && x > -12 ? 6 : 0);
  const hides = (x, z, eyeY) => sight.isHidden(new Vector3(x, 2, z), new Vector3(0, eyeY, z));
  assert.deepEqual([hides(20, 0, 3), hides(-20, 0, 3)], [true, true]);
  assert.deepEqual([hides(20, 0, 30), hides(-20, 0, 30)], [false, false]);
  assert.deepEqual([hides(8, 0, 3), hides(20, 12, 3)], [false, false]);
});

Deno.test("in a fight only the target is named, the hurt keep a bar, and the rest have no plate", () => {
  const game = new Game();
  const mob = { kind: EntityKind.Mob, species: 0, level: 2, flags: 0, hp: 9, maxHp: 9 };
  const [self, target, hurt, whole] = [{ kind: EntityKind.Player }, {}, { hp: 3 }, {}]
    .map((each, at) => ({ ...mob, ...each, id: at + 1 }));
  game.entities.set(1, self);
  Object.assign(game, { selfId: 1, targetId: 2 });
  const shown = () =>
    [target, hurt, whole].map((entity) => {
      const { name, health } = labelOf(game, entity, "en");
      return rankOf(game, entity, 3) === undefined ? "none" : [name, health];
    });
  const name = "Moss Slime";
  assert.deepEqual(shown(), [[name, 1], [name, 1 / 3], [name, undefined]]);
  self.flags = Flag.Fighting;
  assert.deepEqual(shown(), [[name, 1], ["", 1 / 3], "none"]);
});

Deno.test("an elite is starred and named from afar, even in a fight, and a winner has a title", () => {
  const game = Object.assign(new Game(), { selfId: 1 });
  game.entities.set(1, { id: 1, kind: EntityKind.Player, flags: Flag.Fighting });
  const elite = { id: 2, kind: EntityKind.Mob, species: mobNumber("old_gloop"), flags: 0 };
  const { name, starred, tone } = labelOf(game, elite, "en");
  assert.deepEqual([name, starred, tone], ["Old Gloop", true, "elite"]);
  assert.ok(rankOf(game, elite, 25) > 0);
  assert.equal(labelOf(game, { ...elite, species: 0 }, "en").starred, false);
  const winner = { id: 3, kind: EntityKind.Player, title: { board: "tier", season: 2 } };
  assert.equal(labelOf(game, winner, "en").title, "Pathfinder of season 2");
  assert.equal(labelOf(game, winner, "pt").title, "Guia da temporada 2");
});

Deno.test("of plates that would overlap the better stays, up to a limit", () => {
  const at = (x, rank) => ({ x, y: 0, width: 50, height: 16, rank });
  const kept = declutter([at(0, 2), at(30, 1), at(100, 3), at(200, 4)], 2);
  assert.deepEqual(kept.map(({ x }) => x), [30, 100]);
});
