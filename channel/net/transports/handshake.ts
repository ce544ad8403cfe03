/** The HTTP phase of a connection, up to its upgrade. Every transport shares it. */

import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { BACKLOG, ConnectionLimit } from "../../../platform/http/connections.ts";
import type { Authorizer, Endpoint, Link, LinkHandler, Refusal } from "./transport.ts";

const BROKEN: Refusal = { status: 400, reason: "The WebSocket handshake is broken." };

/** A request that the authorizer has let through. */
export interface Handshake {
  readonly request: IncomingMessage;
  readonly socket: Duplex;
  /** What came after the request's headers. */
  readonly head: Buffer;
  /** Call once the socket speaks WebSocket. */
  open(link: Link): OpenLink;
}

export interface OpenLink {
  readonly handler: LinkHandler;
  /** Call in place of the handler's own, which frees the connection's place too. */
  closed(): void;
}

export class HandshakeServer {
  readonly #server: Server = createServer();
  readonly #connections: ConnectionLimit;

  /** `upgrade` answers the request, and throws if it is no proper handshake. */
  constructor(
    maxConnections: number,
    private readonly authorize: Authorizer,
    upgrade: (handshake: Handshake) => void,
  ) {
    this.#connections = new ConnectionLimit(this.#server, maxConnections);
    this.#server.on("request", async (request, response) => {
      const answer = await this.#ask(request);
      const { status, reason } = "status" in answer ? answer : BROKEN;
      response.writeHead(status, { connection: "close" }).end(reason);
    });
    this.#server.on("upgrade", async (request, socket, head) => {
      this.#connections.upgrading(socket);
      const answer = await this.#ask(request);
      if (socket.destroyed) return;
      if ("status" in answer) return refuse(socket, answer);
      try {
        upgrade({ request, socket, head, open: (link) => this.#open(socket, answer(link)) });
      } catch {
        refuse(socket, BROKEN);
      }
    });
  }

  async listen({ host, port }: Endpoint): Promise<void> {
    await once(this.#server.listen({ host, port, backlog: BACKLOG }), "listening").catch(
      (error) => {
        throw error.code === "EADDRINUSE" ? new Deno.errors.AddrInUse(error.message) : error;
      },
    );
  }

  /** Takes a connection that somebody else has accepted. It may be destroyed at once. */
  take(socket: Duplex & { readonly remoteAddress: string }): void {
    this.#server.emit("connection", socket);
  }

  /** Stops listening, and cuts every connection that is not upgraded. */
  close(): void {
    this.#server.close();
    this.#connections.cutAll();
  }

  #ask(request: IncomingMessage): ReturnType<Authorizer> {
    return this.authorize(toRequest(request), request.socket.remoteAddress ?? "");
  }

  #open(socket: Duplex, handler: LinkHandler): OpenLink {
    const uncount = this.#connections.upgraded(socket);
    return {
      handler,
      closed(): void {
        uncount();
        handler.closed();
      },
    };
  }
}

export function toRequest({ headers }: IncomingMessage): Request {
  return new Request("http://channel/", { headers: headers as Record<string, string> });
}

function refuse(socket: Duplex, { status, reason }: Refusal): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close`;
  socket.end(
    `${head}\r\nContent-Length: ${reason.length}\r\n\r\n${reason}`,
    () => socket.destroy(),
  );
}
