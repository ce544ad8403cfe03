import assert from "node:assert/strict";
import { Color, Vector3 } from "three";
import { DAY_TICKS, isNight } from "../../../shared/rules/mod.ts";
import { LampMap } from "./lamp_map.ts";
import { darknessAt, LOOKS } from "./mod.ts";
import { lightOf } from "./night.ts";

Deno.test("the morning has each biome's own light, and no lamp or star", () => {
  for (const look of Object.values(LOOKS)) {
    const { sunLight, horizon, deepWater, direction, disc, lamps, stars } = lightOf(
      look,
      darknessAt(0),
      false,
    );
    assert.deepEqual(
      [sunLight, horizon, deepWater].map((colour) => colour.getHex()),
      [look.sunLight, look.horizon, look.deepWater],
    );
    const sun = new Vector3(...look.sunDirection).normalize();
    assert.deepEqual([direction, disc, lamps, stars], [sun, sun, 0, 0]);
  }
});

Deno.test("darkness never jumps, even as the tick wraps, and the rules' night is past twilight", () => {
  for (let tick = 0; tick < DAY_TICKS; tick++) {
    assert.ok(Math.abs(darknessAt(tick + 1) - darknessAt(tick)) < 0.011);
    assert.ok(!isNight(tick) || darknessAt(tick) > 1);
  }
  assert.equal(darknessAt(DAY_TICKS * 0.8), 2);
});

Deno.test("a lamp lights the tiles round it, and nothing at the map's rim", () => {
  const map = new LampMap();
  const pool = {
    x: 500.5,
    z: 500.5,
    radiusTiles: 6,
    groundTiles: 10,
    colour: new Color(1, 0.5, 0),
  };
  map.show([pool, { ...pool, x: 385 }], pool);
  const texelAt = (x, z) => {
    const at = ((z - map.corner.y) * 256 + x - map.corner.x) * 4;
    return [...map.texture.image.data.subarray(at, at + 4)];
  };
  assert.deepEqual(texelAt(500, 500), [255, 128, 0, 20]);
  assert.deepEqual([503, 506, 384].map((x) => texelAt(x, 500)[0]), [128, 0, 0]);
});
