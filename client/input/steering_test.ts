import assert from "node:assert/strict";
import { headingOf, NO_HEADING } from "../../shared/heading.ts";
import { steer } from "./steering.ts";

Deno.test("keys steer by the camera", () => {
  const north = Math.PI;
  assert.equal(steer(0, 1, 0), headingOf(0, 1));
  assert.equal(steer(1, 0, north), headingOf(1, 0));
  assert.equal(steer(-1, 1, north), headingOf(-1, -1));
  assert.equal(steer(0, 1, Math.PI / 2), headingOf(1, 0));
  assert.equal(steer(0, 0, 1), NO_HEADING);
});
