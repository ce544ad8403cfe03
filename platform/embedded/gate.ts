import type { Backend } from "./backend.ts";
import { endConnection, type GateLimits, Session } from "./session.ts";
import { Turns } from "./turns.ts";
import { Refusal } from "./wire.ts";

export const GATE_LIMITS: GateLimits = {
  maxConnections: 500,
  maxMessageBytes: 64 * 1024 * 1024,
  handshakeMs: 10_000,
  silenceMs: 5000,
  transactionMs: 30_000,
};

/** A Postgres server on loopback that lets many clients take turns at one backend. */
export class Gate {
  readonly turns = new Turns();
  readonly #listener: Deno.TcpListener;
  readonly #sessions = new Map<Deno.Conn, Promise<void>>();
  readonly #accepting: Promise<void>;

  /** Port 0 takes any free port. */
  constructor(backend: Backend, port: number, password: string, limits = GATE_LIMITS) {
    this.#listener = Deno.listen({ hostname: "127.0.0.1", port });
    this.#accepting = this.#accept(backend, password, limits);
  }

  get port(): number {
    return this.#listener.addr.port;
  }

  get clients(): number {
    return this.#sessions.size;
  }

  /** Drops every client, rolling back what is open. */
  async close(): Promise<void> {
    this.#listener.close();
    await this.#accepting;
    for (const connection of this.#sessions.keys()) connection[Symbol.dispose]();
    await Promise.all(this.#sessions.values());
  }

  async #accept(backend: Backend, password: string, limits: GateLimits): Promise<void> {
    for await (const connection of this.#listener) {
      if (this.clients >= limits.maxConnections) {
        await endConnection(connection, new Refusal("53300", "too many connections"));
        continue;
      }
      connection.setNoDelay(true);
      const session = new Session(connection, { backend, turns: this.turns, password, limits });
      const served = session.serve().finally(() => this.#sessions.delete(connection));
      this.#sessions.set(connection, served);
    }
  }
}
