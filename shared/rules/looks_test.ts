import assert from "node:assert/strict";
import { decodeLook, encodeLook, LOOK_OPTIONS, LOOK_PARTS, randomLook } from "./looks.ts";

Deno.test("every 16 bits are some look, which is the same for any name once it is encoded", () => {
  const looks = new Map();
  for (let code = 0; code <= 0xffff; code++) {
    const look = decodeLook(code, "Ana");
    assert.ok(LOOK_PARTS.every((part) => look[part] in LOOK_OPTIONS[part]), `${code}`);
    looks.set(encodeLook(look), look);
  }
  assert.equal(looks.size, 6 * 8 * 8 * 5);
  for (const [code, look] of looks) assert.deepEqual(decodeLook(code, "Bento"), look);
});

Deno.test("what is not chosen follows from the name, as it did in the first release", () => {
  assert.deepEqual(decodeLook(0, "Ana"), { skin: 0, hairstyle: 2, hair: 1, face: 0 });
  assert.deepEqual(decodeLook(0, "Bento"), { skin: 4, hairstyle: 1, hair: 0, face: 0 });
  assert.equal(encodeLook({}), 0);
  assert.deepEqual(decodeLook(encodeLook({ face: 4 }), "Ana"), {
    ...decodeLook(0, "Ana"),
    face: 4,
  });
});

Deno.test("a random look can be any skin and hair, with a plain face", () => {
  assert.equal(encodeLook(randomLook(() => 0)), 0x1111);
  assert.equal(encodeLook(randomLook(() => 0.999)), 0x1886);
});
