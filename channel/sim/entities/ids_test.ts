import assert from "node:assert/strict";
import { NOBODY } from "../../../shared/entity.ts";
import { MAX_ENTITIES } from "./components.ts";
import { Ids } from "./ids.ts";

Deno.test("a freed id rests for five seconds, even when there is no other", () => {
  const ids = new Ids();
  const taken = Array.from({ length: MAX_ENTITIES - 1 }, () => ids.take(0));
  assert.equal(new Set([NOBODY, ...taken]).size, MAX_ENTITIES);
  ids.free(70, 100);
  ids.free(7, 101);
  assert.deepEqual([249, 250, 250, 251].map((tick) => ids.take(tick)), [NOBODY, 70, NOBODY, 7]);
});
