import assert from "node:assert/strict";
import { nameMatcher } from "./name_search.ts";

const NAMES = ["D'Ávila", "Davi", "Kaʻiulani", "Ana-Lu", "さくら", "Bot7"];

Deno.test("a search finds a name whatever its case, accents or punctuation", () => {
  for (
    const [typed, found] of [
      ["d’avil", ["D'Ávila"]],
      ["DAV", ["D'Ávila", "Davi"]],
      ["ka'i", ["Kaʻiulani"]],
      [" a–l ", ["Ana-Lu"]],
      ["くら", ["さくら"]],
      ["７", ["Bot7"]],
      ["bot8", []],
      ["", NAMES],
    ]
  ) assert.deepEqual(NAMES.filter(nameMatcher(typed)), found, typed);
});
