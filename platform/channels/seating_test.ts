import assert from "node:assert/strict";
import { chooseSeat } from "./seating.ts";

const channels = (...taken) =>
  taken.map((count, index) => (
    { id: index + 1, state: "open", capacity: 10, taken: count, retiring: false }
  ));

Deno.test("players are gathered on one channel until it is crowded, then spread", () => {
  assert.deepEqual(chooseSeat(channels(0, 7, 3), [], undefined), { channelId: 2 });
  assert.deepEqual(chooseSeat(channels(0, 8), [], undefined), { channelId: 1 });
  assert.deepEqual(chooseSeat(channels(9, 8), [], undefined), { channelId: 2 });
});

Deno.test("a channel over its tick budget admits nobody, and a retiring one comes last", () => {
  const [first, second] = channels(5, 0);
  const best = (...all) => chooseSeat(all, [], undefined);
  assert.deepEqual(best({ ...first, state: "full" }), { position: 1 });
  assert.deepEqual(best({ ...first, retiring: true }, second), { channelId: 2 });
  assert.deepEqual(best({ ...first, retiring: true }), { channelId: 1 });
});

Deno.test("free seats go first to those ahead in the queue", () => {
  const ahead = (length) => [{ channelId: null, length }];
  assert.deepEqual(chooseSeat(channels(8), ahead(1), undefined), { channelId: 1 });
  assert.deepEqual(chooseSeat(channels(8), ahead(2), undefined), { position: 1 });
  assert.deepEqual(chooseSeat(channels(8), ahead(5), 1), { position: 4 });
});

Deno.test("those who wait for one full channel don't hold up the others", () => {
  const ahead = [{ channelId: 1, length: 3 }];
  assert.deepEqual(chooseSeat(channels(10, 9), ahead, undefined), { channelId: 2 });
  assert.deepEqual(chooseSeat(channels(10, 9), ahead, 1), { position: 4 });
});
