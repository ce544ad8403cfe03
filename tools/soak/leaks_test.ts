import assert from "node:assert/strict";
import { countSockets, trendOf } from "./resources.ts";

const samples = (mbAt) => Array.from({ length: 180 }, (_, place) => mbAt(place));

Deno.test("a warm-up and a sawtooth are level, and a steady rise is not", () => {
  assert.ok(trendOf(samples((place) => Math.min(200, 100 + 2 * place))).isLevel);
  assert.ok(trendOf(samples((place) => 200 + 10 * (place % 7))).isLevel);
  assert.deepEqual(trendOf(samples((place) => 200 + place / 2)), {
    thirdsMb: [215, 245, 275],
    isLevel: false,
  });
});

Deno.test("a socket counts until it is closed, but not while a pool uses it", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  const before = await countSockets(Deno.pid, []);
  const [near, far] = await Promise.all([Deno.connect(listener.addr), listener.accept()]);
  assert.equal(await countSockets(Deno.pid, []), before + 2);
  assert.equal(await countSockets(Deno.pid, [port]), before);
  near.close();
  await far.read(new Uint8Array(1));
  assert.equal(await countSockets(Deno.pid, [port]), before + 1);
  far.close();
  assert.equal(await countSockets(Deno.pid, []), before);
});
