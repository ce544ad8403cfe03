import assert from "node:assert/strict";
import { itemOf } from "../shared/content/mod.ts";
import { linkTo, splitLinks, withItemNames } from "./item_links.ts";

const ARMOR = { item: "copper_armor", refine: 10 };
const JADE = { item: "jade", refine: 0 };

Deno.test("a link is read back as its piece, and named in the reader's language", () => {
  const line = `${linkTo(ARMOR)} for [${linkTo(JADE)}?`;
  assert.deepEqual(splitLinks(line), [ARMOR, " for [", JADE, "?"]);
  const [armor, jade] = [ARMOR, JADE].map(({ item }) => itemOf(item).name.pt);
  assert.equal(withItemNames(line, "pt"), `[${armor} +10] for [[${jade}]?`);
});

Deno.test("whatever names no possible piece stays text", () => {
  const line =
    "[copper_armor+11] [copper_armor+0] [copper_armor-1] [jade+1] [constructor] [<b>] []";
  assert.deepEqual(splitLinks(line), [line]);
});
