import { Buffer } from "node:buffer";
import { lookup } from "node:dns/promises";
import { Duplex } from "node:stream";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { BACKLOG } from "../../../../platform/http/connections.ts";
import { frameBytes, FrameReader, Opcode, writeFrame } from "../frames.ts";
import { type Handshake, HandshakeServer } from "../handshake.ts";
import { type Link, type LinkHandler, NO_MESSAGE, type Transport } from "../transport.ts";
import { WS_OPTIONS } from "../ws.ts";
import * as libc from "./libc.ts";
import { type Socket, type SocketReader, Sockets } from "./sockets.ts";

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

/** The status code 1000, for a normal closure. The protocol's `bye` gives the reason. */
const NORMAL_CLOSURE = Uint8Array.of(1000 >> 8, 1000 & 0xff);

/** WebSocket on a socket whose handshake is done. */
export class DirectLink extends FrameReader implements Link, SocketReader {
  readonly #socket: Socket;
  readonly #handler: LinkHandler;
  readonly closed: () => void;

  constructor(socket: Socket, open: Handshake["open"]) {
    super();
    this.#socket = socket;
    socket.reader = this;
    ({ handler: this.#handler, closed: this.closed } = open(this));
  }

  send(bytes: Uint8Array): void {
    this.#sendFrame(Opcode.Binary, bytes);
  }

  close(): void {
    this.#sendFrame(Opcode.Close, NORMAL_CLOSURE);
    this.#socket.end();
  }

  unsentBytes(): number {
    return this.#socket.unsentBytes;
  }

  protected frame(opcode: Opcode, payload: Uint8Array): void {
    if (opcode === Opcode.Binary) return this.#handler.receive(payload);
    if (opcode === Opcode.Close) return this.close();
    if (opcode === Opcode.Ping) this.#sendFrame(Opcode.Pong, payload);
    this.#handler.pinged();
  }

  protected violation(): void {
    this.#handler.receive(NO_MESSAGE);
    this.close();
  }

  #sendFrame(opcode: Opcode, payload: Uint8Array): void {
    const length = frameBytes(payload.length);
    if (length <= libc.output.length) {
      const start = this.#socket.reserve(length);
      if (start >= 0) writeFrame(libc.output, start, opcode, payload);
    } else {
      const frame = new Uint8Array(length);
      writeFrame(frame, 0, opcode, payload);
      this.#socket.write(frame);
    }
  }
}

/** More than any handshake: `node:http` takes 16 KiB of headers. */
const MAX_HANDSHAKE_BYTES = 32 * 1024;

/** A socket as a Node stream, so that libraries can do its handshake. */
export class SocketStream extends Duplex {
  readonly remoteAddress: string;
  #socket?: Socket;
  #bytesRead = 0;

  constructor(socket: Socket, remoteAddress: string) {
    super();
    this.remoteAddress = remoteAddress;
    this.#socket = socket;
    socket.reader = {
      read: (bytes, start, end) => {
        if ((this.#bytesRead += end - start) > MAX_HANDSHAKE_BYTES) this.destroy();
        else this.push(Buffer.from(bytes.subarray(start, end)));
      },
      closed: () => this.destroy(),
    };
  }

  /** Ends the stream, and gives the socket back open, with what came that nobody has read. */
  detach(): { socket: Socket; unread: Uint8Array } {
    const socket = this.#socket!;
    const unread = this.removeAllListeners("data").read() ?? new Uint8Array();
    this.#socket = undefined;
    this.destroy();
    return { socket, unread };
  }

  override _read(): void {}

  override _write(bytes: Buffer, _encoding: string, done: () => void): void {
    this.#socket?.write(bytes);
    done();
  }

  override _final(done: () => void): void {
    this.#socket?.end();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#socket?.close();
    done(error);
  }
}
