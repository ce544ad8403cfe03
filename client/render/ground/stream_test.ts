import assert from "node:assert/strict";
import { pieceKey, PieceStream, tilesToChunk } from "./stream.ts";

/** A stream whose builder answers only when told to. */
function createStream() {
  const orders = [];
  const loaded = new Map();
  const stream = new PieceStream(
    { capacity: 8, build: (id, deliver) => orders.push(() => deliver(id)), dispose() {} },
    {
      add(id) {
        assert.ok(!loaded.has(pieceKey(id)), "loaded twice");
        loaded.set(pieceKey(id), id);
      },
      remove: (id) => assert.ok(loaded.delete(pieceKey(id)), "removed twice"),
    },
  );
  const build = () => {
    while (orders.length > 0) orders.shift()();
  };
  const finish = () => {
    while (stream.pending > 0) build(), stream.deliver(() => true);
  };
  return { stream, loaded, build, finish };
}

Deno.test("chunks load nearest first, and far land after them", () => {
  const { stream, loaded, finish } = createStream();
  stream.follow(500, 300, 100, true);
  assert.equal(stream.progress, 0);
  finish();
  const order = [...loaded.values()]
    .map(({ far, x, z }) => far ? Infinity : tilesToChunk(500, 300, x, z));
  assert.deepEqual(order, order.toSorted((one, other) => one - other || 0));
  assert.equal(order.filter((tiles) => tiles === Infinity).length, 64);
  assert.ok(order.findLast(Number.isFinite) > 95 && order.findLast(Number.isFinite) <= 100);
  assert.equal(stream.progress, 1);
});

Deno.test("a frame takes what it has time for, and always something", () => {
  const { stream, loaded, build } = createStream();
  stream.follow(500, 500, 256, false);
  build();
  stream.deliver(() => false);
  assert.equal(loaded.size, 1);
  stream.deliver(() => loaded.size < 5);
  assert.equal(loaded.size, 5);
});

Deno.test("while no frame runs, building stops at a limit", () => {
  const { stream, loaded, build } = createStream();
  stream.follow(500, 500, 256, false);
  build();
  stream.deliver(() => true);
  assert.equal(loaded.size, 256);
});

Deno.test("a walk across the island and back leaves only what is near", () => {
  const { stream, loaded, finish } = createStream();
  for (let walked = 0; walked <= 2000; walked += 10) {
    const x = 1010 - Math.abs(1000 - walked);
    stream.follow(x, 500, 96, false);
    finish();
    for (const id of loaded.values()) assert.ok(tilesToChunk(x, 500, id.x, id.z) <= 112);
    assert.ok(loaded.has(pieceKey({ far: false, x: x >> 4, z: 31 })));
  }
});

Deno.test("what was ordered before a teleport or a shorter view is dropped on arrival", () => {
  const { stream, loaded, build, finish } = createStream();
  stream.follow(100, 100, 48, true);
  build();
  stream.follow(900, 900, 48, false);
  finish();
  assert.ok(loaded.size > 30);
  assert.ok([...loaded.values()].every(({ far, x }) => !far && x > 50));
});
