/** The example pack can be played to its end by following the guide. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { Guide } from "../../client/hud/quests/guide.ts";
import { canHandIn, errandsTo, offersOf } from "../../client/quest_marks.ts";
import { readPack } from "../../platform/packs/read.ts";
import { GOALS } from "../../shared/content/mod.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import { stacksOf } from "../../shared/rules/mod.ts";
import { fightBoss } from "../../tools/balance/boss_fight.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { playWith } from "../support/packs.ts";

const EXAMPLE = readPack(join(ROOT, "packs/lanternmere"));

Deno.test("a strong player who only presses G finishes every quest of the example", async () => {
  using _ = playWith(EXAMPLE);
  const rig = new Rig(1, "mere");
  const { game, send } = await rig.join({
    ...{ level: 30, goal: GOALS.length, holdings: stacksOf({ opal_blade: 1, opal_armor: 1 }) },
    quests: { dark_water: { done: 0, step: "talk lamplighter" } },
    state: { equipment: { armor: { item: "opal_armor", refine: 0 } } },
  });
  const guide = new Guide(game, () => rig.world.terrain);
  let step;
  game.subscribe(({ type, role }) => {
    if (type !== "dialog") return;
    if (step.note?.kind === "canForge") send({ type: "craft", item: step.note.piece.item });
    for (const { key } of offersOf(game, role)) send({ type: "takeQuest", quest: key });
    for (const { quest } of errandsTo(game, role).filter((it) => canHandIn(game, it))) {
      send({ type: "handIn", quest: quest.key });
    }
  });
  const keys = EXAMPLE.pack.quests.map(({ key }) => key);
  const isDone = rig.run(3600, () => {
    if (rig.world.tick % 15 !== 0) return;
    if (keys.every((key) => game.journal.done.includes(key))) return true;
    const { self, target } = game;
    if (self.flags & Flag.Dead) return void send({ type: "revive" });
    if (self.vx || self.vz || self.action !== Action.Idle) return;
    if (target?.kind === EntityKind.Mob) return void send({ type: "target", id: target.id });
    guide.track(keys.find((key) => !game.journal.done.includes(key)));
    const { click, item } = step = guide.follow();
    if (item) send({ type: "useItem", item });
    else if (click.kind === "entity") send({ type: "target", id: click.id });
    else {send(
        click.kind === "node" ? { type: "gather", plant: click.id } : { type: "moveTo", ...click },
      );}
  });
  assert.ok(isDone, `stuck in ${guide.quest?.key} at ${JSON.stringify(step)}`);
});

Deno.test("its boss kills one careless player and falls to five careful ones", async () => {
  using _ = playWith(EXAMPLE);
  const alone = await fightBoss({ zone: "mere", players: 1, careless: true, seed: 1 });
  assert.deepEqual([alone.bossFell, alone.deaths], [false, 1]);
  const party = await fightBoss({ zone: "mere", players: 5, careless: false, seed: 1 });
  assert.ok(party.bossFell && party.reachedSecondPhase, JSON.stringify(party));
});
