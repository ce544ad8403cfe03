import assert from "node:assert/strict";
import { ITEMS } from "../content/mod.ts";
import {
  damageOf,
  deathLoss,
  gearStats,
  levelAt,
  levelStart,
  MAX_LEVEL,
  MAX_REFINE,
  refineOffer,
} from "./mod.ts";

Deno.test("damage is attack less defence, and no defence brings it under a tenth", () => {
  assert.equal(damageOf(50, 20, 1), 30);
  assert.equal(damageOf(50, 20, 2), 60);
  assert.equal(damageOf(50, 10_000, 1), 5);
  assert.equal(damageOf(1, 10_000, 1), 1);
});

Deno.test("a level begins exactly at its start, and death never costs one", () => {
  for (let level = 2; level <= MAX_LEVEL; level++) {
    const start = levelStart(level);
    assert.deepEqual([levelAt(start - 1), levelAt(start)], [level - 1, level]);
    assert.equal(deathLoss(start + 1), 1);
    assert.ok(deathLoss(start - 1) > 0);
    assert.equal(levelAt(start - 1 - deathLoss(start - 1)), level - 1);
  }
  assert.equal(levelAt(1e12), MAX_LEVEL);
});

Deno.test("refining is certain to +3, can destroy from +6, and costs whole amounts", () => {
  for (const { key: item } of ITEMS.filter(({ kind }) => kind === "gear")) {
    let before = 100;
    for (let aim = 1; aim <= MAX_REFINE; aim++) {
      const { successPercent, destroyPercent, cost } = refineOffer({ item, refine: aim - 1 });
      assert.ok(aim <= 3 ? successPercent === 100 : successPercent < before);
      assert.equal(destroyPercent > 0, aim >= 6);
      assert.ok(successPercent + destroyPercent <= 100);
      assert.ok(cost.every(({ count }) => Number.isInteger(count) && count > 0), item);
      before = successPercent;
    }
    assert.equal(refineOffer({ item, refine: MAX_REFINE }), undefined);
  }
  assert.equal(refineOffer({ item: "timber", refine: 0 }), undefined);
});

Deno.test("every refinement of every item raises a figure, and none by under a twentieth", () => {
  const figures = ["hp", "attack", "defence"];
  for (const gear of ITEMS.filter(({ kind }) => kind === "gear")) {
    let before = gearStats({ item: gear.key, refine: 0 });
    for (const figure of figures) assert.equal(before[figure], gear[figure]);
    for (let refine = 1; refine <= MAX_REFINE; refine++) {
      const after = gearStats({ item: gear.key, refine });
      const step = `${gear.key} +${refine}`;
      assert.ok(figures.some((figure) => after[figure] > before[figure]), step);
      for (const figure of figures) {
        // What release 0.1.0 gave, which stored items must keep.
        const released = gear[figure] + Math.ceil(gear[figure] * refine / 20);
        assert.ok(after[figure] >= Math.max(before[figure], released), `${step}: ${figure}`);
      }
      before = after;
    }
  }
});
