import assert from "node:assert/strict";
import { aimAt } from "../../client/input/steering.ts";
import { headingOf, NO_HEADING } from "../../shared/heading.ts";
import { Scene } from "./scene.ts";

/** Plays as the page does, with the pointer wherever `pointed` says. Gives the headings seen. */
function point(scene, player, watcher, seconds, pointed) {
  const seen = [];
  scene.run(seconds, () => {
    player.aim = aimAt(player.game, pointed(), player.aim ?? NO_HEADING);
    player.hold({ aim: player.aim });
    const { heading } = watcher.game.entities.get(player.id);
    if (heading !== seen.at(-1)) seen.push(heading);
  });
  return seen;
}

Deno.test("a standing character is seen to turn to the pointer, five times a second at most", async () => {
  const scene = new Scene();
  const [player, watcher] = [await scene.player(scene.at(0)), await scene.player(scene.at(5))];
  assert.equal(point(scene, player, watcher, 1, () => scene.at(-6)).at(-1), headingOf(-1, 0));
  const trembling = () => scene.at(-6, scene.world.tick % 7 / 20);
  assert.equal(point(scene, player, watcher, 2, trembling).length, 1);
  const circling = () =>
    scene.at(6 * Math.sin(scene.world.tick / 5), 6 * Math.cos(scene.world.tick / 5));
  const turns = point(scene, player, watcher, 4, circling).length - 1;
  assert.ok(turns >= 15 && turns <= 20, `${turns}`);
});

Deno.test("the pointer turns nobody away from an enemy", async () => {
  const scene = new Scene();
  const [player, watcher] = [await scene.player(scene.at(0)), await scene.player(scene.at(5))];
  scene.ask(player, { type: "target", id: scene.mob("slime", scene.at(0, 1.2), { hp: 5000 }) });
  scene.run(1);
  const wavering = () => scene.at(scene.world.tick % 20 - 10, -6);
  assert.deepEqual(point(scene, player, watcher, 4, wavering), [headingOf(0, 1)]);
});
