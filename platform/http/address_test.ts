import assert from "node:assert/strict";
import { AddressList, identifyVisitor, networkOf } from "./address.ts";

const proxies = new AddressList("10.0.0.0/8, ::1");

function identify(peer, forwardedFor) {
  const headers = { "x-forwarded-for": forwardedFor, "x-forwarded-proto": "https" };
  const { address, url } = identifyVisitor(
    new Request("http://ilha.test/a?b", { headers }),
    peer,
    proxies,
  );
  return [address, url.href];
}

Deno.test("forwarded headers count only from a trusted proxy", () => {
  assert.deepEqual(identify("192.0.2.1", "192.0.2.9"), ["192.0.2.1", "http://ilha.test/a?b"]);
  assert.deepEqual(identify("::ffff:10.1.1.1", "192.0.2.9"), [
    "192.0.2.9",
    "https://ilha.test/a?b",
  ]);
});

Deno.test("what a visitor wrote before the proxies' own entries is ignored", () => {
  assert.equal(identify("::1", "10.9.9.9, 192.0.2.7, 192.0.2.9, 10.2.2.2")[0], "192.0.2.9");
  assert.equal(identify("::1", "nonsense")[0], "::1");
  assert.equal(identify("::1", "1:2:3:4:5:6:7:8%a:b::c")[0], "1:2:3:4:5:6:7:8");
});

Deno.test("a bad entry of an address list is named", () => {
  for (const entry of ["example.test", "10.0.0.0/33", "10.0.0.0/", "/8"]) {
    assert.throws(() => new AddressList(`::1, ${entry}`), (error) => error.message.includes(entry));
  }
});

Deno.test("IPv6 addresses are counted by their /64", () => {
  assert.equal(networkOf("2001:DB8::1"), networkOf("2001:0db8:0:0:ffff:1:2:3"));
  assert.notEqual(networkOf("2001:db8::1"), networkOf("2001:db8:0:1::1"));
  assert.notEqual(networkOf("192.0.2.1"), networkOf("192.0.2.2"));
});
