import assert from "node:assert/strict";
import { DEFAULT_SETTINGS, SETTINGS } from "./settings.ts";
import { WordFilter } from "./word_filter.ts";

function filterOf(typed) {
  const parsed = Object.entries(typed).map(([key, text]) => [key, SETTINGS[key].parse(text)]);
  return WordFilter.of({ ...DEFAULT_SETTINGS, ...Object.fromEntries(parsed) });
}

Deno.test("by default no word is filtered", () => {
  assert.equal(filterOf({}).censor("oh shit"), "oh shit");
  assert.equal(filterOf({}).blocks("ShitLord"), false);
});

Deno.test("the English list sees through disguises, and spares what the owner allows", () => {
  const filter = filterOf({ "word-filter": "on", "allowed-words": "Dickens" });
  assert.equal(filter.censor("oh SH1T, a boar"), "oh ****, a boar");
  assert.equal(filter.censor("a classic by Dickens"), "a classic by Dickens");
  assert.deepEqual(["ShitLord", "Cassandra"].map((name) => filter.blocks(name)), [true, false]);
});

Deno.test("the owner's words match whole, in any case, accent and script", () => {
  const filter = filterOf({
    "blocked-words": "Otário; жаба\r\n青蛙,gold shop, scam*,*newt*, n00b",
  });
  const lines = {
    "que OTARIO!": "que ******!",
    "0tári0 😀 otário": "****** 😀 ******",
    "o notário": "o notário",
    "ЖАБА и жабаки": "**** и жабаки",
    "小青蛙来了": "小**来了",
    "my gold shop": "my *********",
    "scammers ascam": "****mers ascam",
    "anewton": "a****on",
    "noob": "****",
  };
  for (const [line, heard] of Object.entries(lines)) assert.equal(filter.censor(line), heard);
  const names = ["BigOtario", "otario_2", "Notario"];
  assert.deepEqual(names.map((name) => filter.blocks(name)), [true, true, false]);
});

Deno.test("a list names the word that it can't take", () => {
  assert.throws(() => filterOf({ "blocked-words": "toad, a|b" }), /"a\|b"/);
  assert.throws(() => filterOf({ "blocked-words": "*" }), /"\*"/);
  const many = Array.from({ length: 501 }, (_, index) => `w${index}`).join();
  assert.throws(() => filterOf({ "blocked-words": many }), /at most 500/);
});
