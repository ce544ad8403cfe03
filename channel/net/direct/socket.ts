import { CLOSE_LIMIT_MS } from "../transport.ts";
import * as libc from "./libc.ts";
import type { Sockets } from "./sockets.ts";

/** Whoever a socket's bytes are for. */
export interface Reader {
  /** The bytes last until this returns. */
  read(bytes: Uint8Array, start: number, end: number): void;
  closed(): void;
}

/** One TCP connection. It keeps what the system has no room for, and ends without losing it. */
export class Socket {
  reader!: Reader;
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
