/** What anybody can send to a channel's port: a handshake, and then WebSocket frames. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Duplex, type Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
// @ts-types="@types/ws"
import * as ws from "ws";
import { FrameReader, Opcode } from "../../../channel/net/transports/frames.ts";
import { createAuthorizer } from "../../../channel/net/authorizer.ts";
import { HandshakeServer } from "../../../channel/net/transports/handshake.ts";
import { WS_OPTIONS } from "../../../channel/net/transports/ws.ts";
import { LOOPBACK } from "../../../platform/http/mod.ts";
import { clientFrame, upgradeRequest } from "../../../tests/support/websocket.ts";
import { bytesOf, type Decoder } from "../target.ts";

/** `ws` exports its parser, and its types leave that out. */
const { Receiver } = ws as unknown as { Receiver: new (options: object) => Writable };

function describe(opcode: Opcode, payload: Uint8Array): string {
  return `${Opcode[opcode]} ${Buffer.from(payload).toString("hex")}`;
}

function streamOf(...frames: [first: number, payload: number[]][]): Uint8Array {
  return new Uint8Array(Buffer.concat(frames.map((frame) => clientFrame(...frame))));
}

class ListingReader extends FrameReader {
  readonly found: string[] = [];
  isRefused = false;

  protected frame(opcode: Opcode, payload: Uint8Array): void {
    if (opcode !== Opcode.Close) this.found.push(describe(opcode, payload));
  }

  protected violation(): void {
    this.isRefused = true;
  }
}

/** Our reader must find the frames that `ws` finds, wherever the stream is cut. */
export function openFrames(): Decoder {
  return {
    samples: [
      streamOf([0x82, [1, 2, 3]], [0x82, []], [0x88, [3, 232]]),
      streamOf([0x02, [1]], [0x89, [7]], [0x00, []], [0x8a, []], [0x80, [2]], [0x82, [3]]),
      streamOf([0x82, new Array(126).fill(5)], [0x82, [1]]),
      streamOf([0x02, new Array(1000).fill(5)], [0x80, new Array(24).fill(6)]),
    ],
    feed(input, random): boolean {
      const reader = new ListingReader();
      for (let at = 0; at < input.length;) {
        const piece = input.slice(at, at += random.between(1, random.chance(0.5) ? 8 : 2000));
        reader.read(piece, 0, piece.length);
        piece.fill(0);
      }
      const { found, isRefused } = reader;
      // We also refuse text, which `ws` reads past.
      assert.deepEqual(found, framesByWs(input).slice(0, isRefused ? found.length : undefined));
      return !isRefused;
    },
  };
}

function framesByWs(input: Uint8Array): string[] {
  const found: string[] = [];
  new Receiver({ ...WS_OPTIONS, isServer: true, allowSynchronousEvents: true })
    .on(
      "message",
      (data, binary) => found.push(describe(binary ? Opcode.Binary : Opcode.Text, data)),
    )
    .on("ping", (data) => found.push(describe(Opcode.Ping, data)))
    .on("pong", (data) => found.push(describe(Opcode.Pong, data)))
    .on("error", () => {})
    .write(Buffer.from(input));
  return found;
}

/** The real HTTP server and authorizer, on a stream in memory. Only the good ticket may be upgraded. */
export function openHandshake(): Decoder {
  const authorize = createAuthorizer({
    exempt: LOOPBACK,
    trustedProxies: LOOPBACK,
    redeem: (ticket) => Promise.resolve(ticket === "good" ? 1 : undefined),
    connect: () => assert.fail("no link is made"),
  });
  const upgraded = new WeakSet<Duplex>();
  const server = new HandshakeServer(100, authorize, ({ socket }) => upgraded.add(socket));
  const headers = { "X-Forwarded-For": "192.0.2.1, ::1", "Set-Cookie": "a", "Content-Length": "0" };
  return {
    samples: [upgradeRequest("good"), upgradeRequest("good", headers)].map(bytesOf),
    async feed(input): Promise<boolean> {
      const socket = new Duplex({ read(): void {}, write: (_bytes, _encoding, done) => done() });
      server.take(Object.assign(socket, { remoteAddress: "127.0.0.1" }));
      socket.push(input);
      await nextTurn();
      socket.destroy();
      assert.ok(!upgraded.has(socket) || Buffer.from(input).includes("ticket.good"));
      return upgraded.has(socket);
    },
  };
}
