import type { Socket } from "node:net";
import { SUBPROTOCOL } from "../../../shared/protocol/mod.ts";
import { type Handshake, HandshakeServer, toRequest } from "./handshake.ts";
import { NO_MESSAGE, type Transport } from "./transport.ts";

/** Deno's own WebSocket. It reads a whole message, however large, before we can refuse it. */
export const nativeTransport: Transport = async (endpoint, authorize) => {
  const sockets = new Set<WebSocket>();
  const server = new HandshakeServer(endpoint.maxConnections, authorize, (handshake) => {
    const { socket } = Deno.upgradeWebSocket(toRequest(handshake.request), {
      socket: handshake.socket as Socket,
      head: handshake.head,
      protocol: SUBPROTOCOL,
      // The protocol has its own heartbeat, and Deno's idle timer costs something on every message.
      idleTimeout: 0,
    });
    sockets.add(socket);
    socket.addEventListener("close", () => sockets.delete(socket));
    socket.addEventListener("open", () => attach(socket, handshake.open));
  });
  await server.listen(endpoint);
  return {
    close(): Promise<void> {
      server.close();
      for (const socket of sockets) socket.close();
      return Promise.resolve();
    },
  };
};

function attach(socket: WebSocket, open: Handshake["open"]): void {
  const { handler, closed } = open({
    send(bytes): void {
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
    },
    close: () => socket.close(),
    unsentBytes: () => socket.bufferedAmount,
  });
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) =>
    handler.receive(typeof data === "string" ? NO_MESSAGE : new Uint8Array(data));
  socket.onclose = closed;
}
