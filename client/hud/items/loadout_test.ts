import assert from "node:assert/strict";
import { stacksOf } from "../../../shared/rules/mod.ts";
import { choosePotion, nextWeapon } from "./loadout.ts";

Deno.test("a great potion is not wasted on a scratch", () => {
  const bag = stacksOf({ great_potion: 1, small_potion: 4, mana_potion: 9, timber: 2 });
  assert.equal(choosePotion(bag, "hp", 10).potion?.key, "small_potion");
  assert.equal(choosePotion(bag, "hp", 9000).potion?.key, "great_potion");
  assert.equal(choosePotion(bag, "hp", 10).count, 5);
  assert.deepEqual(choosePotion([], "mana", 10), { potion: undefined, count: 0 });
});

Deno.test("changing weapon takes the best usable one of the next kind held", () => {
  const bag = stacksOf({ training_blade: 1, training_staff: 1, copper_staff: 1, opal_staff: 1 });
  assert.equal(nextWeapon(bag, "blade", 1)?.item, "copper_staff");
  assert.equal(nextWeapon(bag, "blade", 30)?.item, "opal_staff");
  assert.equal(nextWeapon(bag, "staff", 1)?.item, "training_blade");
});
