import assert from "node:assert/strict";
import { AutoQuality } from "./auto_quality.ts";

/** Runs a device with a frame rate for each level, and lists the levels that it went through. */
function levelsOver(seconds, first, rates) {
  const autoQuality = new AutoQuality(first);
  const levels = [first];
  for (let clock = 0; clock < seconds; clock += 1 / rates[autoQuality.quality]) {
    autoQuality.observe(1 / rates[autoQuality.quality]);
    if (autoQuality.quality !== levels.at(-1)) levels.push(autoQuality.quality);
  }
  return levels;
}

Deno.test("a slow device sinks within seconds to a level that it holds", () => {
  assert.deepEqual(levelsOver(6, "high", { high: 10, medium: 18, low: 40 }), [
    "high",
    "medium",
    "low",
  ]);
  assert.equal(levelsOver(15, "high", { high: 1, medium: 2, low: 5, lowest: 9 }).at(-1), "lowest");
});

Deno.test("a fast device rises, and gives up on a level that failed twice", () => {
  assert.deepEqual(
    levelsOver(600, "low", { low: 60, medium: 60, high: 20 }),
    ["low", "medium", "high", "medium", "high", "medium"],
  );
});

Deno.test("a screen held at 30 frames a second keeps its level", () => {
  assert.deepEqual(levelsOver(60, "medium", { medium: 30 }), ["medium"]);
});

Deno.test("a minute in a hidden tab is not slowness", () => {
  const autoQuality = new AutoQuality("high");
  for (let frame = 0; frame < 1000; frame++) autoQuality.observe(frame % 100 === 0 ? 60 : 1 / 60);
  assert.equal(autoQuality.quality, "high");
});
