import assert from "node:assert/strict";
import { stacksOf } from "../../../shared/rules/mod.ts";
import { OfferChanges } from "./offer_changes.ts";

Deno.test("a cut or a removal stays marked through later changes, and through the lock", () => {
  const changes = new OfferChanges();
  const see = (counts: Record<string, number>, isAccepted = false) => {
    changes.see(stacksOf(counts), isAccepted);
    return [
      ...changes.stacks.filter((it) => it.changed).map(({ item, was }) => `${item} ${was ?? "+"}`),
      ...changes.removed.map(({ item }) => `${item} gone`),
    ];
  };
  assert.deepEqual(see({ coin: 500, jade: 1 }), ["coin +", "jade +"]);
  assert.deepEqual(see({ coin: 50 }), ["coin 500", "jade gone"]);
  const covered = ["coin 500", "pelt +", "jade gone"];
  assert.deepEqual(see({ coin: 50, pelt: 1 }), covered);
  assert.deepEqual(see({ coin: 50, pelt: 1 }, true), covered);
  // From here on, it is compared with what was accepted.
  assert.deepEqual(see({ coin: 60, pelt: 1 }), ["coin +"]);
  assert.deepEqual(see({ coin: 60, timber: 1 }), ["coin +", "timber +", "pelt gone"]);
});
