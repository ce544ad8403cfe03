import { Buffer } from "node:buffer";
import type { Duplex } from "node:stream";
// @ts-types="@types/ws"
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import { MAX_CLIENT_MESSAGE_BYTES, SUBPROTOCOL } from "../../../shared/protocol/mod.ts";
import { frameBytes, Opcode, writeFrame } from "./frames.ts";
import { type Handshake, HandshakeServer } from "./handshake.ts";
import { CLOSE_LIMIT_MS, MAX_FRAGMENTS, NO_MESSAGE, type Transport } from "./transport.ts";

export const WS_OPTIONS = {
  noServer: true,
  handleProtocols: () => SUBPROTOCOL,
  maxPayload: MAX_CLIENT_MESSAGE_BYTES,
  maxFragments: MAX_FRAGMENTS,
  closeTimeout: CLOSE_LIMIT_MS,
} as ServerOptions;

/** The `ws` package, which refuses a message by its header, fragmented or not, before reading it. */
export const wsTransport: Transport = async (endpoint, authorize) => {
  const upgrader = new WebSocketServer(WS_OPTIONS);
  const server = new HandshakeServer(endpoint.maxConnections, authorize, (handshake) => {
    const { request, socket, head, open } = handshake;
    upgrader.handleUpgrade(request, socket, head, (webSocket) => attach(webSocket, socket, open));
  });
  await server.listen(endpoint);
  return {
    close(): Promise<void> {
      server.close();
      for (const webSocket of upgrader.clients) webSocket.terminate();
      return Promise.resolve();
    },
  };
};

function attach(socket: WebSocket, wire: Duplex, open: Handshake["open"]): void {
  const { handler, closed } = open({
    // `ws` would write the header and the body apart, which costs far more than this copy.
    send(bytes): void {
      if (socket.readyState !== socket.OPEN) return;
      const frame = Buffer.allocUnsafe(frameBytes(bytes.length));
      writeFrame(frame, 0, Opcode.Binary, bytes);
      wire.write(frame);
    },
    close: () => socket.close(),
    unsentBytes: () => socket.bufferedAmount,
  });
  socket.on("message", (data: Buffer, binary) => handler.receive(binary ? data : NO_MESSAGE));
  socket.on("ping", () => handler.pinged()).on("pong", () => handler.pinged());
  socket.on("error", () => {
    handler.receive(NO_MESSAGE);
    socket.terminate();
  });
  socket.on("close", closed);
}
