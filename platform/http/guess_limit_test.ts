import assert from "node:assert/strict";
import { GUESSES_PER_WINDOW, GuessLimit } from "./guess_limit.ts";

Deno.test("an address that guessed too often waits out the minute, and others don't", () => {
  const limit = new GuessLimit();
  for (let guess = 0; guess < GUESSES_PER_WINDOW; guess++) {
    assert.equal(limit.waitSeconds("a", 0), 0);
    limit.countWrong("a", 0);
  }
  assert.equal(limit.waitSeconds("a", 15_000), 45);
  assert.equal(limit.waitSeconds("b", 15_000), 0);
  assert.equal(limit.waitSeconds("a", 60_000), 0);
});

Deno.test("a flood of addresses comes to share one allowance", () => {
  const limit = new GuessLimit();
  for (let address = 0; address < 11_000; address++) limit.countWrong(String(address), 0);
  assert.equal(limit.waitSeconds("new", 0), 60);
});
