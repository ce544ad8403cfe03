import assert from "node:assert/strict";
import { Gestures } from "./gestures.ts";
import { toSpot } from "./projection.ts";
import { Viewport } from "./viewport.ts";

function openMap() {
  const viewport = Object.assign(new Viewport(), { widthPixels: 480, heightPixels: 480 });
  return { viewport, gestures: new Gestures(viewport) };
}

Deno.test("a still press is a tap, and a drag moves the land with the finger", () => {
  const { viewport, gestures } = openMap();
  viewport.zoom(4);
  gestures.press(1, { x: 100, y: 100 });
  assert.equal(gestures.release(1), true);

  const grabbed = toSpot(viewport, { x: 100, y: 100 });
  gestures.press(1, { x: 100, y: 100 });
  gestures.move(1, { x: 160, y: 80 });
  assert.equal(gestures.release(1), false);
  assert.deepEqual(toSpot(viewport, { x: 160, y: 80 }), grabbed);
});

Deno.test("a pinch zooms round the other finger, and neither finger taps", () => {
  const { viewport, gestures } = openMap();
  const held = toSpot(viewport, { x: 200, y: 200 });
  gestures.press(1, { x: 200, y: 200 });
  gestures.press(2, { x: 240, y: 200 });
  gestures.move(2, { x: 280, y: 200 });
  assert.equal(viewport.pixelsPerTile, 1);
  assert.deepEqual(toSpot(viewport, { x: 200, y: 200 }), held);
  assert.deepEqual([gestures.release(2), gestures.release(1)], [false, false]);
});

Deno.test("the island can't be zoomed or dragged out of sight", () => {
  const { viewport } = openMap();
  viewport.zoom(1e9);
  viewport.pan(1e9, -1e9);
  assert.equal(viewport.pixelsPerTile, 6);
  assert.ok(viewport.centre.x > 0 && viewport.centre.z < 1024);
  viewport.zoom(0);
  assert.deepEqual([viewport.pixelsPerTile, viewport.centre], [0.5, { x: 512, z: 512 }]);
});
