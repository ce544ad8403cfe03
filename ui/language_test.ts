import assert from "node:assert/strict";
import { catalogue, chooseLanguage } from "./language.ts";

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

Deno.test("a message that is not translated is in English, at any depth", () => {
  const en = {
    yes: "Yes",
    no: "No",
    nav: { play: "Play", quit: "Quit" },
    list: ["a", "b"],
    hello: (name) => `Hello ${name}`,
  };
  const { pt } = catalogue({ en, pt: { yes: "Sim", no: "", nav: { play: "Jogar" }, list: ["c"] } });
  assert.deepEqual(pt, {
    yes: "Sim",
    no: "",
    nav: { play: "Jogar", quit: "Quit" },
    list: ["c"],
    hello: en.hello,
  });
  assert.deepEqual(catalogue({ en }), { en, pt: en });
  assert.deepEqual(catalogue({ en: "Play", pt: "Jogar" }), { en: "Play", pt: "Jogar" });
});
