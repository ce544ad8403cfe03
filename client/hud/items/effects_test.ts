import assert from "node:assert/strict";
import { gearOf, ITEMS } from "../../../shared/content/mod.ts";
import { language } from "../words/language.ts";
import { effectLines, isNamed } from "./effects.ts";

Deno.test("a named item states its effect, with its figure", () => {
  const linesOf = (key) => effectLines(gearOf(key));
  assert.deepEqual(["lamprey_tooth", "squall", "root_crown", "opal_bow"].map(linesOf), [
    ["6% of the damage you deal heals you."],
    ["Basic attacks slow the target for 2 s."],
    ["You can't be slowed or stunned."],
    [],
  ]);
  language.value = "pt";
  const lines = effectLines({ effects: { swiftness: 0.075, steadfast: 0.07 } });
  language.value = "en";
  assert.deepEqual(lines, [
    "Você anda 7,5% mais rápido.",
    "Lentidão e atordoamento duram 7% menos em você.",
  ]);
  const named = ITEMS.map(({ key }) => key).filter(isNamed);
  assert.equal(new Set(named.flatMap(linesOf)).size, 12);
});
