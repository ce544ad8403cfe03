import assert from "node:assert/strict";
import fc from "fast-check";
import { plainLine } from "./text.ts";

Deno.test("words in any script, emoji and markup pass as they are", () => {
  for (const text of ["Olá, ação!", "مرحبا بالعالم", "こんにちは", "👩‍👩‍👧", "<b>'; drop--", "ที่นี่"]) {
    assert.equal(plainLine(text), text);
  }
});

Deno.test("escapes, overrides and towers of accents are made harmless", () => {
  assert.equal(plainLine("a\u001b[2Jb\u202ec\u2066\0"), "a[2Jbc");
  assert.equal(plainLine(" one\r\n\ttwo\u2028"), "one two");
  assert.equal(plainLine("z" + "\u0301\u0007".repeat(50)), "z" + "\u0301".repeat(4));
  assert.equal(plainLine("\u200b\u3164 "), "");
});

Deno.test("no text comes out with a control character or a broken surrogate", () => {
  const unit = fc.oneof(fc.nat(0xff), fc.nat(0xffff), fc.integer({ min: 0x2000, max: 0x2070 }));
  fc.assert(
    fc.property(fc.array(unit), (units) => {
      const line = plainLine(String.fromCharCode(...units));
      return line.isWellFormed() && !/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u.test(line);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
