import assert from "node:assert/strict";
import { SUBPROTOCOL, writeMessage, Writer } from "../../shared/protocol/mod.ts";
import { GameClient } from "./client.ts";

/** Runs a client against a server that does with each socket what the next act says. */
async function endingOf(acts, answers = []) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request, { protocol: SUBPROTOCOL });
    socket.addEventListener("message", () => acts.shift()(socket), { once: true });
    return response;
  });
  const url = `ws://127.0.0.1:${server.addr.port}/`;
  const statuses = [];
  const client = new GameClient({
    tickets: () => Promise.resolve(answers.shift() ?? { url, ticket: "t" }),
    onStatus: (status) => statuses.push(status),
  });
  const reason = await client.run();
  await server.shutdown();
  return { reason, ...Object.groupBy(statuses, ({ state }) => state) };
}

const bye = (code) => (socket) => {
  const frame = new Writer();
  frame.u16(0);
  writeMessage(frame, { type: "bye", code });
  socket.send(frame.view());
};

Deno.test("a silent channel is given up, and another is joined", async () => {
  const { reason, retrying } = await endingOf([() => {}, bye("kicked")]);
  assert.deepEqual([retrying.map(({ reason }) => reason), reason], [["lost"], "kicked"]);
});

Deno.test("a move joins again at once, failures back off, and a final refusal ends it", async () => {
  const acts = [
    bye("moved"),
    bye("full"),
    (socket) => socket.close(),
    bye("full"),
    bye("replaced"),
  ];
  const { reason, retrying } = await endingOf(acts);
  assert.equal(reason, "replaced");
  assert.deepEqual(retrying.map(({ reason }) => reason), ["full", "lost", "full"]);
  retrying.forEach(({ delayMs }, n) =>
    assert.ok(delayMs >= 250 * 2 ** n && delayMs <= 500 * 2 ** n)
  );
});

Deno.test("a place in the queue is reported, and so is the site's final word", async () => {
  const { reason, queued } = await endingOf([], [{ position: 3 }, {
    error: "banned",
    final: true,
  }]);
  assert.deepEqual([queued, reason], [[{ state: "queued", position: 3 }], "banned"]);
});
