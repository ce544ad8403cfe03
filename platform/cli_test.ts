import assert from "node:assert/strict";
import { causeOf, decimal, integer, portRange } from "./cli.ts";

Deno.test("numbers are parsed strictly, within their bounds", () => {
  assert.deepEqual(["1", "10"].map((text) => integer(1, 10)(text)), [1, 10]);
  for (const text of ["0", "11", "2.5", "1e1", "0x2", " 2", "", "NaN", "2a"]) {
    assert.throws(() => integer(1, 10)(text), /whole number from 1 to 10/, text);
  }
  assert.deepEqual([".5", "2"].map((text) => decimal(0, 2)(text)), [0.5, 2]);
  for (const text of ["-1", "2.1", "", "Infinity", "1,5"]) {
    assert.throws(() => decimal(0, 2)(text), /number from 0 to 2/, text);
  }
});

Deno.test("a port range runs upwards, within the ports that exist", () => {
  assert.deepEqual(portRange("9000-9000"), { first: 9000, last: 9000 });
  for (const text of ["9000", "9001-9000", "0-5", "1-65536", "a-b", "1-2-3"]) {
    assert.throws(() => portRange(text), /two ports/, text);
  }
});

Deno.test("a cause is one line that cannot steer a terminal", () => {
  assert.equal(causeOf(new Error("first\n  second\x1b[2J\u202e")), "first second\ufffd[2J\ufffd");
  assert.equal(causeOf(new AggregateError([new Error("refused")])), "refused");
});
