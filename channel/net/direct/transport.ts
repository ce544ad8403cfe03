import { lookup } from "node:dns/promises";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { BACKLOG } from "../../../platform/http/connections.ts";
import { HandshakeServer } from "../handshake.ts";
import type { Transport } from "../transport.ts";
import { WS_OPTIONS } from "../ws_transport.ts";
import * as libc from "./libc.ts";
import { DirectLink } from "./link.ts";
import { Socket, Sockets } from "./socket.ts";
import { SocketStream } from "./stream.ts";

/** A handshake takes the tick's time, so the rest of a rush waits in the system's backlog. */
const MAX_ACCEPTS_PER_POLL = 32;

/**
 * Reads every socket once, just before a tick, and writes during it. Deno's event loop never sees
 * them, so nothing wakes the process between ticks.
 */
export const directTransport: Transport = async ({ host, port, maxConnections }, gate) => {
  const listener = libc.listen((await lookup(host)).address, port, BACKLOG);
  const poller = new libc.Poller(maxConnections);
  const sockets = new Sockets();
  const upgrader = new WebSocketServer({ ...WS_OPTIONS, clientTracking: false });
  const server = new HandshakeServer(maxConnections, gate, ({ request, socket, head, accept }) => {
    // `ws` checks and answers the request. The frames that follow are ours.
    upgrader.handleUpgrade(request, socket, head, () => {
      const { socket: open, unread } = (socket as SocketStream).detach();
      new DirectLink(open, accept).read(unread, unread.length);
    });
  });

  function receive(fd: number, isBroken: boolean): void {
    sockets.open.get(fd)?.receive(isBroken);
  }

  function acceptNewcomers(): void {
    for (let count = 0; count < MAX_ACCEPTS_PER_POLL; count++) {
      const peer = libc.accept(listener);
      if (!peer) return;
      const socket = new Socket(peer.fd, sockets);
      sockets.open.set(peer.fd, socket);
      server.take(new SocketStream(socket, peer.address));
      if (sockets.open.has(peer.fd) && poller.add(peer.fd)) socket.receive(false);
      else socket.close();
    }
  }

  let isClosed = false;
  return {
    poll(): boolean {
      if (isClosed) return false;
      poller.poll(receive);
      const nowMs = performance.now();
      for (const socket of sockets.unfinished) socket.resume(nowMs);
      // Last, because a newcomer may get the descriptor of a socket that was in the poller's answer.
      acceptNewcomers();
      return sockets.open.size > 0;
    },
    close(): Promise<void> {
      if (isClosed) return Promise.resolve();
      isClosed = true;
      server.close();
      for (const socket of sockets.open.values()) socket.close();
      poller.close();
      libc.close(listener);
      return Promise.resolve();
    },
  };
};
