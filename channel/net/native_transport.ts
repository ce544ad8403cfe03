import { SUBPROTOCOL } from "../../shared/protocol/mod.ts";
import type { Accept, Gate, Transport } from "./transport.ts";

const NO_BYTES = new Uint8Array();

/** Deno's own WebSocket server. It reads a whole message, however large, before we can refuse it. */
// deno-lint-ignore require-await -- so that a taken port is a rejection, as `Transport` promises
export const nativeTransport: Transport = async ({ host, port }, gate) => {
  const stopping = new AbortController();
  const options = { hostname: host, port, signal: stopping.signal, onListen(): void {} };
  const server = Deno.serve(
    options,
    (request, { remoteAddr }) => upgrade(request, remoteAddr.hostname, gate),
  );
  return {
    close(): Promise<void> {
      stopping.abort();
      return server.finished;
    },
  };
};

async function upgrade(request: Request, peer: string, gate: Gate): Promise<Response> {
  const accept = await gate(request, peer);
  if ("status" in accept) return new Response(accept.reason, { status: accept.status });
  try {
    // The protocol has its own heartbeat, and Deno's idle timer costs something on every message.
    const upgraded = Deno.upgradeWebSocket(request, { protocol: SUBPROTOCOL, idleTimeout: 0 });
    attach(upgraded.socket, accept);
    return upgraded.response;
  } catch {
    return new Response("The WebSocket handshake is broken.", { status: 400 });
  }
}

function attach(socket: WebSocket, accept: Accept): void {
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    const handler = accept({
      send(bytes): void {
        if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
      },
      close: () => socket.close(),
      unsentBytes: () => socket.bufferedAmount,
    });
    socket.onmessage = ({ data }) =>
      handler.receive(typeof data === "string" ? NO_BYTES : new Uint8Array(data));
    socket.onclose = () => handler.closed();
  };
}
