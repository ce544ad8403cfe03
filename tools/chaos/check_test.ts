import assert from "node:assert/strict";
import { checkCharacter } from "./check.ts";

/** Operations as [sequence, reason, counts], with the holdings that they add up to. */
function booksOf(operations, rest = {}) {
  const ledger = operations.flatMap(([sequence, reason, counts]) =>
    Object.entries(counts).map(([item, count]) => ({ sequence, reason, item, refine: 0, count }))
  );
  return { ledger, holdings: ledger, level: 1, goal: 0, ...rest };
}

function visit(askedMs, opening, changes = [], levels = [1]) {
  return {
    askedMs,
    opening,
    receipts: changes.map((changes, place) => ({ heardMs: askedMs + 1 + place, changes })),
    standings: levels.map((level, place) => ({ heardMs: askedMs + 1 + place, level, goal: 0 })),
  };
}

const kindsOf = (visits, books, sent = { buy: 1 }) =>
  checkCharacter({ visits, sent }, books).findings.map(({ kind }) => kind);

const LOOT = [1, "loot", { coin: 9 }];
const PURCHASE = [2, "buy", { coin: -4, potion: 1 }];
const FIRST_VISIT = visit(0, {}, [LOOT[2], PURCHASE[2]]);

Deno.test("a diary that matches the books has no findings", () => {
  const visits = [FIRST_VISIT, visit(10, { coin: 5, potion: 1 })];
  assert.deepEqual(
    checkCharacter({ visits, sent: { buy: 1 } }, booksOf([LOOT, PURCHASE])),
    { acknowledged: 2, unheard: 0, findings: [] },
  );
});

Deno.test("a commit that a crash kept the bot from hearing of is no fault", () => {
  const visits = [visit(0, {}, [LOOT[2]]), visit(10, { coin: 5, potion: 1 })];
  assert.deepEqual(
    checkCharacter({ visits, sent: { buy: 1 } }, booksOf([LOOT, PURCHASE])),
    { acknowledged: 1, unheard: 1, findings: [] },
  );
});

Deno.test("what was told and never booked is lost", () => {
  assert.deepEqual(kindsOf([FIRST_VISIT], booksOf([LOOT])), ["lost"]);
});

Deno.test("a login that gives back what was spent is caught, though the ledger once said so", () => {
  const visits = [FIRST_VISIT, visit(10, { coin: 9 })];
  assert.deepEqual(kindsOf(visits, booksOf([LOOT, PURCHASE])), ["duplicated", "lost"]);
});

Deno.test("an operation booked twice is a duplicate, heard of or not", () => {
  assert.deepEqual(kindsOf([visit(0, {})], booksOf([LOOT, LOOT])), ["duplicated"]);
  const again = [3, "buy", PURCHASE[2]];
  assert.deepEqual(kindsOf([FIRST_VISIT], booksOf([LOOT, PURCHASE, again])), ["duplicated"]);
});

Deno.test("an operation slipped in while the player was live is a duplicate", () => {
  const books = booksOf([LOOT, [2, "loot", { pelt: 1 }], [3, "buy", PURCHASE[2]]]);
  assert.deepEqual(kindsOf([FIRST_VISIT], books), ["duplicated"]);
});

Deno.test("two windows can't both be told of one operation", () => {
  const visits = [visit(0, {}, [LOOT[2]]), visit(0, {}, [LOOT[2]])];
  assert.deepEqual(kindsOf(visits, booksOf([LOOT])), ["lost"]);
});

Deno.test("holdings that differ from the ledger are caught either way", () => {
  const holding = (count) => booksOf([LOOT], { holdings: [{ item: "coin", refine: 0, count }] });
  assert.deepEqual(kindsOf([], holding(10)), ["duplicated"]);
  assert.deepEqual(kindsOf([], holding(8)), ["lost"]);
});

Deno.test("a level that was told must be there at the next login, and at the end", () => {
  const gained = visit(0, {}, [], [1, 2]);
  assert.deepEqual(kindsOf([gained], booksOf([], { level: 2 })), []);
  assert.deepEqual(kindsOf([gained], booksOf([])), ["lost"]);
  assert.deepEqual(kindsOf([gained, visit(10, {})], booksOf([], { level: 2 })), ["lost"]);
});
