import { Buffer } from "node:buffer";
import { createHash, timingSafeEqual } from "node:crypto";
import type { Backend } from "./backend.ts";
import type { Turns } from "./turns.ts";
import {
  encode,
  encodeRefusal,
  MessageReader,
  OpeningCode,
  PROTOCOL_MAJOR,
  Refusal,
  typeOf,
} from "./wire.ts";

export interface GateLimits {
  maxConnections: number;
  maxMessageBytes: number;
  /** How long a client may take to sign in. */
  handshakeMs: number;
  /** How long the client whose turn it is may stay silent, or leave an answer unread. */
  silenceMs: number;
  /** How long one transaction may last while others wait. */
  transactionMs: number;
}

export interface SessionContext {
  backend: Backend;
  turns: Turns;
  password: string;
  limits: GateLimits;
}

const MAX_HANDSHAKE_BYTES = 10_000;
const MAX_UNSENT_MESSAGES = 1000;
const FAREWELL_MS = 1000;
/** Query, Parse, Bind, Describe, Execute, Close, Flush and Sync. Anything else can stop PGlite. */
const REQUEST_TYPES = "QPBDECHS";
/**
 * PGlite would wait for the rows of a COPY for ever, and everybody with it. Comments may stand
 * anywhere in one, so these words in a statement's text are enough. Values travel apart from it.
 */
const COPY_IN_WORDS = [/\bcopy\b/i, /\bfrom\b/i, /\bstd(in|out)\b/i];

/** One client. It owns the backend from its first message until the backend is idle again. */
export class Session {
  readonly #reader: MessageReader;
  #turnStartMs: number | undefined;

  constructor(private readonly connection: Deno.Conn, private readonly context: SessionContext) {
    this.#reader = new MessageReader(connection);
  }

  /** Serves the client until it leaves or is refused, and leaves the backend clean. */
  async serve(onSignedIn: () => void = () => {}): Promise<void> {
    let refusal: Refusal | undefined;
    try {
      const { handshakeMs } = this.context.limits;
      if (await within(this.#signIn(), handshakeMs, "57014", "signing in took too long")) {
        onSignedIn();
        await this.#relay();
      }
    } catch (error) {
      // Anything else is the socket failing, which is only one more way to leave.
      if (error instanceof Refusal) refusal = error;
    }
    if (this.#turnStartMs !== undefined) {
      await this.context.backend.reset();
      this.#passTurn();
    }
    await endConnection(this.connection, refusal);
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
        throw new Refusal("08P01", "unsupported protocol");
      }
      await writeAll(this.connection, Buffer.from("N"));
    }
    await writeAll(this.connection, encode("R", 3));
    const reply = await this.#reader.message(MAX_HANDSHAKE_BYTES);
    if (!reply) return false;
    if (
      typeOf(reply) !== "p" || !timingSafeEqual(digest(reply.subarray(5, -1)), digest(password))
    ) {
      throw new Refusal("28P01", "password authentication failed");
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
      const message = await this.#promptly(this.#reader.message(limits.maxMessageBytes));
      if (!message || typeOf(message) === "X") return;
      checkSupported(message);
      await this.#holdTurn();
      const { messages, idle } = await backend.run(message);
      unsent = unsent.concat(messages);
      if (idle) this.#passTurn();
      if (!idle && this.#reader.hasWholeMessage && unsent.length < MAX_UNSENT_MESSAGES) continue;
      await this.#promptly(this.#send(unsent));
      unsent = [];
    }
  }

  async #holdTurn(): Promise<void> {
    const { turns, limits } = this.context;
    if (this.#turnStartMs === undefined) {
      await turns.take();
      this.#turnStartMs = performance.now();
    } else if (turns.waiting > 0 && performance.now() - this.#turnStartMs > limits.transactionMs) {
      throw new Refusal("25P04", `the transaction held up others for ${limits.transactionMs} ms`);
    }
  }

  #passTurn(): void {
    this.#turnStartMs = undefined;
    this.context.turns.pass();
  }

  /** A client may dawdle as long as it likes, except during its turn. */
  #promptly<T>(step: Promise<T>): Promise<T> {
    if (this.#turnStartMs === undefined) return step;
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
    throw new Refusal("08P01", `unsupported message type ${message[0]}`);
  }
  const text = "QP".includes(type) ? message.toString("latin1", 5) : "";
  if (COPY_IN_WORDS.every((word) => word.test(text))) {
    throw new Refusal("0A000", "the embedded database cannot COPY FROM STDIN");
  }
}

/** Closes a connection, first telling the client why if there is a reason. */
export async function endConnection(connection: Deno.Conn, refusal?: Refusal): Promise<void> {
  if (refusal) {
    const told = writeAll(connection, encodeRefusal(refusal));
    await within(told, FAREWELL_MS, refusal.code, refusal.message).catch(() => {});
  }
  connection[Symbol.dispose]();
}

async function within<T>(step: Promise<T>, ms: number, code: string, why: string): Promise<T> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(new Refusal(code, why)), ms);
  return await Promise.race([step, late.promise]).finally(() => clearTimeout(timer));
}

async function writeAll(connection: Deno.Conn, bytes: Uint8Array): Promise<void> {
  while (bytes.length > 0) bytes = bytes.subarray(await connection.write(bytes));
}

function digest(secret: Uint8Array | string): Buffer {
  return createHash("sha256").update(secret).digest();
}
