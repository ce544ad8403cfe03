import assert from "node:assert/strict";
import { language } from "../words/language.ts";
import { readAmount } from "./typed_amount.ts";

Deno.test("an amount is whole, with the language's own thousands separator", () => {
  for (const [tag, own, other] of [["pt", ".", ","], ["en", ",", "."]] as const) {
    language.value = tag;
    const read = (text: string) => readAmount(text, 0, 2e6).amount;
    assert.deepEqual(
      ["", " 15 ", "１５", "1 500", `1${own}500`, `1${own}000${own}000`].map(read),
      [0, 15, 15, 1500, 1500, 1e6],
    );
    const refused = ["2.50", "10,50", "1.5k", "-5", "1e3", "1 5", `1${other}500`, `0${own}500`];
    assert.deepEqual(refused.filter((text) => read(text) !== undefined), []);
  }
  assert.deepEqual(["0", "1001", "x"].map((text) => readAmount(text, 1, 1000)), [
    { refusal: "At least 1." },
    { refusal: "At most 1,000." },
    { refusal: "Type a whole number, such as 1,500." },
  ]);
});
