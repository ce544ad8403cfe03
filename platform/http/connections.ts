/** Bounds how many connections a server holds, and for how long. */

import type { Server } from "node:http";
import type { Duplex } from "node:stream";

/** Connections that the system holds until we accept them. It has a cap of its own. */
export const BACKLOG = 4096;

/** From the TCP connection to the end of its first request's headers. */
const FIRST_REQUEST_MS = 10_000;
/** For an answer to be taken, and then for the next request. Longer than Caddy keeps one unused. */
const KEEP_ALIVE_MS = 130_000;

/**
 * A connection is idle while the server waits for a request on it. At the limit, a newcomer takes
 * the place of the one that has been idle longest, or is refused if none is.
 */
export class ConnectionLimit {
  readonly #deadlines = new Map<Duplex, ReturnType<typeof setTimeout> | undefined>();
  /** The longest idle comes first. */
  readonly #idle = new Set<Duplex>();
  #upgraded = 0;

  constructor(server: Server, private readonly max: number) {
    server.keepAliveTimeout = KEEP_ALIVE_MS;
    server.on("connection", (socket: Duplex) => this.#add(socket));
    server.on("request", ({ socket }, response) => {
      this.#expect(socket, "answer", KEEP_ALIVE_MS);
      response.once("close", () => this.#expect(socket, "request", KEEP_ALIVE_MS));
    });
  }

  /** The connection has asked to leave HTTP. It is not idle, and has its first deadline still. */
  upgrading(socket: Duplex): void {
    this.#idle.delete(socket);
  }

  /** The connection has left HTTP, and has no deadline. It counts until the result is called, once. */
  upgraded(socket: Duplex): () => void {
    this.#forget(socket);
    this.#upgraded++;
    return () => this.#upgraded--;
  }

  /** Cuts all but the upgraded. */
  cutAll(): void {
    for (const socket of this.#deadlines.keys()) this.#cut(socket);
  }

  #add(socket: Duplex): void {
    if (this.#deadlines.size + this.#upgraded >= this.max) {
      const [longestIdle] = this.#idle;
      if (!longestIdle) return void socket.destroy();
      this.#cut(longestIdle);
    }
    this.#deadlines.set(socket, undefined);
    this.#expect(socket, "request", FIRST_REQUEST_MS);
    socket.on("error", () => socket.destroy()).once("close", () => this.#forget(socket));
  }

  #expect(socket: Duplex, what: "request" | "answer", withinMs: number): void {
    if (!this.#deadlines.has(socket)) return;
    this.#forget(socket);
    this.#deadlines.set(socket, setTimeout(() => this.#cut(socket), withinMs));
    if (what === "request") this.#idle.add(socket);
  }

  #cut(socket: Duplex): void {
    this.#forget(socket);
    socket.destroy();
  }

  #forget(socket: Duplex): void {
    clearTimeout(this.#deadlines.get(socket));
    this.#deadlines.delete(socket);
    this.#idle.delete(socket);
  }
}
