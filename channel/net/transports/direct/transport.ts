import { lookup } from "node:dns/promises";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { BACKLOG } from "../../../../platform/http/connections.ts";
import { HandshakeServer } from "../handshake.ts";
import type { Transport } from "../transport.ts";
import { WS_OPTIONS } from "../ws.ts";
import * as libc from "./libc.ts";
import { DirectLink } from "./link.ts";
import { Sockets } from "./sockets.ts";
import { SocketStream } from "./stream.ts";

/** A handshake takes the tick's time, so the rest of a rush waits in the system's backlog. */
const MAX_ACCEPTS_PER_POLL = 32;

/**
 * Reads every socket once, just before a tick, and writes once after it. Deno's event loop never
 * sees them, so nothing wakes the process between ticks.
 */
export const directTransport: Transport = async ({ host, port, maxConnections }, authorize) => {
  const listener = libc.listen((await lookup(host)).address, port, BACKLOG);
  const sockets = new Sockets(maxConnections);
  const upgrader = new WebSocketServer({ ...WS_OPTIONS, clientTracking: false });
  const server = new HandshakeServer(
    maxConnections,
    authorize,
    ({ request, socket, head, open }) => {
      // `ws` checks and answers the request. The frames that follow are ours.
      upgrader.handleUpgrade(request, socket, head, () => {
        const { socket: upgraded, unread } = (socket as SocketStream).detach();
        new DirectLink(upgraded, open).read(unread, 0, unread.length);
      });
    },
  );

  function acceptNewcomers(): void {
    for (let count = 0; count < MAX_ACCEPTS_PER_POLL; count++) {
      const peer = libc.accept(listener);
      if (!peer) return;
      const socket = sockets.add(peer.fd);
      if (socket) server.take(new SocketStream(socket, peer.address));
    }
  }

  let isClosed = false;
  return {
    poll(): boolean {
      if (isClosed) return false;
      acceptNewcomers();
      sockets.poll();
      return sockets.count > 0;
    },
    flush: () => sockets.flush(),
    close(): Promise<void> {
      if (isClosed) return Promise.resolve();
      isClosed = true;
      server.close();
      sockets.close();
      libc.close(listener);
      return Promise.resolve();
    },
  };
};
