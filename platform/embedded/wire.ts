/**
 * The few parts of Postgres's wire protocol that the gate has to understand.
 *
 *   opening packet   i32 length (itself included), i32 code, body
 *   any other        u8 type, i32 length (itself included, the type not), body
 */

import { Buffer } from "node:buffer";

export const OpeningCode = { ssl: 80877103, gss: 80877104, cancel: 80877102 } as const;
export const PROTOCOL_MAJOR = 3;

const READ_BYTES = 64 * 1024;

/** A reason to end a connection, told to the client with its SQLSTATE. */
export class FatalError extends Error {
  constructor(readonly code: string, message: string) {
    super(message);
  }
}

/** Cuts a connection's bytes into whole messages. */
export class MessageReader {
  #buffer = Buffer.alloc(READ_BYTES);
  #start = 0;
  #end = 0;

  constructor(private readonly connection: Pick<Deno.Conn, "read">) {}

  /** The next opening packet, or null if the client has gone. */
  opening(maxBytes: number): Promise<Buffer | null> {
    return this.#read(0, maxBytes);
  }

  /** The next message, or null if the client has gone. It is valid until the next read. */
  message(maxBytes: number): Promise<Buffer | null> {
    return this.#read(1, maxBytes);
  }

  /** Whether more has already arrived, so that an answer can wait to be sent with the next. */
  get hasWholeMessage(): boolean {
    const held = this.#end - this.#start;
    return held >= 5 && held > this.#buffer.readInt32BE(this.#start + 1);
  }

  async #read(lengthOffset: number, maxBytes: number): Promise<Buffer | null> {
    if (!await this.#fill(lengthOffset + 4)) return null;
    const length = this.#buffer.readUInt32BE(this.#start + lengthOffset);
    if (length < 4 || length > maxBytes) {
      throw new FatalError("54000", `a message of ${length} bytes is outside 4 to ${maxBytes}`);
    }
    if (!await this.#fill(lengthOffset + length)) return null;
    return this.#buffer.subarray(this.#start, this.#start += lengthOffset + length);
  }

  async #fill(bytes: number): Promise<boolean> {
    if (this.#end - this.#start >= bytes) return true;
    this.#makeRoom(bytes);
    while (this.#end < bytes) {
      if (this.#end === this.#buffer.length) this.#makeRoom(bytes);
      const count = await this.connection.read(this.#buffer.subarray(this.#end));
      if (count === null) return false;
      this.#end += count;
    }
    return true;
  }

  /** The buffer grows with what has arrived, and not with what a header promises. */
  #makeRoom(bytes: number): void {
    const size = Math.max(READ_BYTES, Math.min(bytes, 2 * (this.#end - this.#start)));
    const target = size === this.#buffer.length ? this.#buffer : Buffer.alloc(size);
    this.#end = this.#buffer.copy(target, 0, this.#start, this.#end);
    this.#start = 0;
    this.#buffer = target;
  }
}

export function typeOf(message: Uint8Array): string {
  return String.fromCharCode(message[0]);
}

/** Builds a message. Numbers become i32, strings end in a zero, and bytes go as they are. */
export function encode(type: string, ...fields: (number | string | Uint8Array)[]): Buffer {
  const body = Buffer.concat(fields.map((field) => {
    if (typeof field === "number") return int32(field);
    return typeof field === "string" ? Buffer.from(`${field}\0`) : field;
  }));
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function encodeFatalError({ code, message }: FatalError): Buffer {
  return encode("E", "SFATAL", "VFATAL", `C${code}`, `M${message}`, "");
}

/** The messages in a backend's answer. */
export function* split(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length;) {
    yield bytes.subarray(at, at += 1 + bytes.readInt32BE(at + 1));
  }
}

function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}
