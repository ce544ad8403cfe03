import { SUBPROTOCOL, ticketIn } from "../../shared/protocol/mod.ts";
import type { Gate, Link, LinkHandler, Transport } from "./transport.ts";

const NO_BYTES = new Uint8Array();

/** Deno's own WebSocket server. It reads a whole message, however large, before we can refuse it. */
// deno-lint-ignore require-await -- so that a taken port is a rejection, as `Transport` promises
export const nativeTransport: Transport = async ({ host, port }, gate) => {
  const stopping = new AbortController();
  const options = { hostname: host, port, signal: stopping.signal, onListen(): void {} };
  const server = Deno.serve(options, (request) => upgrade(request, gate));
  return {
    close(): Promise<void> {
      stopping.abort();
      return server.finished;
    },
  };
};

async function upgrade(request: Request, gate: Gate): Promise<Response> {
  const { headers } = request;
  if (headers.get("upgrade")?.toLowerCase() !== "websocket" || !headers.has("sec-websocket-key")) {
    return new Response("This is an Ilha channel. It speaks WebSocket only.\n", { status: 426 });
  }
  const ticket = ticketIn(headers.get("sec-websocket-protocol") ?? "");
  const accept = ticket === undefined ? undefined : await gate(ticket);
  if (!accept) return new Response("The ticket is missing, used or expired.\n", { status: 401 });
  try {
    // The protocol has its own heartbeat, and Deno's idle timer costs something on every message.
    const upgraded = Deno.upgradeWebSocket(request, { protocol: SUBPROTOCOL, idleTimeout: 0 });
    attach(upgraded.socket, accept);
    return upgraded.response;
  } catch {
    return new Response("The WebSocket handshake is broken.\n", { status: 400 });
  }
}

function attach(socket: WebSocket, accept: (link: Link) => LinkHandler): void {
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    const handler = accept({
      send(bytes): void {
        if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
      },
      close: () => socket.close(),
      get unsentBytes(): number {
        return socket.bufferedAmount;
      },
    });
    socket.onmessage = ({ data }) =>
      handler.receive(typeof data === "string" ? NO_BYTES : new Uint8Array(data));
    socket.onclose = () => handler.closed();
  };
}
