/**
 * Reads and writes sockets in batches. A system call pushes our code and data out of the
 * processor's caches, so a thousand calls in a row cost far less than the same calls among our work.
 */

import { CLOSE_LIMIT_MS } from "../transport.ts";
import * as libc from "./libc.ts";

/** Receives a socket's bytes. */
export interface SocketReader {
  /** The bytes last until this returns. */
  read(bytes: Uint8Array, start: number, end: number): void;
  closed(): void;
}

/** One TCP connection. It keeps what the system has no room for, and ends without losing it. */
export class Socket {
  reader!: SocketReader;
  state: "open" | "ending" | "ended" | "closed" = "open";
  /** The sum of `#unsent`. */
  unsentBytes = 0;
  /** What the system has not taken, in order. Each piece fits `libc.output`. */
  readonly #unsent: Uint8Array[] = [];
  readonly #sockets: Sockets;
  #closesAtMs = Infinity;

  constructor(readonly fd: number, sockets: Sockets) {
    this.#sockets = sockets;
  }

  /** Gives the place in `libc.output` for the next bytes to send, or -1 if no more are sent. */
  reserve(length: number): number {
    return this.state === "open" ? this.#sockets.reserve(this.fd, length) : -1;
  }

  write(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += libc.output.length) {
      const piece = bytes.subarray(at, at + libc.output.length);
      const start = this.reserve(piece.length);
      if (start >= 0) libc.output.set(piece, start);
    }
  }

  /**
   * Sends what is left, and closes once the peer has, or its time is up. To close with its bytes
   * unread would reset the connection, and the peer might never read our last ones.
   */
  end(): void {
    if (this.state !== "open") return;
    this.state = "ending";
    this.#closesAtMs = performance.now() + CLOSE_LIMIT_MS;
    this.#sockets.unfinished.add(this);
  }

  close(): void {
    if (this.state === "closed") return;
    this.state = "closed";
    this.#sockets.remove(this);
    this.reader.closed();
  }

  /** Keeps bytes that could not be sent. */
  keep(bytes: Uint8Array): void {
    this.#unsent.push(bytes);
    this.unsentBytes += bytes.length;
    this.#sockets.unfinished.add(this);
  }

  /** Goes on with what is unsent, and then with ending. `libc.output` must be free. */
  resume(nowMs: number): void {
    if (nowMs >= this.#closesAtMs) return this.close();
    while (this.#unsent.length > 0) {
      const [piece] = this.#unsent;
      libc.output.set(piece);
      const sent = libc.send(this.fd, 0, piece.length);
      this.unsentBytes -= sent;
      if (sent < piece.length) return void (this.#unsent[0] = piece.subarray(sent));
      this.#unsent.shift();
    }
    if (this.state === "open") this.#sockets.unfinished.delete(this);
    if (this.state === "ending") {
      libc.shutDown(this.fd);
      this.state = "ended";
    }
  }
}

/** The most that is read from one socket in a poll. The rest waits for the next. */
const MAX_READ_BYTES = 8 * 1024;
const MAX_BATCH = 4096;

/** Consecutive ranges of a buffer, each for one socket. */
class Batch {
  readonly fds = new Int32Array(MAX_BATCH);
  /** Range `n` runs from `offsets[n]` to `offsets[n + 1]`. */
  readonly offsets = new Int32Array(MAX_BATCH + 1);
  count = 0;

  get end(): number {
    return this.offsets[this.count];
  }

  add(fd: number, length: number): void {
    this.fds[this.count] = fd;
    this.offsets[this.count + 1] = this.end + length;
    this.count++;
  }

  hasRoom(length: number, buffer: Uint8Array): boolean {
    return this.count < MAX_BATCH && this.end + length <= buffer.length;
  }
}

/** The sockets whose batch is in `libc.output`, which all listeners share. */
let sender: Sockets | undefined;

/** One listener's sockets. */
export class Sockets {
  /** Those that have unsent bytes, or are ending. */
  readonly unfinished: Set<Socket> = new Set();
  /** By descriptor. */
  readonly #open: (Socket | undefined)[] = [];
  count = 0;
  readonly #poller: libc.Poller;
  readonly #received = new Batch();
  readonly #sending = new Batch();

  constructor(maxSockets: number) {
    this.#poller = new libc.Poller(maxSockets);
  }

  /** Undefined, with the descriptor closed, if the system has no room to watch it. */
  add(fd: number): Socket | undefined {
    if (!this.#poller.add(fd)) return void libc.close(fd);
    const socket = new Socket(fd, this);
    this.#open[fd] = socket;
    this.count++;
    return socket;
  }

  remove(socket: Socket): void {
    // Its last bytes must go before the descriptor can be another socket's.
    this.flush();
    this.#open[socket.fd] = undefined;
    this.count--;
    this.unfinished.delete(socket);
    libc.close(socket.fd);
  }

  /** Reads each socket that has anything, once, and goes on with those that are unfinished. */
  poll(): void {
    this.#poller.poll(this.#receive);
    this.#deliver();
    const nowMs = performance.now();
    for (const socket of this.unfinished) {
      sender?.flush();
      socket.resume(nowMs);
    }
  }

  /** Gives the place in `libc.output` for bytes that the next flush sends. */
  reserve(fd: number, length: number): number {
    const batch = this.#sending;
    if (sender !== this || !batch.hasRoom(length, libc.output)) sender?.flush();
    sender = this;
    if (batch.count === 0) queueMicrotask(() => this.flush());
    const start = batch.end;
    batch.add(fd, length);
    return start;
  }

  flush(): void {
    const { fds, offsets, count } = this.#sending;
    this.#sending.count = 0;
    for (let place = 0; place < count; place++) {
      const fd = fds[place];
      const end = offsets[place + 1];
      let start = offsets[place];
      const isBehind = this.unfinished.size > 0 && this.#open[fd]!.unsentBytes > 0;
      if (!isBehind) start += libc.send(fd, start, end - start);
      if (start < end) this.#open[fd]!.keep(libc.output.slice(start, end));
    }
  }

  close(): void {
    for (const socket of this.#open) socket?.close();
    this.#poller.close();
  }

  /** The end of a stream is an empty range. */
  readonly #receive = (fd: number, isBroken: boolean): void => {
    const batch = this.#received;
    const length = libc.receive(fd, batch.end, MAX_READ_BYTES);
    if (length >= 0 || isBroken) batch.add(fd, Math.max(0, length));
    if (!batch.hasRoom(MAX_READ_BYTES, libc.input)) this.#deliver();
  };

  #deliver(): void {
    const { fds, offsets, count } = this.#received;
    this.#received.count = 0;
    for (let place = 0; place < count; place++) {
      const socket = this.#open[fds[place]];
      const start = offsets[place];
      const end = offsets[place + 1];
      if (start === end) socket?.close();
      else if (socket?.state === "open") socket.reader.read(libc.input, start, end);
    }
  }
}
