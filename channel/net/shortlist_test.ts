import assert from "node:assert/strict";
import fc from "fast-check";
import { Shortlist } from "./shortlist.ts";

Deno.test("a shortlist keeps what a full sort would", () => {
  const list = new Shortlist();
  const scores = fc.array(fc.oneof(fc.nat(3), fc.nat(32_767)), { maxLength: 400, size: "max" });
  fc.assert(
    fc.property(scores, fc.integer({ min: 1, max: 60 }), (scores, limit) => {
      list.count = 0;
      scores.forEach((score, id) => list.add(id, score));
      list.keepLowest(limit);
      const kept = Array.from({ length: list.count }, (_, place) => list.idAt(place));
      const sorted = [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
      assert.deepEqual(new Set(kept), new Set(sorted.slice(0, limit)));
    }),
    { seed: 1 },
  );
});
