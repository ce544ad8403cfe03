import assert from "node:assert/strict";
import fc from "fast-check";
import { checkName, nameKey, normaliseName } from "./names.ts";

Deno.test("case, padding and encoding make no new name, but an accent does", () => {
  assert.equal(nameKey("Ana"), nameKey(" ana "));
  assert.equal(nameKey("An\u00e1"), nameKey("ANA\u0301"));
  assert.equal(nameKey("Ａｎａ"), nameKey("ana"));
  assert.equal(nameKey("Straße"), nameKey("STRASSE"));
  assert.equal(nameKey("Οδυσσευς"), nameKey("οδυσσευσ"));
  assert.notEqual(nameKey("Ana"), nameKey("Aná"));
});

Deno.test("an apostrophe or a hyphen is the same however a keyboard gives it", () => {
  for (const mark of "’‘‛′`´\u1ffd\u1fef＇｀׳") assert.equal(normaliseName(`d${mark}Arc`), "d'Arc");
  for (const mark of "\u2010\u2011–−") assert.equal(normaliseName(`Ana${mark}Bia`), "Ana-Bia");
  assert.equal(normaliseName("x—x…"), "x--x...");
  assert.equal(checkName("d’Arc"), undefined);
  // These are letters, and accounts are stored under them.
  assert.equal(nameKey("Hawai\u02bbi\u02bc"), "hawai\u02bbi\u02bc");
});

Deno.test("names may be in any script", () => {
  for (
    const name of ["João", "Иван", "李雷", "さくら_7", "محمد", "हिन्दी", "민준", "d'Arc", "x-1.b"]
  ) {
    assert.equal(checkName(name), undefined, name);
  }
});

Deno.test("a bad name is refused with its reason", () => {
  const cases = {
    name_short: ["", "  a  "],
    name_long: ["a".repeat(17), "𠀀".repeat(13)],
    name_characters: [
      "<b>x</b>",
      "a b",
      "a\0b",
      "a\u202eb",
      "a\u200bb",
      "\u3164\u3164",
      "_ab",
      "a\ud800",
      "x\u0334\u0335\u0336\u0337",
    ],
    name_scripts: ["\u0410na"],
  };
  for (const [problem, names] of Object.entries(cases)) {
    for (const name of names) assert.equal(checkName(name), problem, JSON.stringify(name));
  }
});

Deno.test("any accepted name fits the wire, holds no control and keeps its key when stored", () => {
  const typed = fc.string({ unit: "grapheme", minLength: 2, maxLength: 4 });
  const accepted = fc.sample(typed, { seed: 1, numRuns: 3000 }).filter((name) => !checkName(name));
  assert.ok(accepted.length > 100);
  for (const name of accepted) {
    const stored = normaliseName(name);
    assert.ok(new TextEncoder().encode(stored).length <= 48);
    assert.doesNotMatch(stored, /[\p{C}\p{Z}]/u);
    assert.equal(nameKey(stored), nameKey(name));
  }
});
