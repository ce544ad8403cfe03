import { Buffer } from "node:buffer";
import { isSameSecret } from "../secrets.ts";
import type { Backend } from "./backend.ts";
import type { Lock } from "./lock.ts";
import {
  encode,
  encodeFatalError,
  FatalError,
  MessageReader,
  OpeningCode,
  PROTOCOL_MAJOR,
  typeOf,
} from "./wire.ts";

export interface GateLimits {
  maxConnections: number;
  maxMessageBytes: number;
  /** How long a client may take to sign in. */
  handshakeMs: number;
  /** How long the client that holds the lock may stay silent, or leave an answer unread. */
  silenceMs: number;
  /** How long one transaction may last while others wait. */
  transactionMs: number;
}

export interface ConnectionContext {
  backend: Backend;
  lock: Lock;
  password: string;
  limits: GateLimits;
}

const MAX_HANDSHAKE_BYTES = 10_000;
const MAX_UNSENT_MESSAGES = 1000;
const SEND_ERROR_MS = 1000;
/** Query, Parse, Bind, Describe, Execute, Close, Flush and Sync. Anything else can stop PGlite. */
const REQUEST_TYPES = "QPBDECHS";
/** Postgres hangs up on any other request that is longer than this, and PGlite then spins. */
const LONG_REQUEST_TYPES = "QPB";
const MAX_SHORT_REQUEST_BYTES = 10_000;
/**
 * PGlite would wait for the rows of a COPY for ever, and everybody with it. Comments may stand
 * anywhere in one, so these words in a statement's text are enough. Parameters are sent separately.
 */
const COPY_IN_WORDS = [/\bcopy\b/i, /\bfrom\b/i, /\bstd(in|out)\b/i];

/** One client. It owns the backend from its first message until the backend is idle again. */
export class ClientConnection {
  readonly #reader: MessageReader;
  #lockedAtMs: number | undefined;

  constructor(private readonly connection: Deno.Conn, private readonly context: ConnectionContext) {
    this.#reader = new MessageReader(connection);
  }

  /** Serves the client until it leaves or is refused, and leaves the backend clean. */
  async serve(onSignedIn: () => void = () => {}): Promise<void> {
    let fatal: FatalError | undefined;
    try {
      const { handshakeMs } = this.context.limits;
      if (await within(this.#signIn(), handshakeMs, "57014", "signing in took too long")) {
        onSignedIn();
        await this.#relay();
      }
    } catch (error) {
      // Any other error is a failed socket, which is treated as a disconnection.
      if (error instanceof FatalError) fatal = error;
    }
    if (this.#lockedAtMs !== undefined) {
      await this.context.backend.reset();
      this.#releaseLock();
    }
    await endConnection(this.connection, fatal);
  }

  async #signIn(): Promise<boolean> {
    const { backend, password } = this.context;
    // A client may first ask for each of two kinds of encryption, which loopback doesn't need.
    for (let asked = 0;; asked++) {
      const opening = await this.#reader.opening(MAX_HANDSHAKE_BYTES);
      const code = opening && opening.length >= 8 ? opening.readInt32BE(4) : 0;
      if (!opening || code === OpeningCode.cancel) return false;
      if (code >> 16 === PROTOCOL_MAJOR) break;
      if (asked === 2 || (code !== OpeningCode.ssl && code !== OpeningCode.gss)) {
        throw new FatalError("08P01", "unsupported protocol");
      }
      await writeAll(this.connection, Buffer.from("N"));
    }
    await writeAll(this.connection, encode("R", 3));
    const reply = await this.#reader.message(MAX_HANDSHAKE_BYTES);
    if (!reply) return false;
    if (typeOf(reply) !== "p" || !isSameSecret(reply.subarray(5, -1), password)) {
      throw new FatalError("28P01", "password authentication failed");
    }
    await this.#send([
      encode("R", 0),
      ...backend.settings.map(([name, value]) => encode("S", name, value)),
      encode("K", 0, 0),
      encode("Z", Buffer.from("I")),
    ]);
    return true;
  }

  async #relay(): Promise<void> {
    const { backend, limits } = this.context;
    let unsent: Buffer[] = [];
    while (true) {
      const message = await this.#withIdleLimit(this.#reader.message(limits.maxMessageBytes));
      if (!message || typeOf(message) === "X") return;
      checkSupported(message);
      await this.#acquireLock();
      const { messages, idle } = await backend.run(message);
      unsent = unsent.concat(messages);
      if (idle) this.#releaseLock();
      if (!idle && this.#reader.hasWholeMessage && unsent.length < MAX_UNSENT_MESSAGES) continue;
      await this.#withIdleLimit(this.#send(unsent));
      unsent = [];
    }
  }

  async #acquireLock(): Promise<void> {
    const { lock, limits } = this.context;
    if (this.#lockedAtMs === undefined) {
      await lock.acquire();
      this.#lockedAtMs = performance.now();
    } else if (lock.waiting > 0 && performance.now() - this.#lockedAtMs > limits.transactionMs) {
      throw new FatalError(
        "25P04",
        `the transaction held up others for ${limits.transactionMs} ms`,
      );
    }
  }

  #releaseLock(): void {
    this.#lockedAtMs = undefined;
    this.context.lock.release();
  }

  /** A client may be idle for any time, except while it holds the lock. */
  #withIdleLimit<T>(step: Promise<T>): Promise<T> {
    if (this.#lockedAtMs === undefined) return step;
    const { silenceMs } = this.context.limits;
    return within(step, silenceMs, "25P03", `the transaction sat idle for ${silenceMs} ms`);
  }

  #send(messages: Buffer[]): Promise<void> {
    return writeAll(this.connection, Buffer.concat(messages));
  }
}

function checkSupported(message: Buffer): void {
  const type = typeOf(message);
  if (!REQUEST_TYPES.includes(type)) {
    throw new FatalError("08P01", `unsupported message type ${message[0]}`);
  }
  if (!LONG_REQUEST_TYPES.includes(type) && message.length > MAX_SHORT_REQUEST_BYTES) {
    throw new FatalError("54000", `a ${type} message is over ${MAX_SHORT_REQUEST_BYTES} bytes`);
  }
  const text = "QP".includes(type) ? message.toString("latin1", 5) : "";
  if (COPY_IN_WORDS.every((word) => word.test(text))) {
    throw new FatalError("0A000", "the embedded database cannot COPY FROM STDIN");
  }
}

/** Closes a connection, first telling the client why if there is a reason. */
export async function endConnection(connection: Deno.Conn, fatal?: FatalError): Promise<void> {
  if (fatal) {
    const told = writeAll(connection, encodeFatalError(fatal));
    await within(told, SEND_ERROR_MS, fatal.code, fatal.message).catch(() => {});
  }
  connection[Symbol.dispose]();
}

async function within<T>(step: Promise<T>, ms: number, code: string, why: string): Promise<T> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(new FatalError(code, why)), ms);
  return await Promise.race([step, late.promise]).finally(() => clearTimeout(timer));
}

async function writeAll(connection: Deno.Conn, bytes: Uint8Array): Promise<void> {
  while (bytes.length > 0) bytes = bytes.subarray(await connection.write(bytes));
}
