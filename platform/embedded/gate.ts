import { setTimeout as sleep } from "node:timers/promises";
import { connectionsAllowed } from "../descriptors.ts";
import { type Backend, MAX_OPEN_FILES } from "./backend.ts";
import { ClientConnection, endConnection, type GateLimits } from "./connection.ts";
import { Lock } from "./lock.ts";
import { FatalError } from "./wire.ts";

export const GATE_LIMITS: GateLimits = {
  maxConnections: 500,
  maxMessageBytes: 64 * 1024 * 1024,
  handshakeMs: 10_000,
  silenceMs: 5000,
  transactionMs: 30_000,
};

const ACCEPT_RETRY_MS = 50;
const TOO_MANY = new FatalError("53300", "too many connections");

/** The usual limits, with fewer connections if they would take the descriptors of Postgres's files. */
export function limitsThatFit(file: string): GateLimits {
  const maxConnections = connectionsAllowed(GATE_LIMITS.maxConnections, {
    reserved: MAX_OPEN_FILES,
    file,
  });
  return { ...GATE_LIMITS, maxConnections };
}

/** A Postgres server on loopback that shares one backend among many clients. */
export class Gate {
  readonly lock = new Lock();
  readonly #listener: Deno.TcpListener;
  readonly #connections = new Map<Deno.Conn, Promise<void>>();
  /** Those that have not given the password yet, oldest first. */
  readonly #unauthenticated = new Set<Deno.Conn>();
  readonly #accepting: Promise<void>;
  #isClosed = false;

  /** Port 0 takes any free port. */
  constructor(backend: Backend, port: number, password: string, limits = GATE_LIMITS) {
    this.#listener = Deno.listen({ hostname: "127.0.0.1", port });
    this.#accepting = this.#accept(backend, password, limits);
  }

  get port(): number {
    return this.#listener.addr.port;
  }

  get clients(): number {
    return this.#connections.size;
  }

  /** Drops every client, rolling back what is open. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#listener.close();
    await this.#accepting;
    for (const connection of this.#connections.keys()) connection[Symbol.dispose]();
    await Promise.all(this.#connections.values());
  }

  async #accept(backend: Backend, password: string, limits: GateLimits): Promise<void> {
    while (!this.#isClosed) {
      // It fails while the system has no descriptor to give. Open connections are unaffected.
      const connection = await this.#listener.accept().catch(() => sleep(ACCEPT_RETRY_MS));
      if (!connection) continue;
      if (this.clients >= limits.maxConnections) {
        // Connections that never sign in must not keep the realm's own programs out.
        const [dropped = connection] = this.#unauthenticated;
        await endConnection(dropped, TOO_MANY);
        await this.#connections.get(dropped);
        if (dropped === connection) continue;
      }
      const client = new ClientConnection(connection, {
        backend,
        lock: this.lock,
        password,
        limits,
      });
      this.#unauthenticated.add(connection);
      const served = client.serve(() => {
        this.#unauthenticated.delete(connection);
        connection.setNoDelay(true);
      }).finally(() => {
        this.#unauthenticated.delete(connection);
        this.#connections.delete(connection);
      });
      this.#connections.set(connection, served);
    }
  }
}
