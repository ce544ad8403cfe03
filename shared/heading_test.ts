import assert from "node:assert/strict";
import { HEADING_X, HEADING_Z, headingOf, headingRadians, NO_HEADING } from "./heading.ts";

Deno.test("each heading's vector is the unit vector of its angle, and gives the heading back", () => {
  for (let heading = 1; heading <= 255; heading++) {
    const radians = headingRadians(heading);
    assert.ok(Math.abs(HEADING_X[heading] - Math.sin(radians)) < 1e-12);
    assert.ok(Math.abs(HEADING_Z[heading] - Math.cos(radians)) < 1e-12);
    assert.equal(headingOf(7 * HEADING_X[heading], 7 * HEADING_Z[heading]), heading);
  }
});

Deno.test("only a vector with no direction has no heading", () => {
  assert.equal(headingOf(0, 0), NO_HEADING);
  assert.equal(headingOf(NaN, 1), NO_HEADING);
  assert.equal(headingOf(-1e-300, 1), 1);
});
