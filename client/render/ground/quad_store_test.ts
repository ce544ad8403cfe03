import assert from "node:assert/strict";
import { PAGE_QUADS, QuadStore } from "./quad_store.ts";
import { QUAD_WORDS } from "./quads.ts";

const PAGE_WORDS = PAGE_QUADS * QUAD_WORDS;

function read(store, pages) {
  const { data } = store.uniform.value.image;
  return pages.flatMap((page) => [...data.subarray(page * PAGE_WORDS, (page + 1) * PAGE_WORDS)]);
}

Deno.test("a reused page holds nothing of what was there", () => {
  const store = new QuadStore();
  const old = store.add(new Uint16Array(PAGE_WORDS).fill(7));
  store.free(old);
  const pages = store.add(Uint16Array.of(1, 2, 3, 4));
  assert.deepEqual(pages, old);
  assert.deepEqual(read(store, pages), [1, 2, 3, 4, ...new Array(PAGE_WORDS - 4).fill(0)]);
});

Deno.test("the store keeps its pages as it grows, and does not grow while pages are free", () => {
  const store = new QuadStore();
  const quads = new Uint16Array(PAGE_WORDS * 3).map((_, at) => at);
  const first = store.add(quads);
  const smallBytes = store.bytes;
  store.free(store.add(new Uint16Array(smallBytes)));
  const grownBytes = store.bytes;
  assert.ok(grownBytes > smallBytes);
  for (let round = 0; round < 10; round++) store.free(store.add(new Uint16Array(smallBytes)));
  assert.equal(store.bytes, grownBytes);
  assert.deepEqual(read(store, first), [...quads]);
});
