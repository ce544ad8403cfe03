import assert from "node:assert/strict";
import { checkCharacter } from "./check.ts";

/** Operations as [sequence, reason, counts], with the holdings that they add up to. */
function storedOf(operations, rest = {}) {
  const ledger = operations.flatMap(([sequence, reason, counts]) =>
    Object.entries(counts).map(([item, count]) => ({ sequence, reason, item, refine: 0, count }))
  );
  return { ledger, holdings: ledger, level: 1, goal: 0, ...rest };
}

function connection(askedMs, opening, changes = [], levels = [1]) {
  return {
    askedMs,
    opening,
    bagChanges: changes.map((changes, place) => ({ receivedMs: askedMs + 1 + place, changes })),
    progress: levels.map((level, place) => ({ receivedMs: askedMs + 1 + place, level, goal: 0 })),
  };
}

const kindsOf = (connections, stored, sent = { buy: 1 }) =>
  checkCharacter({ connections, sent }, stored).findings.map(({ kind }) => kind);

const LOOT = [1, "loot", { coin: 9 }];
const PURCHASE = [2, "buy", { coin: -4, potion: 1 }];
const FIRST = connection(0, {}, [LOOT[2], PURCHASE[2]]);

Deno.test("a log that matches the database has no findings", () => {
  const connections = [FIRST, connection(10, { coin: 5, potion: 1 })];
  assert.deepEqual(
    checkCharacter({ connections, sent: { buy: 1 } }, storedOf([LOOT, PURCHASE])),
    { acknowledged: 2, unheard: 0, findings: [] },
  );
});

Deno.test("a commit that a crash kept the bot from hearing of is no fault", () => {
  const connections = [connection(0, {}, [LOOT[2]]), connection(10, { coin: 5, potion: 1 })];
  assert.deepEqual(
    checkCharacter({ connections, sent: { buy: 1 } }, storedOf([LOOT, PURCHASE])),
    { acknowledged: 1, unheard: 1, findings: [] },
  );
});

Deno.test("what was told and never booked is lost", () => {
  assert.deepEqual(kindsOf([FIRST], storedOf([LOOT])), ["lost"]);
});

Deno.test("a login that gives back what was spent is caught, though the ledger once said so", () => {
  const connections = [FIRST, connection(10, { coin: 9 })];
  assert.deepEqual(kindsOf(connections, storedOf([LOOT, PURCHASE])), ["duplicated", "lost"]);
});

Deno.test("an operation booked twice is a duplicate, heard of or not", () => {
  assert.deepEqual(kindsOf([connection(0, {})], storedOf([LOOT, LOOT])), ["duplicated"]);
  const again = [3, "buy", PURCHASE[2]];
  assert.deepEqual(kindsOf([FIRST], storedOf([LOOT, PURCHASE, again])), ["duplicated"]);
});

Deno.test("an operation slipped in while the player was live is a duplicate", () => {
  const stored = storedOf([LOOT, [2, "loot", { pelt: 1 }], [3, "buy", PURCHASE[2]]]);
  assert.deepEqual(kindsOf([FIRST], stored), ["duplicated"]);
});

Deno.test("two clients can't both be told of one operation", () => {
  const connections = [connection(0, {}, [LOOT[2]]), connection(0, {}, [LOOT[2]])];
  assert.deepEqual(kindsOf(connections, storedOf([LOOT])), ["lost"]);
});

Deno.test("holdings that differ from the ledger are caught either way", () => {
  const holding = (count) => storedOf([LOOT], { holdings: [{ item: "coin", refine: 0, count }] });
  assert.deepEqual(kindsOf([], holding(10)), ["duplicated"]);
  assert.deepEqual(kindsOf([], holding(8)), ["lost"]);
});

Deno.test("a level that was told must be there at the next login, and at the end", () => {
  const gained = connection(0, {}, [], [1, 2]);
  assert.deepEqual(kindsOf([gained], storedOf([], { level: 2 })), []);
  assert.deepEqual(kindsOf([gained], storedOf([])), ["lost"]);
  assert.deepEqual(kindsOf([gained, connection(10, {})], storedOf([], { level: 2 })), ["lost"]);
});
