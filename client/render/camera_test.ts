import assert from "node:assert/strict";
import fc from "fast-check";
import { Ray, Vector3 } from "three";
import { createTerrain } from "../../shared/terrain/mod.ts";
import * as camera from "./camera.ts";
import { pickGround } from "./pick_ground.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const orbits = fc.tuple(between(0, 7), between(-2, 2), between(0.1, 5)).map(([yaw, tilt, zoom]) => {
  const orbit = new camera.Orbit();
  orbit.turn(yaw), orbit.tilt(tilt), orbit.zoom(zoom);
  return orbit;
});

function place(orbit, feet, groundAt, seconds) {
  const focus = feet.clone().setY(feet.y + camera.FOCUS_HEIGHT_TILES), eye = new Vector3();
  camera.placeCamera(orbit, focus, groundAt, seconds, eye);
  return { focus, eye };
}

Deno.test("on flat ground the camera is exactly where it was asked to be", () => {
  fc.assert(
    fc.property(orbits, (orbit) => {
      const { focus, eye } = place(orbit, new Vector3(100, 10, 100), () => 10, 60);
      assert.ok(Math.abs(eye.distanceTo(focus) - orbit.distanceTiles) < 1e-9);
      assert.ok(Math.abs(eye.y - focus.y - orbit.distanceTiles * Math.sin(orbit.pitch)) < 1e-9);
      const ahead = focus.clone().sub(eye).setY(0).normalize();
      assert.ok(ahead.distanceTo(new Vector3(Math.sin(orbit.yaw), 0, Math.cos(orbit.yaw))) < 1e-9);
    }),
    { seed: 1 },
  );
});

Deno.test("the camera is never underground, in any frame, among real cliffs", () => {
  const terrain = createTerrain("forest", 1);
  const groundAt = (x, z) => terrain.heightAt(Math.floor(x * 2), Math.floor(z * 2)) / 2;
  const { summit } = terrain.layout;
  let lifted = 0;
  fc.assert(
    fc.property(orbits, fc.integer({ min: -150, max: 150 }), (orbit, aside) => {
      for (let frame = 0; frame < 100; frame++) {
        const x = summit.x + aside, z = summit.z + frame;
        orbit.turn(0.2);
        const { eye } = place(orbit, new Vector3(x, groundAt(x, z), z), groundAt, 1 / 60);
        assert.ok(eye.y >= groundAt(eye.x, eye.z) + camera.CLEARANCE_TILES - 1e-9);
        if (orbit.liftRadians > 0.05) lifted++;
      }
    }),
    { seed: 2 },
  );
  assert.ok(lifted > 100, "the walk met no hills");
});

Deno.test("behind a ridge the camera rises until it sees the player, and keeps its distance", () => {
  const groundAt = (_x, z) => z > 104 && z < 106 ? 16 : 10;
  const orbit = new camera.Orbit();
  const { focus, eye } = place(orbit, new Vector3(100, 10, 100), groundAt, 60);
  const sight = new Ray(eye, focus.clone().sub(eye).normalize());
  assert.ok(pickGround(sight, groundAt, 100) > orbit.distanceTiles);
  assert.ok(Math.abs(eye.distanceTo(focus) - orbit.distanceTiles) < 1e-9);
});

Deno.test("the controls stop at their limits and ignore what is not a number", () => {
  const orbit = new camera.Orbit();
  orbit.tilt(-9), orbit.zoom(1000);
  for (const bad of [NaN, Infinity]) orbit.turn(bad), orbit.tilt(bad), orbit.zoom(bad);
  assert.deepEqual(
    [orbit.yaw, orbit.pitch, orbit.distanceTiles],
    [Math.PI, camera.MIN_PITCH_RADIANS, camera.MAX_DISTANCE_TILES],
  );
});

Deno.test("the focus eases up a step, and jumps with a teleport", () => {
  const focus = new Vector3();
  camera.followPlayer(focus, new Vector3(500, 40, 500), 1 / 60);
  assert.deepEqual(focus.toArray(), [500, 41.5, 500]);
  camera.followPlayer(focus, new Vector3(500.1, 41, 500), 1 / 60);
  assert.ok(focus.y > 41.5 && focus.y < 41.7);
});
