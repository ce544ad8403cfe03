import assert from "node:assert/strict";
import fc from "fast-check";
import { OUTDOORS } from "./recipes/outdoors.ts";
import { compose, PIECE_BEATS } from "./tune.ts";

Deno.test("whatever chance does, a piece keeps to its scale and range, and ends on the tonic", () => {
  const scales = fc.constantFrom(...Object.values(OUTDOORS).map(({ scale }) => scale));
  const chances = fc.infiniteStream(fc.nat(999).map((thousandths) => thousandths / 1000));
  const holds = fc.property(scales, chances, (scale, chance) => {
    const notes = compose(scale, () => chance.next().value);
    const beats = notes.map(({ beat }) => beat);
    assert.deepEqual(beats, beats.toSorted((a, b) => a - b));
    assert.ok(beats.at(-1) < PIECE_BEATS);
    const melody = notes.filter(({ part }) => part === "melody").map(({ semitones }) => semitones);
    assert.ok(melody.length >= 40);
    for (const semitones of melody) {
      assert.ok(scale.includes((semitones + 12) % 12) && semitones >= -7 && semitones <= 19);
    }
    assert.equal(Math.abs(melody.at(-1) % 12), 0);
  });
  fc.assert(holds, { seed: 4, numRuns: 200 });
});
