import assert from "node:assert/strict";
import { AddressList } from "../../platform/http/address.ts";
import { createAuthorizer, MAX_CONNECTIONS_PER_ADDRESS } from "./authorizer.ts";

/** Gives a function that knocks, and gives the refusal's status or the open connection. */
function door() {
  const authorize = createAuthorizer({
    exempt: new AddressList("192.0.2.200"),
    trustedProxies: new AddressList("192.0.2.100"),
    redeem: (ticket) => Promise.resolve(ticket === "good" ? 1 : undefined),
    connect: (_link, _characterId, onEnded) => ({ closed: onEnded }),
  });
  return async (peer, { ticket = "good", forwarded = "" } = {}) => {
    const headers = {
      upgrade: "websocket",
      "sec-websocket-protocol": `ilha, ticket.${ticket}`,
      "x-forwarded-for": forwarded,
    };
    const answer = await authorize(new Request("http://channel/", { headers }), peer);
    return answer.status ?? answer({ send() {}, close() {}, unsentBytes: () => 0 });
  };
}

const fill = (knock) => Array.fromAsync({ length: MAX_CONNECTIONS_PER_ADDRESS }, () => knock());

Deno.test("an address has its share of connections, and gets one back when one closes", async () => {
  const knock = door();
  assert.equal(await knock("192.0.2.1", { ticket: "bad" }), 401);
  const open = await fill(() => knock("192.0.2.1"));
  assert.ok(open.every((handler) => handler.closed));
  assert.equal(await knock("192.0.2.1"), 429);
  assert.notEqual(await knock("192.0.2.2"), 429);
  open[0].closed();
  open[0].closed();
  assert.notEqual(await knock("192.0.2.1"), 429);
  assert.equal(await knock("192.0.2.1"), 429);
});

Deno.test("a forwarded address counts only from a trusted proxy; exempt ones never", async () => {
  const knock = door();
  await fill(() => knock("192.0.2.100", { forwarded: "192.0.2.1" }));
  assert.equal(await knock("192.0.2.1", { forwarded: "192.0.2.2" }), 429);
  assert.notEqual(await knock("192.0.2.100", { forwarded: "192.0.2.2" }), 429);
  await fill(() => knock("192.0.2.200"));
  assert.notEqual(await knock("192.0.2.200"), 429);
});
