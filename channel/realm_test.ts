import assert from "node:assert/strict";
import { MOBS, ZONES } from "../shared/content/mod.ts";
import { notice } from "../shared/protocol/mod.ts";
import { bossPost } from "./realm.ts";

Deno.test("the webhook hears which boss awoke or fell, and where", () => {
  const { key, name } = MOBS.find(({ style, zone }) => style === "boss" && zone === "ice");
  const place = `on ${ZONES.ice.name.en}, channel 7.`;
  assert.equal(
    bossPost(notice("bossAppeared", { name: key }), 7),
    `${name.en} has awoken ${place}`,
  );
  assert.equal(
    bossPost(notice("bossDefeated", { name: key }), 7),
    `${name.en} has fallen ${place}`,
  );
  assert.equal(bossPost(notice("maintenanceSoon", { number: 5 }), 7), undefined);
});
