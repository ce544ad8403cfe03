/** What every transport must do, shown on real sockets with a server that echoes. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { loadTransport, TRANSPORT_NAMES } from "../../channel/net/transports/choice.ts";
import { MAX_FRAGMENTS } from "../../channel/net/transports/transport.ts";
import { MAX_CLIENT_MESSAGE_BYTES, ticketIn } from "../../shared/protocol/mod.ts";
import { freePorts } from "../support/ports.ts";
import { until } from "../support/wait.ts";
import { clientFrame, upgradeRequest } from "../support/websocket.ts";
import { Wire } from "./wire.ts";

// Loading any transport gives up the permission that `direct` needs, so it goes first.
const NAMES = TRANSPORT_NAMES.filter((name) => name !== "direct" || Deno.build.os === "linux");
const TRANSPORTS = await Array.fromAsync(
  NAMES.toReversed(),
  (transport) => loadTransport({ transport, host: "127.0.0.1" }),
);

const bytesOf = (length) => Buffer.from(Array.from({ length }, (_, at) => at * 7 + length));

function hasIpv6() {
  try {
    return Deno.listen({ hostname: "::1", port: 0 }).close() ?? true;
  } catch {
    return false;
  }
}

/** Like a channel, it closes a connection whose message is empty or too long. */
async function startEcho(transport, { host = "127.0.0.1", maxConnections = 100 } = {}) {
  const port = freePorts();
  const peers = new Map();
  const listener = await transport({ host, port, maxConnections }, (request, address) => {
    const ticket = ticketIn(request.headers.get("sec-websocket-protocol") ?? "");
    if (ticket === undefined) return Promise.resolve({ status: 401, reason: "No ticket." });
    return Promise.resolve((link) => {
      const peer = { link, address, pings: 0, closings: 0 };
      peers.set(ticket, peer);
      const isFit = ({ length }) => length > 0 && length <= MAX_CLIENT_MESSAGE_BYTES;
      return {
        receive: (bytes) => isFit(bytes) ? link.send(bytes) : link.close(),
        pinged: () => peer.pings++,
        closed: () => peer.closings++,
      };
    });
  });
  const timer = setInterval(() => listener.poll?.(), 2);
  return {
    port,
    async join(options) {
      const ticket = crypto.randomUUID();
      const wire = await Wire.open(port, options);
      assert.equal(await wire.ask(upgradeRequest(ticket)), 101);
      return Object.assign(wire, { peer: await until(() => peers.get(ticket), { everyMs: 2 }) });
    },
    [Symbol.asyncDispose]: () => listener.close().then(() => clearInterval(timer)),
  };
}

async function assertFrames(wire, expected) {
  await until(() => wire.frames.length >= expected.length || wire.isClosed, { everyMs: 2 });
  assert.deepEqual(wire.frames.splice(0), expected);
}

async function assertEchoes(wire) {
  await wire.write(clientFrame(0x82, bytesOf(5)));
  await assertFrames(wire, [[0x82, bytesOf(5)]]);
}

const BREACHES = {
  "text": clientFrame(0x81, Buffer.from("hi")),
  "a reserved bit": clientFrame(0xc2, [1]),
  "an unknown opcode": clientFrame(0x83, [1]),
  "a continuation of nothing": clientFrame(0x80, [1]),
  "a message inside another": Buffer.concat([clientFrame(0x02, [1]), clientFrame(0x82, [1])]),
  "a fragmented ping": clientFrame(0x09),
  "a long ping": clientFrame(0x89, bytesOf(126)),
  "a message one byte too long": clientFrame(0x82, bytesOf(MAX_CLIENT_MESSAGE_BYTES + 1)),
};

/** The native transport waits for the rest of these, or lets them pass. */
const BREACHES_OF_LIMITS = {
  "no mask": Buffer.from([0x82, 1, 1]),
  "the header of a huge message": Buffer.from([0x82, 0xff, 0, 0, 1, 0, 0, 0, 0, 0]),
  "fragments that add up to too much": Buffer.concat(
    [clientFrame(0x02, bytesOf(1000)), clientFrame(0x00, bytesOf(25))],
  ),
  "too many fragments": Buffer.concat(
    [clientFrame(0x02, [1]), ...Array(MAX_FRAGMENTS).fill(clientFrame(0x00, []))],
  ),
};

