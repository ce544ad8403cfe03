import { CLOSE_LIMIT_MS } from "../transport.ts";
import * as libc from "./libc.ts";

/** Whoever a socket's bytes are for. */
export interface Reader {
  /** The first `length` bytes came. They last until this returns. */
  read(bytes: Uint8Array, length: number): void;
  closed(): void;
}

/** One TCP connection. It keeps what the system has no room for, and ends without losing it. */
export class Socket {
  reader!: Reader;
  readonly #fd: number;
  readonly #sockets: Sockets;
  /** What the system has not taken, in order, in pieces that fit `libc.output`. */
  readonly #unsent: Uint8Array[] = [];
  #unsentBytes = 0;
  #state: "open" | "ending" | "closed" = "open";
  #endsByMs = Infinity;

  constructor(fd: number, sockets: Sockets) {
    this.#fd = fd;
    this.#sockets = sockets;
  }

  get unsentBytes(): number {
    return this.#unsentBytes;
  }

  /** Sends the first `length` bytes. With `libc.output` for them, that takes no copy. */
  write(bytes: Uint8Array, length: number): void {
    if (this.#state !== "open") return;
    const sent = bytes === libc.output && this.#unsentBytes === 0 ? libc.send(this.#fd, length) : 0;
    if (sent === length) return;
    for (let at = sent; at < length; at += libc.output.length) {
      this.#unsent.push(
        new Uint8Array(bytes.subarray(at, Math.min(length, at + libc.output.length))),
      );
    }
    this.#unsentBytes += length - sent;
    this.#sockets.unfinished.add(this);
    if (bytes !== libc.output) this.#flush();
  }

  /**
   * Sends what is left, and closes once the peer has, or its time is up. To close with its bytes
   * unread would reset the connection, and the peer might never read our last ones.
   */
  end(): void {
    if (this.#state !== "open") return;
    this.#state = "ending";
    this.#endsByMs = performance.now() + CLOSE_LIMIT_MS;
    this.#sockets.unfinished.add(this);
    if (this.#unsentBytes === 0) libc.shutDown(this.#fd);
  }

  close(): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.#sockets.open.delete(this.#fd);
    this.#sockets.unfinished.delete(this);
    libc.close(this.#fd);
    this.reader.closed();
  }

  /** Reads once. */
  receive(isBroken: boolean): void {
    if (this.#state === "closed") return;
    const length = libc.receive(this.#fd);
    if (length === 0 || length < 0 && isBroken) this.close();
    else if (length > 0 && this.#state === "open") this.reader.read(libc.input, length);
  }

  /** Goes on with what is unsent, or with ending. */
  resume(nowMs: number): void {
    if (nowMs >= this.#endsByMs) return this.close();
    this.#flush();
    if (this.#state === "open" && this.#unsentBytes === 0) this.#sockets.unfinished.delete(this);
  }

  #flush(): void {
    while (this.#unsent.length > 0) {
      const [piece] = this.#unsent;
      libc.output.set(piece);
      const sent = libc.send(this.#fd, piece.length);
      this.#unsentBytes -= sent;
      if (sent < piece.length) return void (this.#unsent[0] = piece.subarray(sent));
      this.#unsent.shift();
      if (this.#state === "ending" && this.#unsentBytes === 0) libc.shutDown(this.#fd);
    }
  }
}

/** All of one listener's sockets. */
export class Sockets {
  /** By descriptor. */
  readonly open: Map<number, Socket> = new Map();
  /** Those that have unsent bytes, or are ending. */
  readonly unfinished: Set<Socket> = new Set();
}
