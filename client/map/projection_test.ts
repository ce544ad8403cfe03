import assert from "node:assert/strict";
import { toPoint, toSpot, turnFor, withinCircle } from "./projection.ts";

const MAP = { centre: { x: 300, z: 700 }, pixelsPerTile: 2, widthPixels: 200, heightPixels: 200 };

Deno.test("whichever way the camera looks, ahead is up, right is right, and a click finds its place", () => {
  for (let yaw = 0; yaw < 7; yaw += 0.37) {
    const map = { ...MAP, turnRadians: turnFor(yaw) };
    const [aheadX, aheadZ] = [Math.sin(yaw), Math.cos(yaw)];
    // 20 tiles ahead and 5 to the right.
    const spot = { x: 300 + aheadX * 20 - aheadZ * 5, z: 700 + aheadZ * 20 + aheadX * 5 };
    const point = toPoint(map, spot);
    assert.ok(Math.hypot(point.x - 110, point.y - 60) < 1e-9, JSON.stringify({ yaw, point }));
    const back = toSpot(map, point);
    assert.ok(Math.hypot(back.x - spot.x, back.z - spot.z) < 1e-9);
  }
});

Deno.test("a sign beyond the rim is held at the rim, and one inside stays put", () => {
  const map = { ...MAP, turnRadians: 0 };
  assert.deepEqual(withinCircle(map, { x: 400, y: 500 }, 50), { x: 130, y: 140 });
  assert.deepEqual(withinCircle(map, { x: 100, y: 100 }, 50), { x: 100, y: 100 });
});
