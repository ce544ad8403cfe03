import { Buffer } from "node:buffer";
import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import { MAX_CLIENT_MESSAGE_BYTES, SUBPROTOCOL } from "../../shared/protocol/mod.ts";
import type { Accept, Gate, Refusal, Transport } from "./transport.ts";

const NO_BYTES = new Uint8Array();
/** From the TCP connection to the upgrade, and how many may be in between. */
const HANDSHAKE_LIMIT_MS = 10_000;
const MAX_HANDSHAKES = 2000;
/** How long a closed socket may take to say goodbye before it is cut. */
const CLOSE_LIMIT_MS = 2000;

/** The `ws` package, which refuses a message by its header, fragmented or not, before reading it. */
export const wsTransport: Transport = async ({ host, port }, gate) => {
  const handshakes = new Map<Socket, ReturnType<typeof setTimeout>>();
  const endHandshake = (socket: Socket): void => {
    clearTimeout(handshakes.get(socket));
    handshakes.delete(socket);
  };
  const upgrader = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_CLIENT_MESSAGE_BYTES,
    handleProtocols: () => SUBPROTOCOL,
    // Browsers never ping, and answering those who do would be work that no limit counts.
    autoPong: false,
  });

  const server = createServer(async (request) => {
    const answer = await ask(gate, request);
    refuse(
      request.socket,
      "status" in answer ? answer : { status: 400, reason: "The WebSocket handshake is broken." },
    );
  });
  server.on("connection", (socket: Socket) => {
    if (handshakes.size >= MAX_HANDSHAKES) return void socket.destroy();
    handshakes.set(socket, setTimeout(() => socket.destroy(), HANDSHAKE_LIMIT_MS));
    socket.on("error", () => socket.destroy()).once("close", () => endHandshake(socket));
  });
  server.on("upgrade", async (request, socket: Socket, head) => {
    const answer = await ask(gate, request);
    if ("status" in answer) return refuse(socket, answer);
    upgrader.handleUpgrade(request, socket, head, (webSocket) => {
      endHandshake(socket);
      attach(webSocket, socket, answer);
    });
  });

  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, host, resolve)
  )
    .catch((error) =>
      Promise.reject(error.code === "EADDRINUSE" ? new Deno.errors.AddrInUse(error.message) : error)
    );
  return {
    close(): Promise<void> {
      for (const socket of handshakes.keys()) socket.destroy();
      for (const webSocket of upgrader.clients) webSocket.terminate();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
};

function ask(gate: Gate, { headers, socket }: IncomingMessage): ReturnType<Gate> {
  const pairs = Object.entries(headers).map((
    [name, value],
  ): [string, string] => [name, String(value)]);
  return gate(new Request("http://channel/", { headers: pairs }), socket.remoteAddress ?? "");
}

function refuse(socket: Socket, { status, reason }: Refusal): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close`;
  socket.end(`${head}\r\nContent-Length: ${reason.length}\r\n\r\n${reason}`);
}

/**
 * A final, binary, unmasked frame, in memory of its own: a socket that is behind keeps the bytes.
 * `ws` would write the header and the body apart, which costs far more than this copy.
 */
function frameOf(bytes: Uint8Array): Buffer {
  const { length } = bytes;
  const headerBytes = length < 126 ? 2 : 4;
  const frame = Buffer.allocUnsafe(headerBytes + length);
  frame[0] = 0x82;
  frame[1] = Math.min(length, 126);
  if (length >= 126) frame.writeUInt16BE(length, 2);
  frame.set(bytes, headerBytes);
  return frame;
}

function attach(socket: WebSocket, wire: Socket, accept: Accept): void {
  const handler = accept({
    send(bytes): void {
      if (socket.readyState !== socket.OPEN) return;
      if (bytes.length > 0xffff) socket.send(Buffer.from(bytes));
      else wire.write(frameOf(bytes));
    },
    close(): void {
      socket.close();
      Deno.unrefTimer(Number(setTimeout(() => socket.terminate(), CLOSE_LIMIT_MS)));
    },
    unsentBytes: () => socket.bufferedAmount,
  });
  socket.on("message", (data: Buffer, binary) => handler.receive(binary ? data : NO_BYTES));
  // Whatever is no part of the protocol ends the connection with `malformed`.
  for (const event of ["ping", "pong", "error"]) socket.on(event, () => handler.receive(NO_BYTES));
  socket.on("error", () => socket.terminate());
  socket.on("close", () => handler.closed());
}
