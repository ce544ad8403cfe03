import assert from "node:assert/strict";
import { nextPage, withNext } from "./next_page.ts";

Deno.test("the next page is one of ours, and safe in a header", () => {
  assert.equal(nextPage("/play?channel=3#x"), "/play?channel=3");
  assert.equal(nextPage("/account?a=é\r\nb: c"), "/account?a=%C3%A9b:%20c");
  for (const page of ["/", "/staff?closed", "/staff/reports/2"]) assert.equal(nextPage(page), page);
  assert.equal(nextPage("/staff/..//a.test"), "/play");
  const foreign = ["//a.test", "/\\a.test", "https://a.test/play", "/.//a.test", "javascript:1"];
  for (const wanted of [...foreign, "/logout", "", 7, undefined, `/account?${"a".repeat(600)}`]) {
    assert.equal(nextPage(wanted), "/play");
  }
  assert.equal(withNext("/login", "/play"), "/login");
  assert.equal(withNext("/signup", "/play?a=1&b=2"), "/signup?next=/play%3Fa%3D1%26b%3D2");
});