for (const { name, transport } of TRANSPORTS) {
  const isBounded = name !== "native";

  Deno.test(`the ${name} transport conforms`, async (t) => {
    await using server = await startEcho(transport);
    using bystander = await server.join();

    await t.step("answers a handshake that comes a byte at a time", async () => {
      using wire = await Wire.open(server.port);
      const request = upgradeRequest("slow");
      for (const letter of request.slice(0, -1)) await wire.write(letter);
      assert.equal(await wire.ask(request.at(-1)), 101);
      // The key is the example of RFC 6455, and this is its answer there.
      assert.match(wire.head, /^sec-websocket-accept: s3pPLMBiTxaQ9kYGzzhZRbK\+xOo=$/im);
      assert.match(wire.head, /^sec-websocket-protocol: ilha$/im);
      await assertEchoes(wire);
    });

    await t.step("keeps a frame that comes with the handshake", async () => {
      using wire = await Wire.open(server.port);
      await wire.ask(Buffer.concat([Buffer.from(upgradeRequest("eager")), clientFrame(0x82, [9])]));
      await assertFrames(wire, [[0x82, Buffer.from([9])]]);
    });

    await t.step("refuses what is no handshake, and closes", async () => {
      const requests = [
        [401, upgradeRequest("-", { "Sec-WebSocket-Protocol": undefined })],
        [401, "GET / HTTP/1.1\r\nHost: channel\r\n\r\n"],
        [400, upgradeRequest("keyless", { "Sec-WebSocket-Key": undefined })],
        [400, upgradeRequest("plain", { "Connection": "keep-alive" })],
        [400, "\x16\x03\x01 this is TLS\r\n\r\n"],
        [431, upgradeRequest("large", { "Cookie": "x".repeat(17_000) })],
      ];
      for (const [status, request] of requests) {
        using wire = await Wire.open(server.port);
        assert.equal(await wire.ask(request), status, request.slice(0, 200));
        await until(() => wire.isClosed);
      }
    });

    await t.step("reads messages of each length, however the stream is cut", async () => {
      using wire = await server.join();
      const messages = [1, 125, 126, 127, MAX_CLIENT_MESSAGE_BYTES].map(bytesOf);
      const stream = Buffer.concat(messages.map((message) => clientFrame(0x82, message)));
      for (const size of [1, 3, 200, stream.length]) {
        for (let at = 0; at < stream.length; at += size) {
          await wire.write(stream.subarray(at, at + size));
        }
        await assertFrames(wire, messages.map((message) => [0x82, message]));
      }
      await wire.write(Buffer.concat(Array(30).fill(stream)));
      await assertFrames(wire, Array(30).fill(messages).flat().map((message) => [0x82, message]));
    });

    await t.step("joins fragments, and answers a ping among them", async () => {
      using wire = await server.join();
      const frames = [[0x02, [1]], [0x89, [7, 7]], [0x00, []], [0x8a, [8]], [0x80, [2, 3]]];
      await wire.write(Buffer.concat(frames.map((frame) => clientFrame(...frame))));
      await assertFrames(wire, [[0x8a, Buffer.from([7, 7])], [0x82, Buffer.from([1, 2, 3])]]);
      assert.equal(wire.peer.pings, isBounded ? 2 : 0);
    });

    await t.step("keeps, counts and then sends in order what a slow reader leaves", async () => {
      using wire = await server.join();
      wire.socket.pause();
      const { link } = wire.peer;
      const sent = [];
      const kinds = [1, 125, 126, 0xffff, 0x10000, 1_200_000].map(bytesOf);
      await until(() => {
        for (const message of kinds) {
          const reused = new Uint8Array(message);
          link.send(reused);
          reused.fill(0);
          sent.push([0x82, message]);
        }
        return link.unsentBytes() > 2_000_000;
      }, { everyMs: 2 });
      await assertEchoes(bystander);
      wire.socket.resume();
      await assertFrames(wire, sent);
      await until(() => link.unsentBytes() === 0);
    });

    await t.step("sends its last message before it closes", async () => {
      using wire = await server.join();
      wire.peer.link.send(bytesOf(3));
      wire.peer.link.close();
      wire.peer.link.send(bytesOf(4));
      await until(() => wire.frames.length === 2);
      assert.deepEqual([wire.frames[0], wire.frames[1][0]], [[0x82, bytesOf(3)], 0x88]);
      await wire.write(clientFrame(0x88, [3, 232]));
      await until(() => wire.isClosed && wire.peer.closings === 1);
    });

    await t.step("tells once of a peer that closes, hangs up or resets", async () => {
      const endings = [
        (wire) => wire.write(clientFrame(0x88, [3, 232])),
        (wire) => wire.socket.end(clientFrame(0x82, [1]).subarray(0, 3)),
        (wire) => wire.socket.resetAndDestroy(),
      ];
      for (const end of endings) {
        using wire = await server.join();
        end(wire);
        await until(() => wire.isClosed && wire.peer.closings > 0);
        wire.peer.link.send(bytesOf(1));
        wire.peer.link.close();
        await assertEchoes(bystander);
        assert.equal(wire.peer.closings, 1);
      }
    });

    await t.step("closes a connection that breaks the protocol, and delivers nothing", async () => {
      const breaches = { ...BREACHES, ...isBounded && BREACHES_OF_LIMITS };
      for (const [what, bytes] of Object.entries(breaches)) {
        using wire = await server.join();
        await wire.write(bytes);
        await until(() => wire.isClosed || wire.frames.length > 0, { what, everyMs: 2 });
        assert.deepEqual(wire.frames.filter(([first]) => first !== 0x88), [], what);
      }
    });

    await t.step({
      name: "cuts a peer that never finishes closing",
      ignore: !isBounded,
      async fn() {
        using wire = await server.join({ allowHalfOpen: true });
        wire.peer.link.close();
        await until(() => wire.peer.closings === 1);
      },
    });

    await t.step("has kept the bystander through all of it", () => assertEchoes(bystander));
  });

  Deno.test(`at its limit, the ${name} transport cuts the idle, then refuses newcomers`, async () => {
    await using server = await startEcho(transport, { maxConnections: 3 });
    using first = await server.join();
    using older = await Wire.open(server.port);
    using newer = await Wire.open(server.port);
    using second = await server.join();
    await until(() => older.isClosed);
    assert.ok(!newer.isClosed);
    using third = await server.join();
    using refused = await Wire.open(server.port);
    assert.equal(await refused.ask(upgradeRequest("late")), undefined);
    for (const wire of [first, second, third]) await assertEchoes(wire);
    first.socket.destroy();
    await until(() => first.peer.closings === 1);
    using fourth = await server.join();
    await assertEchoes(fourth);
  });

  Deno.test(`the ${name} transport listens by name, and names a taken port`, async () => {
    await using server = await startEcho(transport, { host: "localhost" });
    const endpoint = { host: "localhost", port: server.port, maxConnections: 1 };
    await assert.rejects(transport(endpoint, assert.fail), Deno.errors.AddrInUse);
    using wire = await server.join({ host: "localhost" });
    assert.match(wire.peer.address, /^(127\.0\.0\.1|::1)$/);
  });

  Deno.test(
    `the ${name} transport serves IPv6 and IPv4 on ::`,
    { ignore: !hasIpv6() },
    async () => {
      await using server = await startEcho(transport, { host: "::" });
      for (const [host, address] of [["::1", "::1"], ["127.0.0.1", "::ffff:127.0.0.1"]]) {
        using wire = await server.join({ host });
        assert.equal(wire.peer.address, address);
        await assertEchoes(wire);
      }
    },
  );
}
