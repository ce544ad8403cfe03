import assert from "node:assert/strict";
import { chooseLanguage } from "./language.ts";

Deno.test("a visitor's choice wins over the browser's", () => {
  assert.equal(chooseLanguage("en", "pt-BR"), "en");
  assert.equal(chooseLanguage("klingon", "pt-BR"), "pt");
});

Deno.test("Accept-Language is read by weight, and nonsense gives English", () => {
  assert.equal(chooseLanguage(undefined, "de, en;q=0.5, PT-pt; q=0.8"), "pt");
  assert.equal(chooseLanguage(undefined, "pt;q=0, fr"), "en");
  assert.equal(chooseLanguage(undefined, ";;,pt;q=x"), "en");
  assert.equal(chooseLanguage(undefined), "en");
});
