import { setTimeout as sleep } from "node:timers/promises";
import { connectionsAllowed } from "../descriptors.ts";
import { type Backend, MAX_OPEN_FILES } from "./backend.ts";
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

const ACCEPT_RETRY_MS = 50;
const TOO_MANY = new Refusal("53300", "too many connections");

/** The usual limits, with fewer connections if they would take the descriptors of Postgres's files. */
export function limitsThatFit(file: string): GateLimits {
  const maxConnections = connectionsAllowed(GATE_LIMITS.maxConnections, {
    reserved: MAX_OPEN_FILES,
    file,
  });
  return { ...GATE_LIMITS, maxConnections };
}

/** A Postgres server on loopback that lets many clients take turns at one backend. */
export class Gate {
  readonly turns = new Turns();
  readonly #listener: Deno.TcpListener;
  readonly #sessions = new Map<Deno.Conn, Promise<void>>();
  /** Those that have not given the password yet, oldest first. */
  readonly #strangers = new Set<Deno.Conn>();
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
    return this.#sessions.size;
  }

  /** Drops every client, rolling back what is open. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#listener.close();
    await this.#accepting;
    for (const connection of this.#sessions.keys()) connection[Symbol.dispose]();
    await Promise.all(this.#sessions.values());
  }

  async #accept(backend: Backend, password: string, limits: GateLimits): Promise<void> {
    while (!this.#isClosed) {
      // It fails while the system has no descriptor to give. Those who are in carry on.
      const connection = await this.#listener.accept().catch(() => sleep(ACCEPT_RETRY_MS));
      if (!connection) continue;
      if (this.clients >= limits.maxConnections) {
        // Connections that never sign in must not keep the realm's own programs out.
        const [dropped = connection] = this.#strangers;
        await endConnection(dropped, TOO_MANY);
        await this.#sessions.get(dropped);
        if (dropped === connection) continue;
      }
      const session = new Session(connection, { backend, turns: this.turns, password, limits });
      this.#strangers.add(connection);
      const served = session.serve(() => {
        this.#strangers.delete(connection);
        connection.setNoDelay(true);
      }).finally(() => {
        this.#strangers.delete(connection);
        this.#sessions.delete(connection);
      });
      this.#sessions.set(connection, served);
    }
  }
}
